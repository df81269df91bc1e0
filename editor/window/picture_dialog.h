#pragma once

#include "editor/document/document.h"
#include "engine/formats/format.h"

#include <QDialog>
#include <QImage>
#include <QTimer>

class QButtonGroup;
class QDialogButtonBox;
class QLabel;

namespace ringbrick {

/// Asks what a picture is to become in the current level, and shows how that would look.
class PictureDialog : public QDialog {
    Q_OBJECT

public:
    PictureDialog(QWidget& window, const Document& document, const QImage& picture);

    enum class Use { Mosaic, Tracing, Backdrop };

    Use use() const;
    Pack mosaic() const;
    const Picture& backdrop();

    void accept() override;

private:
    void refresh();

    const Document& m_document;
    QImage m_original;
    QImage m_picture;                  ///< Small enough for a quick preview.
    std::optional<Picture> m_backdrop; ///< Encoded when it is first wanted.
    Mosaic m_choices;
    QButtonGroup* m_uses;
    QLabel* m_preview;
    QLabel* m_count;
    QDialogButtonBox* m_buttons;
    QTimer m_pause;
};

} // namespace ringbrick
