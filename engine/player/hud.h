#pragma once

#include "engine/game/play_session.h"

#include <QWidget>

class QLabel;

namespace ringbrick {

/// The strip above the game: level name, score, bricks left and lives.
class Hud : public QWidget {
    Q_OBJECT

public:
    explicit Hud(QWidget* parent = nullptr);

    /// `earlierScore` comes from the levels before this one.
    void showGame(const PlaySession& session, std::int64_t earlierScore);
    void addButton(QAction* action);

protected:
    /// Where room is short, the figures go without their captions.
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* addFigure(const QString& caption, const QString& objectName, int digits);

    QList<QLabel*> m_captions;
    QLabel* m_name;
    QLabel* m_score;
    QLabel* m_bricks;
    QLabel* m_lives;
};

/// The strip under the game: the timed items in force, or else a hint.
class ItemStrip : public QWidget {
    Q_OBJECT

public:
    explicit ItemStrip(QWidget* parent = nullptr);

    void showGame(const Game& game, const QString& hint);

private:
    struct Entry {
        Item item;
        QLabel* icon;
        QLabel* text;
    };

    std::vector<Entry> m_entries;
    QLabel* m_hint;
};

/// A message that floats over the game and lets the mouse through.
class Banner : public QWidget {
    Q_OBJECT

public:
    struct Message {
        QString caption;
        QString title; ///< Without one the banner hides.
        QString detail;
        QString hint;
        QColor color;
    };

    explicit Banner(QWidget* parent);

    void setMessage(const Message& message);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_caption;
    QLabel* m_title;
    QLabel* m_detail;
    QLabel* m_hint;
    QColor m_color;
};

} // namespace ringbrick
