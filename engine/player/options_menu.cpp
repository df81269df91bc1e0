#include "engine/player/options_menu.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSettings>
#include <QSlider>
#include <QWidgetAction>

namespace ringbrick {
namespace {

constexpr auto volumeKey = "player/volume";
constexpr int usualVolume = 70;

} // namespace

OptionsMenu::OptionsMenu(QWidget& player)
    : QMenu(tr("&Options"), &player), m_mute(addSwitch("mute", tr("&Mute"), Qt::Key_M)),
      m_flat(addSwitch("flatView", tr("&Flat View"), Qt::Key_V)),
      m_reducedMotion(addSwitch("reducedMotion", tr("&Reduced Motion"), {}))
{
    addVolume();
    insertSeparator(m_flat);
}

double OptionsMenu::volume() const
{
    return m_mute->isChecked() ? 0 : m_volume->value() / 100.0;
}

QAction* OptionsMenu::addSwitch(const QString& name, const QString& text, const QKeySequence& key)
{
    QAction* action = addAction(text);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(QSettings().value("player/" + name).toBool());
    action->setShortcut(key);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setAutoRepeat(false);
    parentWidget()->addAction(action);
    connect(action, &QAction::toggled, this, [this, name](bool on) {
        QSettings().setValue("player/" + name, on);
        emit changed();
    });
    return action;
}

void OptionsMenu::addVolume()
{
    m_volume = new QSlider(Qt::Horizontal);
    m_volume->setObjectName("volume");
    m_volume->setAccessibleName(tr("Volume"));
    m_volume->setRange(0, 100);
    m_volume->setSingleStep(5);
    m_volume->setMinimumWidth(120);
    m_volume->setValue(QSettings().value(volumeKey, usualVolume).toInt());
    connect(m_volume, &QSlider::valueChanged, this, [this](int percent) {
        QSettings().setValue(volumeKey, percent);
        m_mute->setChecked(false);
        emit changed();
    });
    auto* row = new QWidget;
    row->setFocusProxy(m_volume);
    row->setFocusPolicy(Qt::StrongFocus);
    auto* layout = new QHBoxLayout(row);
    layout->addWidget(new QLabel(tr("Volume")));
    layout->addWidget(m_volume);
    auto* holder = new QWidgetAction(this);
    holder->setDefaultWidget(row);
    insertAction(m_mute, holder);
}

} // namespace ringbrick
