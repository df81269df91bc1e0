#pragma once

#include "engine/game/bricks.h"
#include "engine/game/feel.h"
#include "engine/game/frame_clock.h"
#include "engine/game/paddle.h"
#include "engine/physics/solver.h"

namespace ringbrick {

/// What a player, a bot or a replay does during one tick.
struct Input {
    std::optional<double> target; ///< A paddle position to jump to, as a mouse gives.
    int steer = 0;                ///< −1 left, +1 right, at the key speed; wins over `target`.
    bool launch = false;
    bool keepLives = false; ///< A ball lost in this tick costs no life.

    bool operator==(const Input&) const = default;
};

enum class Phase { Serving, Playing, Won, Lost };

/// Those up to BallLost happen to a ball or a bolt.
enum class EventType {
    Launch,
    Wall,
    Return,     ///< Off the paddle's front.
    PaddleSide, ///< Off its end or back.
    Hit,        ///< A brick that stays.
    Break,
    Crush,
    BallLost,
    BallRecalled, ///< Caught in a loop or trapped, and brought back for free.
    Explosion,
    Blasted, ///< A brick that an explosion broke.
    Regrown,
    ItemCaught,
    Won,
    Lost,
};

struct Event {
    EventType type = EventType::Launch;
    Vec2 position; ///< Of the ball, bolt or item; or else of the brick.
    int brick = -1;
    int ball = -1;            ///< Its `id`, when a ball caused this.
    Vec2 normal;              ///< Of the surface, when a ball met one.
    std::optional<Item> item; ///< The one that was caught.
};

struct GameOptions {
    std::uint64_t seed = 1;
    /// The game is neither won nor lost: lives are not taken, and play goes on without bricks.
    bool endless = false;

    bool operator==(const GameOptions&) const = default;
};

struct PlayBall {
    Ball flight;
    int id = 0;              ///< No other ball of the game has it.
    double boost = 1;        ///< The speed-up from returns so far.
    double lastProgress = 0; ///< When it last touched the paddle or a breakable brick.
    bool metPaddle = false;  ///< It has bounced off the paddle since it entered the paddle's lane.
    bool gone = false;
    std::optional<double> heldAt; ///< Its offset on a sticky paddle.
};

struct FallingItem {
    Item item = Item::Points;
    Vec2 position;
    Vec2 velocity;
};

/// One level in play. Level, options and inputs fix it bit for bit, and a copy plays on alike.
/// Its parts are in game.cpp, game_balls.cpp, game_bricks.cpp and game_items.cpp.
class Game {
public:
    /// Throws InvalidLevel.
    Game(const Level& level, std::span<const Kind> kinds, GameOptions options = {});

    /// Advances by 1 / ticksPerSecond. Does nothing once the game is over.
    void tick(const Input& input);
    /// What happened during the last tick, in order.
    std::span<const Event> events() const { return m_events; }

    /// Puts a ball into play, in place of the one that waits on the paddle or beside the others.
    void addBall(Vec2 position, Vec2 heading);
    /// As if the paddle had caught it.
    void give(Item item);

    Phase phase() const { return m_phase; }
    bool isOver() const { return m_phase == Phase::Won || m_phase == Phase::Lost; }
    const GameOptions& options() const { return m_options; }
    std::int64_t ticks() const { return m_ticks; }
    double time() const { return static_cast<double>(m_ticks) / ticksPerSecond; }
    std::int64_t score() const { return m_score; }
    int lives() const { return m_lives; }
    int breakableLeft() const { return m_breakableLeft; }

    const LevelSettings& settings() const { return *m_settings; }
    const World& world() const { return m_world; }
    const Bricks& bricks() const { return m_bricks; }
    const Paddle& paddle() const { return m_paddle; }
    /// Those in play: none before the serve, when the waiting ball is at paddle().servePoint().
    std::span<const PlayBall> balls() const { return m_balls; }
    std::span<const FallingItem> items() const { return m_items; }
    std::span<const Ball> bolts() const { return m_bolts; }
    double itemRadius() const;
    /// 0 when it is not in force.
    int ticksLeftOf(Item item) const { return m_itemTicks[static_cast<std::size_t>(item)]; }
    bool has(Item item) const { return ticksLeftOf(item) > 0; }

    /// A digest of the present state, and of where everything so far has happened.
    std::uint64_t stateHash() const;

private:
    /// An explosion that is on its way.
    struct Fuse {
        int brick = 0;
        std::int64_t dueTick = 0;
    };

    /// What holds between any two ticks.
    bool isConsistent() const;
    void removeGoneBalls(bool keepLives);
    void finish(Phase outcome, Vec2 position);

    void movePaddle(const Input& input);
    void serve();
    void carry(PlayBall& ball, bool launch);
    void fly(PlayBall& ball, double from, double until);
    void updateSpeed(PlayBall& ball, double now);
    void meetWorld(PlayBall& ball, const Contact& contact, Vec2 incoming);
    void meetPaddle(PlayBall& ball, const Contact& contact);
    void report(EventType type, const PlayBall& ball, const Contact& contact);
    double speedOf(const PlayBall& ball, Vec2 position) const;
    /// For when the world has gained a surface.
    void replanFlights();

    /// `ball` is −1 for a bolt. `outright` breaks a breakable brick whatever it has left.
    void strike(const Contact& contact, int ball, bool outright);
    void breakBrick(const Event& event);
    void lightFuse(int brick);
    void runFuses();
    void regenerate();

    void maybeDrop(int brick);
    void runItems();
    void fitToItems();
    void splitBalls();
    void runLaser();
    void endItems();

    std::shared_ptr<const LevelSettings> m_settings;
    GameOptions m_options;
    const Solver* m_solver;
    Feel m_feel;
    World m_world;
    Bricks m_bricks;
    Paddle m_paddle;
    Random m_random;
    std::vector<PlayBall> m_balls;
    std::vector<FallingItem> m_items;
    std::vector<Ball> m_bolts;
    std::vector<Fuse> m_fuses;
    std::vector<Event> m_events;
    std::array<int, itemTable.size()> m_itemTicks{};
    Phase m_phase = Phase::Serving;
    std::int64_t m_ticks = 0;
    std::int64_t m_score = 0;
    std::uint64_t m_eventHash = 0;
    double m_nextRegeneration = infinity;
    int m_lives;
    int m_breakableLeft = 0;
    int m_ballsSoFar = 0;
};

// Of a falling item.
double itemRadiusIn(const Arena& arena);
double itemSpeedIn(const Arena& arena);

/// A tick must not allocate, so the things in play are bounded.
constexpr std::size_t mostBalls = 27;
constexpr std::size_t mostFallingItems = 32;
constexpr std::size_t mostBolts = 16;

} // namespace ringbrick
