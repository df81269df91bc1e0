#pragma once

#include "engine/analysis/simulation.h"

#include <mutex>

namespace ringbrick {

/// A time in one of a trial's games.
struct GameMoment {
    int game = 0;
    std::int64_t tick = 0;

    auto operator<=>(const GameMoment&) const = default;
};

/// What went on in many games of one level, for advice to be drawn from. It holds sums and minima
/// of whole numbers, so the order of the games changes nothing, and the level bounds its size.
/// Bricks are numbered by BrickOrder.
struct PlayTally {
    /// Equal parts of the paddle's lane, from the left or from −180°.
    static constexpr int laneParts = 20;
    /// Along each side of the arena's bounds.
    static constexpr int cellsAcross = 16;
    /// A time without damage to a brick is dull from this length on.
    static constexpr int dullSeconds = 20;

    /// How often something happened, and where it did first.
    struct Count {
        int times = 0;
        GameMoment first;

        void add(GameMoment moment) { first = times++ == 0 ? moment : std::min(first, moment); }
        bool operator==(const Count&) const = default;
    };

    /// Of the games that were not lost.
    struct Endings {
        /// The time in which no more than some number of bricks were left.
        struct Tail {
            std::int64_t ticks = 0;
            Count dragged; ///< The games of which it was a third or more.

            bool operator==(const Tail&) const = default;
        };

        int games = 0;
        std::int64_t ticks = 0;
        std::vector<Tail> tails;                ///< For one brick, two, and so on.
        std::map<int, std::int64_t> brickTicks; ///< That each stood in the longest of those.

        bool operator==(const Endings&) const = default;
    };

    /// Of one brick's own item.
    struct Drops {
        Count missed;
        int caught = 0;
        int tooLate = 0; ///< Of the missed: the level was won while it fell.

        bool operator==(const Drops&) const = default;
    };

    /// Of each game's longest dull stretch, the hunt for its last bricks aside.
    struct Lulls {
        Count games;
        std::map<int, int> starts;  ///< Games, by whole seconds.
        std::map<int, int> lengths; ///< Likewise.
        std::map<int, std::int64_t> wallHits;
        /// How often the ball was seen in each, row by row.
        std::array<std::int64_t, std::size_t{cellsAcross} * cellsAcross> cells{};

        bool operator==(const Lulls&) const = default;
    };

    int games = 0;
    std::int64_t livesLost = 0;
    std::int64_t livesLostSquares = 0;
    Endings endings;
    /// By the part of the lane, and the brick that the ball came from; −1 if from none.
    std::map<std::pair<int, int>, Count> losses;
    std::map<int, Drops> drops;
    Lulls lulls;

    /// How far the true mean of the lives lost in a game may be from this one, 95 times in 100.
    double livesLostMargin() const;

    bool operator==(const PlayTally&) const = default;
};

/// Fills a PlayTally from games on any number of threads.
class TallyKeeper {
public:
    /// For Harness::lookOn. This must outlive what it returns.
    std::unique_ptr<Onlooker> lookOn(const Game& game);
    /// Once the games are over.
    const PlayTally& tally() const { return m_tally; }

private:
    class Scorer;

    std::mutex m_mutex;
    PlayTally m_tally;
};

/// The BallLost of the last tick, if that left no ball in play and so cost a life; or else null.
const Event* lifeLostIn(const Game& game);

} // namespace ringbrick
