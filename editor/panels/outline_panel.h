#pragma once

#include "editor/document/document.h"

#include <QTimer>
#include <QTreeWidget>

namespace ringbrick {

/// The current level's groups as a tree, in which they are selected, named, nested, hidden and
/// locked.
class OutlinePanel : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { NameColumn, HiddenColumn, LockedColumn };

    explicit OutlinePanel(Document& document, QWidget* parent = nullptr);

    /// Null if it is not listed yet.
    QTreeWidgetItem* itemOf(const std::string& name) const;

signals:
    /// Typing is over: the keyboard can go back to the canvas.
    void finished();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refill();
    void describe(QTreeWidgetItem& item, const std::string& name, const Group& group) const;
    void showSelection();
    void toggle(const std::string& name, int column);
    /// Empty for no item, or one whose group has just gone.
    std::string groupOf(const QTreeWidgetItem* item) const;

    Document& m_document;
    std::map<std::string, QTreeWidgetItem*> m_items;
    std::vector<std::pair<std::string, std::string>> m_listedParents;
    std::map<std::string_view, QIcon> m_icons;
    QTimer m_refill; ///< An item must outlast the edit that it starts.
    bool m_isShowing = false;
};

} // namespace ringbrick
