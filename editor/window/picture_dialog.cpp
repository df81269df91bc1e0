#include "editor/window/picture_dialog.h"

#include "editor/canvas/tracing.h"
#include "editor/document/level_mosaic.h"
#include "editor/panels/dialogs.h"
#include "editor/tools/stamp_picture.h"
#include "editor/window/import_dialog.h"
#include "engine/picture/board_painter.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QRadioButton>
#include <QScreen>

namespace ringbrick {

PictureDialog::PictureDialog(QWidget& window, const Document& document, const QImage& picture)
    : QDialog(&window), m_document(document), m_picture(Tracing::of(picture).picture),
      m_asMosaic(new QRadioButton(tr("A mosaic of &bricks"))), m_preview(new QLabel),
      m_count(new QLabel), m_buttons(okAndCancel(*this))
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
    auto* asTracing = new QRadioButton(tr("A faint layer to &trace"));
    asTracing->setObjectName("asTracing");
    auto* note = new QLabel(tr("It lies under this level's bricks while the pack is open, and is "
                               "not saved."));
    note->setWordWrap(true);
    note->setContentsMargins(indent, 0, 6, 0);

    auto* column = new QVBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{m_asMosaic, choices, asTracing, note})
        column->addWidget(part);
    column->addStretch();
    auto* grid = new QGridLayout(this);
    grid->setColumnMinimumWidth(0, 240);
    grid->addLayout(column, 0, 0);
    grid->addWidget(m_preview, 0, 1);
    grid->addWidget(m_buttons, 1, 0, 1, 2);

    m_asMosaic->setChecked(true);
    connect(m_asMosaic, &QRadioButton::toggled, choices, &QWidget::setEnabled);
    connect(m_asMosaic, &QRadioButton::toggled, this, &PictureDialog::refresh);
    m_pause.setSingleShot(true);
    m_pause.setInterval(60);
    connect(&m_pause, &QTimer::timeout, this, &PictureDialog::refresh);
    refresh();
}

bool PictureDialog::wantsMosaic() const
{
    return m_asMosaic->isChecked();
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
    const Level& level = m_document.level();
    QPixmap image(m_preview->size() * devicePixelRatio());
    image.setDevicePixelRatio(devicePixelRatio());
    image.fill(toQt(FlatLook(m_document.pack(), level).style().surround));
    QPainter painter(&image);
    const QRectF area(QPointF(), m_preview->size());
    const Viewport viewport =
        Viewport::fitting(level.arena.bounds(), area.marginsRemoved(QMarginsF() + 8));
    BoardPainter parts(painter, viewport, area, m_document.pack(), level);
    parts.drawFloor();
    if (!wantsMosaic())
        Tracing{m_picture}.draw(painter, viewport, level.arena);
    parts.drawEdges();
    parts.drawServe();
    drawStamp(painter, viewport, area, m_document.pack().only(m_document.levelIndex()), 0);
    int bricks = 0;
    if (wantsMosaic()) {
        const Pack pack = mosaic();
        drawStamp(painter, viewport, area, pack, 0);
        bricks = pack.levels[0].brickCount();
        m_count->setText(bricks > 0
                             ? tr("Bricks: %L1  ·  Kinds: %L2").arg(bricks).arg(pack.kinds.size())
                             : tr("Too little of it is opaque to give a brick."));
    }
    painter.end();
    m_preview->setPixmap(image);
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(bricks > 0 || !wantsMosaic());
}

} // namespace ringbrick
