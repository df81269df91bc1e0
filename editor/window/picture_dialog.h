#pragma once

#include "editor/document/document.h"
#include "engine/formats/format.h"

#include <QDialog>
#include <QImage>
#include <QTimer>

class QDialogButtonBox;
class QLabel;
class QRadioButton;

namespace ringbrick {

/// Asks what a picture is to become in the current level, and shows how that would look.
class PictureDialog : public QDialog {
    Q_OBJECT

public:
    PictureDialog(QWidget& window, const Document& document, const QImage& picture);

    /// Or else it is to be traced.
    bool wantsMosaic() const;
    Pack mosaic() const;

    void accept() override;

private:
    void refresh();

    const Document& m_document;
    QImage m_picture;
    Mosaic m_choices;
    QRadioButton* m_asMosaic;
    QLabel* m_preview;
    QLabel* m_count;
    QDialogButtonBox* m_buttons;
    QTimer m_pause;
};

} // namespace ringbrick
