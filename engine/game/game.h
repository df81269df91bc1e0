#pragma once

#include "engine/game/bricks.h"
#include "engine/game/feel.h"
#include "engine/game/frame_clock.h"
#include "engine/game/paddle.h"
#include "engine/level/plot.h"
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
    Cleared,   ///< A group that others, or the win, wait for.
    Arrived,   ///< One for the bricks of a group that come in one tick; it has the first.
    Vanished,  ///< Likewise.
    Grown,     ///< A brick, in an empty place.
    PortalIn,  ///< A ball, into that brick.
    PortalOut, ///< The same ball, out of the other one.
    ExtraLife, ///< For the score.
};

struct Event {
    EventType type = EventType::Launch;
    Vec2 position; ///< Of the ball, bolt or item; or else of the brick.
    int brick = -1;
    int ball = -1;            ///< Its `id`, when a ball caused this.
    Vec2 normal;              ///< Of the surface, when a ball met one.
    std::optional<Item> item; ///< The effect of the one that was caught.
    int itemSort = -1;        ///< Its number in the game's ItemSet.
    int group = -1;           ///< In the game's Plot, of one that was cleared.
    std::int64_t points = 0;  ///< What a break or an item added to the score.
};

struct GameOptions {
    std::uint64_t seed = 1;
    /// The game is neither won nor lost: lives are not taken, and play goes on without bricks.
    bool endless = false;
    /// Of the levels before this one in a run. It counts towards the pack's extra lives.
    std::int64_t earlierScore = 0;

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
    double kick = 1;              ///< A bumper's factor on its speed, as it was at `kickedAt`.
    double kickedAt = 0;
};

struct FallingItem {
    Item item = Item::Points;
    Vec2 position;
    Vec2 velocity;
    int sort = 0; ///< In the game's ItemSet.
    double amount = 0;
};

/// How the items in force change the game. Rules and pictures ask this, not for single items.
struct Modifiers {
    double widthShare = 1;
    double speedShare = 1;
    double longestHold = 0;     ///< Seconds that the paddle holds a returned ball.
    double blastReach = 0;      ///< Of each brick that a ball hits; 0 for no blast.
    double harmlessChance = 0;  ///< Of a ball's hit.
    std::optional<double> coin; ///< The points that a brick drops in place of nothing.
    bool pierces = false;
    bool scatters = false;
    bool hasShield = false;
    bool isFrozen = false;
    bool isGhostly = false; ///< The paddle is away while it stands still.
    bool isDark = false;    ///< It changes only the picture.
};

struct Sprouts;

/// One level in play. Level, options and inputs fix it bit for bit, and a copy plays on alike.
/// Its parts are in game.cpp and game_*.cpp.
class Game {
public:
    /// With the pack's kinds, items and rules; the level need not be one of its own. Throws
    /// InvalidLevel.
    Game(const Pack& pack, const Level& level, GameOptions options = {});
    /// With the usual items.
    Game(const Level& level, std::span<const Kind> kinds, GameOptions options = {});

    /// Advances by 1 / ticksPerSecond. Does nothing once the game is over.
    void tick(const Input& input);
    /// What happened during the last tick, in order.
    std::span<const Event> events() const { return m_events; }

    /// How many of the next ticks, up to `most`, are sure to have no events, if no ball is launched
    /// and the paddle's position stays within `travel` of what it is.
    int quietTicks(int most, double travel) const;
    /// Plays that many quiet ticks at once, as tick() would with each of `targets` in turn and the
    /// last of them from then on.
    void coast(int ticks, std::span<const double> targets);

    /// Puts a ball into play, in place of the one that waits on the paddle or beside the others.
    void addBall(Vec2 position, Vec2 heading);
    /// As if the paddle had caught an item of that effect, with its usual numbers.
    void give(Item item);
    /// Likewise for the item that a drop of that name is.
    void giveDrop(std::string_view name) { giveSort(itemSet().sortOf(name)); }

    // For a level that was edited during play. `fresh` is a game of it that has not begun.
    /// Goes on in that level, which has the same arena. Time, score, balls, items and the damage to
    /// bricks carry over, and the lives change by as many as the level's have.
    void takeLevelOf(const Game& fresh);
    /// Likewise for a level that differs in nothing that changes a game. The state hash stays.
    void takeLookOf(const Game& fresh);
    /// Moves each ball that overlaps a brick, a wall or the paddle to the nearest free place. One
    /// with none close by is taken out of play, at no cost.
    void freeBalls();

    Phase phase() const { return m_phase; }
    bool isOver() const { return m_phase == Phase::Won || m_phase == Phase::Lost; }
    const GameOptions& options() const { return m_options; }
    std::int64_t ticks() const { return m_ticks; }
    double time() const { return static_cast<double>(m_ticks) / ticksPerSecond; }
    std::int64_t score() const { return m_score; }
    int lives() const { return m_lives; }
    /// With those that were not taken, as the game is endless or the input kept them.
    int livesLost() const { return m_livesLost; }
    /// The fewest that a game could have started with and come this far, had each been taken.
    int livesNeeded() const { return m_livesNeeded; }
    /// From items and for the score.
    int livesGained() const { return m_livesGained; }
    /// The bricks that the win waits for: the goal's, if there is one, and those yet to appear too.
    int breakableLeft() const { return m_plot.leftIn(m_plot.goal()); }
    const Plot& plot() const { return m_plot; }
    /// The level's, with the face that it has in its pack.
    const LevelSettings& settings() const { return *m_settings; }
    const World& world() const { return m_world; }
    const Bricks& bricks() const { return m_bricks; }
    /// A brick's number in the level. They differ only where bricks can grow, whose places come
    /// after the level's blocks and have −1.
    int designedNumber(int brick) const;
    const Paddle& paddle() const { return m_paddle; }
    /// Whether balls and items now pass through it.
    bool isPaddleAway() const { return m_isPaddleAway; }
    /// Those in play: none before the serve, when the waiting ball is at paddle().servePoint().
    std::span<const PlayBall> balls() const { return m_balls; }
    std::span<const FallingItem> items() const { return m_items; }
    std::span<const Ball> bolts() const { return m_bolts; }
    double itemRadius() const;
    const ItemSet& itemSet() const { return m_bricks.items(); }
    const Modifiers& modifiers() const { return m_modifiers; }
    /// 0 when it is not in force.
    int ticksLeftOf(Item item) const { return m_itemTicks[static_cast<std::size_t>(item)]; }
    bool has(Item item) const { return ticksLeftOf(item) > 0; }
    /// Whether it is in force for as long as the life lasts.
    bool isLasting(Item item) const { return ticksLeftOf(item) > lastingTicks / 2; }
    /// The item that put an effect in force, in itemSet(); −1 for one that give() had no item for.
    int sortInForce(Item item) const { return m_doses[static_cast<std::size_t>(item)].sort; }

    /// Where a ball comes out that meets a portal with that unit heading, in the game's world or a
    /// copy of it. Nothing if the contact is with no portal, or the way out is not free.
    std::optional<Vec2> portalExit(const World& world, const Contact& contact, Vec2 heading) const;

    /// A digest of the present state, and of where everything so far has happened.
    std::uint64_t stateHash() const;

private:
    template <Item>
    friend struct ItemEffect;

    /// Months of play.
    static constexpr int lastingTicks = 1'200'000'000;
    static constexpr double secondsBeforeRecall = 30;
    /// A bumper's kick wears off in this time.
    static constexpr double kickSeconds = 1.5;

    /// What a brick is struck with.
    enum class Force { Harmless, Hit, Crush, Pierce };
    struct Dose {
        int sort = -1;
        double amount = 0;
    };
    /// An explosion that is on its way.
    struct Fuse {
        int brick = 0;
        std::int64_t dueTick = 0;
        double reach = blastShare;
        std::int64_t chainTick =
            0; ///< When its chain of blasts began. It spares what has come since.
    };

    Game(const PackInfo& info, std::span<const Kind> kinds, const Level& level, GameOptions options,
         const std::shared_ptr<const Sprouts>& sprouts);

    /// What holds between any two ticks.
    bool isConsistent() const;
    void removeGoneBalls();
    void loseLife(Vec2 position);
    void gainLives(std::int64_t count);
    void addScore(std::int64_t points, Vec2 position);
    void finish(Phase outcome, Vec2 position);

    void movePaddle(const Input& input);
    void hauntPaddle();
    void serve();
    void carry(PlayBall& ball, bool launch);
    void fly(PlayBall& ball, double from, double until);
    void updateSpeed(PlayBall& ball, double now);
    void meetWorld(PlayBall& ball, const Contact& contact, Vec2 incoming);
    /// False if the way out of the other portal is not free.
    bool passPortal(PlayBall& ball, const Contact& contact, Vec2 incoming);
    /// False if the ball goes through.
    bool meetBrick(PlayBall& ball, const Contact& contact, Vec2 incoming);
    void meetPaddle(PlayBall& ball, const Contact& contact);
    void report(EventType type, const PlayBall& ball, const Contact& contact);
    double speedOf(const PlayBall& ball, Vec2 position) const;
    /// How long it is sure to fly on as it does.
    double quietSecondsOf(const PlayBall& ball, double now) const;
    double quietSecondsOf(const FallingItem& item, double travel) const;
    /// For when the world has gained a surface.
    void replanFlights();

    /// `ball` is −1 for a bolt.
    void strike(const Contact& contact, int ball, Force force);
    void breakBrick(Event event, std::int64_t chainTick);
    void lightFuse(int brick, double reach, std::int64_t chainTick);
    void runFuses();
    void healLater(int brick);
    void regenerate();
    /// Of a brick that stands, or is about to.
    void transform(int brick, Bricks::Form form);
    bool isBallInTheWayOf(int brick) const;
    /// By a brick that arrived or grew at that tick or later; with −1, by any. Flush ones leave it
    /// free.
    bool isPlaceTaken(int brick, std::int64_t sinceTick) const;
    /// Puts in a brick that did not stand.
    void raise(int brick);
    Vec2 centerOf(int brick) const;

    void startPlot();
    /// The plot waits no more for a brick, and play follows.
    void release(int brick, Vec2 position);
    void vanish(int group);
    void runArrivals();
    bool hasRoomFor(int brick) const;
    void runGrowth();

    void inheritBricks(const Game& earlier);
    void inheritItems(const Game& earlier);

    void maybeDrop(int brick);
    void giveSort(int sort);
    void take(const FallingItem& item);
    void apply(Item effect, Dose dose, double seconds);
    void runItems();
    void moveItems();
    void fitToItems();
    void runBolts();
    /// After any change to the effects in force.
    void updateModifiers();
    void endItems();

    std::shared_ptr<const LevelSettings> m_settings;
    GameOptions m_options;
    const Solver* m_solver;
    Feel m_feel;
    World m_world;
    Bricks m_bricks;
    Plot m_plot;
    std::shared_ptr<const Sprouts> m_sprouts; ///< Null where nothing grows.
    int m_designedBlocks;
    Paddle m_paddle;
    Random m_random;
    std::vector<PlayBall> m_balls;
    std::vector<FallingItem> m_items;
    std::vector<Ball> m_bolts;
    std::vector<Fuse> m_fuses;
    std::vector<Event> m_events;
    std::vector<int> m_arriving; ///< Bricks whose group has come.
    std::vector<int> m_growing;  ///< Broken in this tick; the plot waits until they have grown.
    std::array<int, effectTable.size()> m_itemTicks{};
    std::array<Dose, effectTable.size()> m_doses{};
    Modifiers m_modifiers;
    Phase m_phase = Phase::Serving;
    std::int64_t m_ticks = 0;
    std::int64_t m_score = 0;
    std::uint64_t m_eventHash = 0;
    double m_nextRegeneration = infinity;
    int m_lives;
    int m_livesLost = 0;
    int m_livesGained = 0;
    int m_livesNeeded = 1;
    int m_extraLifeEvery;
    std::int64_t m_lastMoveTick = 0; ///< Of the paddle.
    bool m_isPaddleAway = false;
    bool m_isAnyInForce = false;
    bool m_keepsLives = false; ///< In this tick.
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
