#include "editor/window/actions.h"

#include "editor/panels/icons.h"
#include "engine/ui/captions.h"

#include <QMenu>

namespace ringbrick {

Actions::Actions(QWidget& window) : m_window(window) {}

QAction* Actions::add(QMenu& menu, ActionSpec spec)
{
    auto* action = new QAction(&m_window);
    action->setObjectName(spec.id);
    // The same key listed twice would be ambiguous, and do nothing.
    QList<QKeySequence> keys;
    for (const QKeySequence& key : std::as_const(spec.keys)) {
        if (!key.isEmpty() && !keys.contains(key))
            keys.append(key);
    }
    action->setShortcuts(keys);
    setText(*action, spec.text);
    if (!spec.icon.isEmpty())
        action->setIcon(themedIcon(spec.icon));
    action->setCheckable(spec.checked != nullptr);
    connect(action, &QAction::triggered, this, [this, id = spec.id, run = spec.run] {
        const Diversion* diversion = diversionOf(id);
        diversion ? diversion->run() : run();
        refresh();
    });
    menu.addAction(action);
    m_entries.push_back({action, std::move(spec)});
    return action;
}

QAction* Actions::find(const QString& id) const
{
    return m_window.findChild<QAction*>(id, Qt::FindDirectChildrenOnly);
}

QList<QAction*> Actions::find(std::initializer_list<const char*> ids) const
{
    QList<QAction*> found;
    for (const char* id : ids)
        found.append(find(id));
    return found;
}

void Actions::divert(const QString& id, std::function<bool()> applies, std::function<void()> run)
{
    m_diversions.push_back({id, std::move(applies), std::move(run)});
}

const Actions::Diversion* Actions::diversionOf(const QString& id) const
{
    const auto found = std::ranges::find_if(
        m_diversions, [&](const Diversion& each) { return each.id == id && each.applies(); });
    return found == m_diversions.end() ? nullptr : &*found;
}

void Actions::keepDuringPlay(std::initializer_list<const char*> ids)
{
    const QList<QAction*> kept = find(ids);
    Q_ASSERT(!kept.contains(nullptr));
    for (auto& [action, spec] : m_entries)
        spec.duringPlay = spec.duringPlay || kept.contains(action);
}

void Actions::setPlaying(bool playing)
{
    m_playing = playing;
    refresh();
}

void Actions::refresh()
{
    for (const auto& [action, spec] : m_entries) {
        action->setEnabled((spec.duringPlay || !m_playing) &&
                           (!spec.enabled || spec.enabled() || diversionOf(spec.id)));
        if (spec.checked)
            action->setChecked(spec.checked());
    }
}

void Actions::setText(QAction& action, const QString& text)
{
    action.setText(text);
    action.setIconText(withoutAccessKey(text));
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    action.setToolTip(keys.isEmpty() ? action.iconText()
                                     : QString("%1 (%2)").arg(action.iconText(), keys));
}

} // namespace ringbrick
