#pragma once

#include <QTextBrowser>

namespace ringbrick {

/// Shows the manual's Markdown pages, which are built into the program, and follows their links.
class ManualPage : public QTextBrowser {
public:
    explicit ManualPage(QWidget* parent = nullptr);

    /// `page` is a file of resources/docs, with or without a "#heading".
    static QUrl urlOf(const QString& page) { return {"qrc:/docs/" + page}; }
    /// The text that a reader sees there.
    static QString plainTextOf(const QUrl& url);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
};

} // namespace ringbrick
