#pragma once

#include <QAction>
#include <QList>

#include <functional>

class QMenu;

namespace ringbrick {

struct ActionSpec {
    QString id; ///< The action's object name.
    QString text;
    QList<QKeySequence> keys;
    QString icon;
    std::function<void()> run;
    std::function<bool()> enabled; ///< Always, when not set.
    std::function<bool()> checked; ///< Makes it checkable.
    bool duringPlay = false;       ///< Whether it stays usable in a playtest.
};

/// Makes the window's actions, and keeps their state true.
class Actions : public QObject {
    Q_OBJECT

public:
    explicit Actions(QWidget& window);

    QAction* add(QMenu& menu, ActionSpec spec);
    QAction* find(const QString& id) const;
    QList<QAction*> find(std::initializer_list<const char*> ids) const;

    /// While `applies`, the action of that id is enabled, and does `run` in place of its own work.
    void divert(const QString& id, std::function<bool()> applies, std::function<void()> run);

    /// As if they had been added with `duringPlay`.
    void keepDuringPlay(std::initializer_list<const char*> ids);
    void setPlaying(bool playing);
    void refresh();

    /// Sets the text, and a tooltip that adds the shortcut.
    static void setText(QAction& action, const QString& text);

private:
    struct Entry {
        QAction* action;
        ActionSpec spec;
    };

    struct Diversion {
        QString id;
        std::function<bool()> applies;
        std::function<void()> run;
    };

    /// Null when none applies.
    const Diversion* diversionOf(const QString& id) const;

    QWidget& m_window;
    std::vector<Entry> m_entries;
    std::vector<Diversion> m_diversions;
    bool m_playing = false;
};

} // namespace ringbrick
