#pragma once

#include "editor/document/stamp_library.h"
#include "editor/panels/list_panel.h"
#include "editor/tools/tool_box.h"

class QStandardItemModel;

namespace ringbrick {

/// Shows the library of stamps, and hands the one that is clicked to the Stamp tool.
class StampsPanel : public ListPanel {
    Q_OBJECT

public:
    StampsPanel(Document& document, ToolBox& tools, QWidget* parent = nullptr);

    /// Asks for a name, and adds the selection to the library. Returns whether it did.
    bool saveSelection();
    /// `save` is the command that calls saveSelection().
    void addCommandsAfter(QAction* save);
    /// Follows the folder; call it when the panel comes into view. The stamp in the file at
    /// `chosenPath` becomes the tool's.
    void refresh(const QString& chosenPath = {});

signals:
    void noticed(const QString& text);

protected:
    bool event(QEvent* event) override;

private:
    void pick(int row) override;
    void fill();
    void takeUp(const StampLibrary::Entry& entry);
    void refreshCommands();
    /// Nothing while none is marked.
    std::optional<StampLibrary::Entry> marked() const;
    std::optional<QString> askForName(const QString& title, const QString& name);
    /// Tells the user if `change` throws FileError, and returns whether it did not.
    bool attempt(const QString& failure, const std::function<void()>& change);
    void renameMarked();
    void deleteMarked();

    Document& m_document;
    ToolBox& m_tools;
    StampLibrary m_library;
    QStandardItemModel* m_rows;
    QAction* m_rename;
    QAction* m_delete;
};

} // namespace ringbrick
