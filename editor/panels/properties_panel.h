#pragma once

#include "editor/document/document.h"

#include <QScrollArea>

namespace ringbrick {

class Form;

/// Shows the forms of what is selected, or else the level's.
class PropertiesPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit PropertiesPanel(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// Enter or Escape in a field: the keyboard can go back to the canvas.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();

    Document& m_document;
    Form* m_levelForm;
    Form* m_blockForm;
    Form* m_ringForm;
};

} // namespace ringbrick
