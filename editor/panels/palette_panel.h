#pragma once

#include "editor/panels/list_panel.h"
#include "editor/tools/tool_box.h"

class QStandardItemModel;

namespace ringbrick {

/// Lists the pack's kinds, and picks those that the tools paint with.
class PalettePanel : public ListPanel {
    Q_OBJECT

public:
    PalettePanel(Document& document, ToolBox& tools, QWidget* parent = nullptr);

private:
    void chooseMarked();
    void fill();
    void showChosenKind();

    Document& m_document;
    ToolBox& m_tools;
    QStandardItemModel* m_kinds;
};

} // namespace ringbrick
