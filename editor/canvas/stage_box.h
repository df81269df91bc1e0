#pragma once

#include "editor/document/document.h"
#include <QComboBox>

namespace ringbrick {

/// Chooses the stage that the canvas shows the level in.
class StageBox : public QComboBox {
    Q_OBJECT

public:
    explicit StageBox(Document& document, QWidget* parent = nullptr);

signals:
    /// It is of use only in a level with a link.
    void refreshed(bool isUseful);

private:
    void refresh();

    Document& m_document;
};

} // namespace ringbrick
