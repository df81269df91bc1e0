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

    void setPlaying(bool playing);
    void refresh();

    /// Sets the text, and a tooltip that adds the shortcut.
    static void setText(QAction& action, const QString& text);

private:
    struct Entry {
        QAction* action;
        ActionSpec spec;
    };

    QWidget& m_window;
    std::vector<Entry> m_entries;
    bool m_playing = false;
};

} // namespace ringbrick
