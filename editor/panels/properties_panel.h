#pragma once

#include "editor/tools/tool.h"

#include <QScrollArea>

namespace ringbrick {

class Form;

/// Shows the forms of what is selected, or else the level's.
class PropertiesPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit PropertiesPanel(const ToolContext& context, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// Enter or Escape in a field: the keyboard can go back to the canvas.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Section {
        Form* form;
        std::function<bool(const Selection&)> isShownFor;
    };

    void refresh();

    Document& m_document;
    std::vector<Section> m_sections; ///< The level's is the first.
};

} // namespace ringbrick
