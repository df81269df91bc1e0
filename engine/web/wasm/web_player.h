#pragma once

#include "engine/game/pack_run.h"
#include "engine/render/renderer.h"
#include "engine/scene/live_game.h"
#include "engine/sound/mixer.h"
#include "engine/web/wasm/play_status.h"

#include <utility>

namespace ringbrick {

/// All of the browser's player but its HTML: runs through a pack, their records, pictures and
/// sound.
class WebPlayer : private RecordKeeper {
public:
    explicit WebPlayer(Pack pack) : m_pack(std::move(pack)) {}

    const Pack& pack() const { return m_pack; }

    // Records.
    void setRecords(PackRecords records) { m_records = std::move(records); }
    /// Their text if they have changed since the last call, and else nothing.
    std::string takeChangedRecords();
    /// Of the scores to come.
    void setDate(std::string date) { m_blankScore.date = std::move(date); }
    /// Also of the score just made.
    void setPlayerName(std::string name);
    /// As JSON: `Overview` in player_core.ts.
    std::string overview() const;

    // Play.
    /// Without a level, it goes on with the unfinished run.
    void startRun(std::optional<int> level, std::uint64_t seed);
    /// False when the run is over.
    bool carryOn(std::uint64_t seed);
    void leave() { m_live.reset(); }
    /// While a level is in play.
    LiveGame& live() { return m_live.value(); }
    void advance(double seconds);
    std::string status() const { return playStatus(m_live.value(), m_run.value()); }

    // Steering. Points are logical pixels.
    void pointAt(Vec2 pixel);
    /// Takes the paddle the way that a finger has moved, wherever the finger is.
    void drag(Vec2 pixels);
    /// A gamepad's stick, within the unit circle, held for that long.
    void tilt(Vec2 stick, double seconds);
    void steer(int direction);

    // Pictures.
    void attach(const Gl& calls, ArtSource source);
    void detach() { m_renderer.reset(); }
    const std::string& problem() const { return m_renderer.value().problem(); }
    void setLook(const Look& look) { m_look = look; }
    void setTarget(const DrawTarget& target) { m_target = target; }
    void draw();
    /// A level as it stands before the serve.
    void drawPreview(int level, Projection projection);

    // Sound.
    /// The cues of the frames since the last call.
    std::vector<Cue> takeCues() { return std::exchange(m_cues, {}); }

private:
    void change(const std::function<void(PackRecords&)>& edit) override;
    HighScore blankScore() const override { return m_blankScore; }
    void startLevel(std::uint64_t seed);
    Camera cameraFor(const LevelSettings& level, Projection projection) const;
    Camera camera() const { return cameraFor(m_live->game().settings(), m_look.projection); }
    void aimAt(Vec2 point);
    /// Where the paddle will be once it has followed the input so far.
    Vec2 paddleAim() const;

    Pack m_pack;
    PackRecords m_records;
    bool m_recordsChanged = false;
    HighScore m_blankScore;
    std::optional<PackRun> m_run;
    std::optional<LiveGame> m_live;
    std::optional<Vec2> m_aim;
    CueMaker m_cueMaker;
    std::vector<Cue> m_cues;

    std::optional<Renderer> m_renderer;
    bool m_rendererHasGame = false;
    Look m_look;
    DrawTarget m_target;
};

} // namespace ringbrick
