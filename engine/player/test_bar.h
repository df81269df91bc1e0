#pragma once

#include "engine/analysis/skill.h"

#include <QWidget>

class QToolButton;

namespace ringbrick {

class GameView;

/// The designer's controls under a playtest or a replay. Its actions' keys work while the game has
/// the focus.
class TestBar : public QWidget {
    Q_OBJECT

public:
    explicit TestBar(GameView& view);

    /// Takes away what cannot be done to a recording.
    void keepToWatching();
    /// Of the bot that takes over from then on.
    void setSkill(const Skill& skill) { m_skill = skill; }

signals:
    void restartRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QToolButton* addButton(const QString& label, const QKeySequence& key, const QString& help);
    QAction* addCommand(const QString& name, const QString& text, const QString& label, Qt::Key key,
                        const QString& help);
    QAction* addSwitch(const QString& name, const QString& text, const QString& label, Qt::Key key,
                       const QString& help);
    void apply();
    /// Null when the key is no action's.
    QAction* actionFor(const QKeyEvent& key) const;

    GameView& m_view;
    QAction* m_slow = nullptr;
    QAction* m_keepLives = nullptr;
    QAction* m_shapes = nullptr;
    QAction* m_bot = nullptr;
    Skill m_skill = usualSkill;
};

} // namespace ringbrick
