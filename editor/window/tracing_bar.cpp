#include "editor/window/tracing_bar.h"

#include "editor/panels/icons.h"
#include "editor/panels/number_box.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace ringbrick {

TracingBar::TracingBar(Document& document, Canvas& canvas) : m_document(document), m_canvas(canvas)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 3, 4, 0);
    addOpacity();
    addShare("size", tr("Size"), tr("At 100% the picture just fits the arena."), 0.01, 10,
             [](Tracing& tracing) -> double& { return tracing.size; });
    addShare("x", tr("X"), tr("To the right of the centre, as a share of the arena's width."), -2,
             2, [](Tracing& tracing) -> double& { return tracing.offset.x; });
    addShare("y", tr("Y"), tr("Below the centre, as a share of the arena's height."), -2, 2,
             [](Tracing& tracing) -> double& { return tracing.offset.y; });
    auto* remove = new QToolButton;
    remove->setObjectName("tracing.remove");
    remove->setIcon(themedIcon("close"));
    remove->setText(tr("Remove the picture"));
    remove->setToolTip(remove->text());
    remove->setAutoRaise(true);
    remove->setFocusPolicy(Qt::TabFocus);
    connect(remove, &QToolButton::clicked, this, [this] {
        current() = {};
        m_canvas.setFocus();
        refresh();
    });
    row->addWidget(remove);

    auto* column = qobject_cast<QBoxLayout*>(canvas.parentWidget()->layout());
    Q_ASSERT(column && column->indexOf(&canvas) >= 0);
    column->insertWidget(column->indexOf(&canvas) + 1, this);
    connect(&document, &Document::packReset, this, [this] { m_tracings.clear(); });
    connect(&document, &Document::levelSwitched, this, &TracingBar::refresh);
    refresh();
}

void TracingBar::trace(const QImage& picture)
{
    current() = Tracing::of(picture);
    refresh();
}

void TracingBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
        event->key() == Qt::Key_Escape)
        m_canvas.setFocus();
    else
        QWidget::keyPressEvent(event);
}

Tracing& TracingBar::current()
{
    return m_tracings[m_document.levelKey(m_document.levelIndex())];
}

void TracingBar::addOpacity()
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("tracing.opacity");
    slider->setRange(0, 100);
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setToolTip(tr("How strongly the picture shows. It is not saved with the pack."));
    slider->setAccessibleName(tr("Opacity of the picture"));
    connect(slider, &QSlider::valueChanged, this, [this](int percent) {
        current().opacity = percent / 100.0;
        refresh();
    });
    m_refreshers.emplace_back([this, slider] {
        const QSignalBlocker quiet(slider);
        slider->setValue(qRound(current().opacity * 100));
    });
    layout()->addWidget(new QLabel(tr("Picture")));
    layout()->addWidget(slider);
}

void TracingBar::addShare(const QString& name, const QString& label, const QString& help,
                          double least, double most, double& (*member)(Tracing&))
{
    auto* box = new NumberBox({Unit::Share, least, most});
    box->setObjectName("tracing." + name);
    box->setAccessibleName(label);
    box->setToolTip(help);
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(box, &NumberBox::edited, this, [this, member](double value) {
        member(current()) = value;
        refresh();
    });
    connect(&m_document, &Document::interrupted, box, &NumberBox::endTyping);
    m_refreshers.emplace_back([this, box, member] { box->showValue(member(current())); });
    auto* caption = new QLabel(label);
    caption->setIndent(6);
    layout()->addWidget(caption);
    layout()->addWidget(box);
}

void TracingBar::refresh()
{
    for (const auto& refresher : m_refreshers)
        refresher();
    setVisible(!current().picture.isNull());
    m_canvas.changeOverlays([this](Overlays& overlays) { overlays.tracing = current(); });
}

} // namespace ringbrick
