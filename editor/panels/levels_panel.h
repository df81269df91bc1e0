#pragma once

#include "editor/document/document.h"
#include "editor/panels/list_panel.h"

namespace ringbrick {

/// Lists the pack's levels, and picks the current one.
class LevelsPanel : public ListPanel {
    Q_OBJECT

public:
    explicit LevelsPanel(Document& document, QWidget* parent = nullptr);

    void startRenaming();

private:
    void pick(int row) override;

    Document& m_document;
};

} // namespace ringbrick
