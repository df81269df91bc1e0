#pragma once

#include "engine/game/feel.h"
#include "engine/game/frame_clock.h"
#include "engine/game/paddle.h"
#include "engine/level/pack.h"
#include "engine/physics/solver.h"

namespace ringbrick {

/// What a player, a bot or a replay does during one tick.
struct Input {
    std::optional<double> target; ///< A paddle position to jump to, as a mouse gives.
    int steer = 0;                ///< −1 left, +1 right, at the key speed; wins over `target`.
    bool launch = false;

    bool operator==(const Input&) const = default;
};

enum class Phase { Serving, Playing, Won, Lost };

enum class EventType {
    Launch,
    Wall,
    Return,     ///< Off the paddle's front.
    PaddleSide, ///< Off its end or back.
    Hit,        ///< A brick that stays.
    Break,
    Crush,
    BallLost,
    BallRecalled, ///< Caught in a loop, and brought back for free.
    Won,
    Lost,
};

struct Event {
    EventType type = EventType::Launch;
    Vec2 position; ///< Of the ball.
    int brick = -1;
};

struct GameOptions {
    std::uint64_t seed = 1;
    /// The game is neither won nor lost: lives are not taken, and play goes on without bricks.
    bool endless = false;

    bool operator==(const GameOptions&) const = default;
};

struct PlayBall {
    Ball flight;
    double boost = 1;        ///< The speed-up from returns so far.
    double lastProgress = 0; ///< When it last touched the paddle or a breakable brick.
    bool metPaddle = false;  ///< It has bounced off the paddle since it entered the paddle's lane.
    bool gone = false;
};

/// One level in play. Level, options and inputs fix it bit for bit, and a copy plays on alike.
class Game {
public:
    Game(const Level& level, std::span<const Kind> kinds, GameOptions options = {});

    /// Advances by 1 / ticksPerSecond. Does nothing once the game is over.
    void tick(const Input& input);
    /// What happened during the last tick, in order.
    std::span<const Event> events() const { return m_events; }

    /// Puts a ball into play, in place of the one that waits on the paddle or beside the others.
    void addBall(Vec2 position, Vec2 heading);

    Phase phase() const { return m_phase; }
    bool isOver() const { return m_phase == Phase::Won || m_phase == Phase::Lost; }
    const GameOptions& options() const { return m_options; }
    std::int64_t ticks() const { return m_ticks; }
    double time() const { return static_cast<double>(m_ticks) / ticksPerSecond; }
    std::int64_t score() const { return m_score; }
    int lives() const { return m_lives; }
    int breakableLeft() const { return m_breakableLeft; }

    const LevelSettings& settings() const { return m_setup->settings; }
    const World& world() const { return m_world; }
    const Paddle& paddle() const { return m_paddle; }
    std::span<const PlayBall> balls() const { return m_balls; }
    /// For a brick that the level has, broken or not.
    const Kind& kindOf(int brick) const { return m_setup->kinds[m_setup->kindOfBrick[brick]]; }
    int hitsLeft(int brick) const { return m_hitsLeft[brick]; }

    /// A digest of the present state, and of where everything so far has happened.
    std::uint64_t stateHash() const;

private:
    /// What never changes, shared by copies.
    struct Setup {
        LevelSettings settings;
        std::vector<Kind> kinds;
        std::vector<int> kindOfBrick; ///< −1 for an empty slot.
    };

    void movePaddle(const Input& input);
    void serve();
    void fly(PlayBall& ball, double from, double until);
    void updateSpeed(PlayBall& ball, double now);
    void meetWorld(PlayBall& ball, const Contact& contact);
    void meetPaddle(PlayBall& ball, const Contact& contact);
    void damage(PlayBall& ball, const Contact& contact);
    void removeGoneBalls();
    void finish(Phase outcome, Vec2 position);
    double speedOf(const PlayBall& ball, Vec2 position) const;

    std::shared_ptr<const Setup> m_setup;
    GameOptions m_options;
    const Solver* m_solver;
    Feel m_feel;
    World m_world;
    Paddle m_paddle;
    Random m_random;
    std::vector<int> m_hitsLeft;
    std::vector<PlayBall> m_balls;
    std::vector<Event> m_events;
    Phase m_phase = Phase::Serving;
    std::int64_t m_ticks = 0;
    std::int64_t m_score = 0;
    std::uint64_t m_eventHash = 0;
    int m_lives;
    int m_breakableLeft = 0;
};

} // namespace ringbrick
