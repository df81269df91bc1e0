#pragma once

#include "engine/player/play_session.h"

#include <QWidget>

namespace ringbrick {

class Banner;
class GameView;
class Hud;
class ItemStrip;

/// The game with its HUD and messages, for the playtest and the stand-alone player alike.
/// Make one only where openGlProblem() is empty.
class PlayerWidget : public QWidget {
    Q_OBJECT

public:
    /// What the host does after the game, in the player's words.
    struct Ending {
        QString wonTitle;
        QString wonHint;
        QString lostHint;
    };

    explicit PlayerWidget(QWidget* parent = nullptr);

    void start(PlaySession session, Ending ending, std::int64_t earlierScore = 0);
    GameView& view() const { return *m_view; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    Hud* m_hud;
    GameView* m_view;
    Banner* m_banner;
    ItemStrip* m_items;
    Ending m_ending;
    std::int64_t m_earlierScore = 0;
};

} // namespace ringbrick
