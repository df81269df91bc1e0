#include "editor/window/status_bar.h"

#include <QLabel>
#include <QLocale>

namespace ringbrick {

StatusBar::StatusBar(Document& document, ToolBox& tools, Canvas& canvas, QWidget* parent)
    : QStatusBar(parent), m_document(document), m_tools(tools), m_canvas(canvas),
      m_hint(new QLabel), m_position(addFigure("-0000.0, -0000.0")),
      m_bricks(addFigure(tr("%Ln brick(s)", nullptr, 10'000))), m_zoom(addFigure("00000%"))
{
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setIndent(4);
    addWidget(m_hint, 1);
    m_bricks->setObjectName("brickCount");
    m_zoom->setToolTip(tr("At 100% the arena just fits."));
    connect(this, &QStatusBar::messageChanged, this, &StatusBar::refresh);
    connect(&document, &Document::changed, this, &StatusBar::refresh);
    connect(&tools, &ToolBox::optionsChanged, this, &StatusBar::refresh);
    connect(&canvas, &Canvas::viewChanged, this, &StatusBar::refresh);
    connect(&canvas, &Canvas::pointerMoved, this, &StatusBar::showPosition);
    refresh();
}

QLabel* StatusBar::addFigure(const QString& widestText)
{
    auto* label = new QLabel;
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setMinimumWidth(fontMetrics().horizontalAdvance(widestText));
    addPermanentWidget(label);
    return label;
}

void StatusBar::setPlayHint(const QString& hint)
{
    m_playHint = hint;
    clearMessage();
    refresh();
}

void StatusBar::notify(const QString& text)
{
    showMessage(text, 8000);
}

void StatusBar::resizeEvent(QResizeEvent* event)
{
    QStatusBar::resizeEvent(event);
    refresh();
}

void StatusBar::refresh()
{
    const QString hint = m_playHint.isEmpty() ? m_tools.tool().hint : m_playHint;
    // Qt hides the hint behind a message only if the window is already shown.
    m_hint->setText(
        currentMessage().isEmpty()
            ? fontMetrics().elidedText(hint, Qt::ElideRight, m_hint->width() - m_hint->indent())
            : QString());
    const int bricks = m_document.level().brickCount();
    m_bricks->setText(tr("%Ln brick(s)", nullptr, bricks));
    m_zoom->setText(tr("%L1%").arg(qRound(m_canvas.zoom() * 100)));
}

void StatusBar::showPosition(std::optional<Vec2> position)
{
    // As many decimals as a pixel can tell apart.
    const int decimals = std::clamp(qRound(std::log10(m_canvas.viewport().scale)), 0, 6);
    m_position->setText(position
                            ? QString(locale().decimalPoint() == u',' ? "%L1; %L2" : "%L1, %L2")
                                  .arg(position->x, 0, 'f', decimals)
                                  .arg(position->y, 0, 'f', decimals)
                            : QString());
}

} // namespace ringbrick
