#pragma once

#include "editor/panels/list_panel.h"
#include "editor/tools/tool_box.h"

class QStandardItemModel;

namespace ringbrick {

/// Lists the pack's own items and the usual ones. Picking one hands it to the Drop tool.
class ItemsPanel : public ListPanel {
    Q_OBJECT

public:
    ItemsPanel(Document& document, ToolBox& tools, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void pick(int row) override;
    void fill();
    void showChosen();

    Document& m_document;
    ToolBox& m_tools;
    QStandardItemModel* m_rows;
    std::optional<OwnItems> m_listed;
    std::vector<std::string> m_names; ///< By row.
};

} // namespace ringbrick
