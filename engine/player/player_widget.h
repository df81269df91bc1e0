#pragma once

#include "engine/game/play_session.h"
#include "engine/player/banner.h"
#include "engine/player/hud.h"
#include "engine/player/speaker.h"

namespace ringbrick {

class GameView;
class ItemStrip;
class NoticeBar;
class OptionsMenu;
class TestBar;

/// The game with its HUD, messages and sound, for the playtest and the stand-alone player alike.
/// Make one only where openGlProblem() is empty.
class PlayerWidget : public QWidget {
    Q_OBJECT

public:
    /// What only the host knows, in the player's words.
    struct Captions {
        QString opening; ///< Over the level's name at its start.
        QString wonTitle;
        QString wonHint;
        QString lostHint;
        QString pausedHint;
    };

    explicit PlayerWidget(QWidget* parent = nullptr);
    /// A small second player. It has the options of the first, and tells its result in one line.
    explicit PlayerWidget(OptionsMenu& options, QWidget* parent = nullptr);
    ~PlayerWidget() override;
    /// Call once.
    TestBar& addTestBar();

    void start(PlaySession session, Captions captions, std::int64_t earlierScore = 0);
    GameView& view() const { return *m_view; }
    Hud& hud() const { return *m_hud; }
    OptionsMenu& options() const { return *m_options; }

signals:
    void cued(const ringbrick::Cue& cue);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// It makes its own options when given none.
    PlayerWidget(QWidget* parent, OptionsMenu* shared);

    void applyOptions();
    void refresh();
    QString hint() const;
    /// Once the game has ended.
    QString endTitle() const;
    Banner::Message message() const;
    Banner::Message result(const QString& title, const QString& hint, const QColor& color) const;

    Hud* m_hud;
    GameView* m_view;
    Banner* m_banner;
    NoticeBar* m_notices;
    ItemStrip* m_items;
    OptionsMenu* m_options;
    bool m_isSmall;
    bool m_isTest = false;
    CueMaker m_cues;
    Speaker m_speaker;
    Captions m_captions;
    std::int64_t m_earlierScore = 0;
};

} // namespace ringbrick
