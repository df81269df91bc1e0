#include "editor/window/picture_dialog.h"

#include "editor/canvas/tracing.h"
#include "editor/document/item_edits.h"
#include "editor/document/level_mosaic.h"
#include "editor/panels/dialogs.h"
#include "editor/tools/stamp_picture.h"
#include "editor/window/import_dialog.h"
#include "engine/level/limits.h"
#include "engine/picture/board_painter.h"
#include "engine/picture/stored_pictures.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QRadioButton>
#include <QScreen>

namespace ringbrick {

PictureDialog::PictureDialog(QWidget& window, const Document& document, const QImage& picture)
    : QDialog(&window), m_document(document), m_original(picture),
      m_picture(Tracing::of(picture).picture), m_uses(new QButtonGroup(this)),
      m_preview(new QLabel), m_count(new QLabel), m_buttons(okAndCancel(*this))
{
    constexpr int indent = 22;
    setWindowTitle(tr("Add Picture"));
    m_preview->setFixedSize(QSize(480, 370).boundedTo(screen()->availableSize() * 0.6));
    m_count->setObjectName("importCount");
    m_count->setWordWrap(true);
    auto* choices = new QWidget;
    auto* rows = new QFormLayout(choices);
    rows->setContentsMargins(indent, 0, 6, 10);
    addMosaicChoices(*rows, m_choices, m_pause);
    rows->addRow(m_count);
    const auto noteOf = [](const QString& text) {
        auto* note = new QLabel(text);
        note->setWordWrap(true);
        note->setContentsMargins(indent, 0, 6, 10);
        return note;
    };

    auto* column = new QVBoxLayout;
    const auto addUse = [&](Use use, const char* name, const QString& text, QWidget* details) {
        auto* button = new QRadioButton(text);
        button->setObjectName(name);
        button->setChecked(use == Use::Mosaic);
        m_uses->addButton(button, static_cast<int>(use));
        column->addWidget(button);
        column->addWidget(details);
    };
    addUse(Use::Mosaic, "asMosaic", tr("A mosaic of &bricks"), choices);
    addUse(Use::Tracing, "asTracing", tr("A faint layer to &trace"),
           noteOf(tr("It lies under this level's bricks while the pack is open, and is "
                     "not saved.")));
    addUse(Use::Backdrop, "asBackdrop", tr("The level's back&drop"),
           noteOf(tr("Players see it. It is stored in the pack.")));
    column->addStretch();
    auto* grid = new QGridLayout(this);
    grid->setColumnMinimumWidth(0, 240);
    grid->addLayout(column, 0, 0);
    grid->addWidget(m_preview, 0, 1);
    grid->addWidget(m_buttons, 1, 0, 1, 2);

    connect(m_uses, &QButtonGroup::idToggled, this, [this, choices](int, bool isChecked) {
        choices->setEnabled(use() == Use::Mosaic);
        if (isChecked)
            refresh();
    });
    m_pause.setSingleShot(true);
    m_pause.setInterval(60);
    connect(&m_pause, &QTimer::timeout, this, &PictureDialog::refresh);
    refresh();
}

PictureDialog::Use PictureDialog::use() const
{
    return static_cast<Use>(m_uses->checkedId());
}

const Picture& PictureDialog::backdrop()
{
    if (!m_backdrop)
        m_backdrop = storedImage(m_original, limits::pictureSide);
    return *m_backdrop;
}

Pack PictureDialog::mosaic() const
{
    return mosaicFor(m_document.level(), m_picture, m_choices);
}

void PictureDialog::accept()
{
    if (m_pause.isActive())
        refresh();
    if (m_buttons->button(QDialogButtonBox::Ok)->isEnabled())
        QDialog::accept();
}

void PictureDialog::refresh()
{
    m_pause.stop();
    Pack shown = m_document.pack().only(m_document.levelIndex());
    Level& level = shown.levels[0];
    if (use() == Use::Backdrop)
        level.face.backdrop = addPictureTo(shown.pictures, "backdrop", backdrop());
    QPixmap image(m_preview->size() * devicePixelRatio());
    image.setDevicePixelRatio(devicePixelRatio());
    image.fill(toQt(FlatLook(shown, level).style().surround));
    QPainter painter(&image);
    const QRectF area(QPointF(), m_preview->size());
    const Viewport viewport =
        Viewport::fitting(level.arena.bounds(), area.marginsRemoved(QMarginsF() + 8));
    BoardPainter parts(painter, viewport, area, shown, level);
    parts.drawFloor();
    if (use() == Use::Tracing)
        Tracing{m_picture}.draw(painter, viewport, level.arena);
    parts.drawEdges();
    parts.drawServe();
    drawStamp(painter, viewport, area, shown, 0);
    int bricks = 0;
    if (use() == Use::Mosaic) {
        const Pack pack = mosaic();
        drawStamp(painter, viewport, area, pack, 0);
        bricks = pack.levels[0].brickCount();
        m_count->setText(bricks > 0
                             ? tr("Bricks: %L1  ·  Kinds: %L2").arg(bricks).arg(pack.kinds.size())
                             : tr("Too little of it is opaque to give a brick."));
    }
    painter.end();
    m_preview->setPixmap(image);
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(bricks > 0 || use() != Use::Mosaic);
}

} // namespace ringbrick
