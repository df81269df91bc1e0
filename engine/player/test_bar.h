#pragma once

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

signals:
    void restartRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QToolButton* addButton(const QString& label, const QKeySequence& key, const QString& help);
    QAction* addCommand(const QString& name, const QString& text, const QString& label, Qt::Key key,
                        const QString& help);
    QAction* addSwitch(const QString& name, const QString& text, const QString& label, Qt::Key key,
                       const QString& help);
    void apply();

    GameView& m_view;
    QAction* m_slow = nullptr;
    QAction* m_keepLives = nullptr;
    QAction* m_shapes = nullptr;
};

} // namespace ringbrick
