#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace ringbrick {

class ManualPage;

/// The manual, with its contents and a search through all pages.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// Brings up the owner's one manual. It first opens on `page`, a file of resources/docs.
    static void showFor(QWidget& owner, const QString& page);

private:
    ManualWindow(QWidget& owner, const QString& page);

    QLayout* makeBar();
    void fillContents();
    QUrl urlAt(int row) const;
    void followPage(const QUrl& url);
    /// From the cursor on, through the later pages and round again.
    void findNext();

    QListWidget* m_contents;
    ManualPage* m_page;
    QLineEdit* m_query;
    QLabel* m_notFound;
};

} // namespace ringbrick
