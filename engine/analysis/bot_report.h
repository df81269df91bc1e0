#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace ringbrick {

enum class Outcome {
    Cleared,
    Lost,
    Stuck,     ///< No brick was damaged for five minutes.
    OutOfTime, ///< Still going after an hour, and ten seconds for each hit in the level.
};

/// How a game went when it was played to its end with endless lives.
struct EndlessGame {
    bool isWon = false;
    int livesLost = 0;
    int livesNeeded = 1; ///< The fewest with which it would have come so far.
    // For a run, whose lives for the score depend on the levels before. These leave them out.
    int livesNeededInRun = 1;
    int livesSpent = 0; ///< Those lost, less those that items gave.
    std::int64_t score = 0;
};

/// The lives that a win costs: all that were lost, over the games won.
struct Difficulty {
    double value = 0;
    // The range that holds the true value 95 times in 100.
    double low = 0;
    double high = 0;
};

struct BotGame {
    int number = 0; ///< Among the games of one seed.
    Outcome outcome = Outcome::Cleared;
    std::int64_t ticks = 0;
    int ballsLost = 0; ///< Each cost a life.
    /// For each of the level's bricks, the tick at which it fell for good, or vanished; `ticks` + 1
    /// if it still stood or had yet to appear, and 0 if it never could fall.
    std::vector<std::int64_t> falls;
    /// Bricks that did not hold the game up, however late they fell: no win needed them, they
    /// vanished, or they never came.
    std::vector<int> bystanders;
    std::optional<EndlessGame> endless;
};

/// What many games of one level came to. It holds whole numbers only, so that the order in which
/// games are added changes nothing, and its size does not grow with their number.
class BotReport {
public:
    void add(const BotGame& game);
    void add(const BotReport& other);

    int games() const { return m_counts[0] + m_counts[1] + m_counts[2] + m_counts[3]; }
    int count(Outcome outcome) const { return m_counts[static_cast<std::size_t>(outcome)]; }
    double clearRate() const;
    /// The Wilson interval, which holds the true rate 95 times in 100.
    std::pair<double, double> clearRateRange() const;
    /// The share of games that got stuck or ran out of time.
    double givenUpRate() const;
    double ballsLostPerGame() const;
    double simulatedSeconds() const;

    // Of the games as they went with endless lives, so the level's own lives change none of these.
    int gamesPlayedOn() const { return m_endless.games; }
    /// Nothing if none was won.
    std::optional<Difficulty> difficulty() const;
    /// What clearRate() would be with that many.
    double clearRateWith(int lives) const;
    /// The share of all games for each `livesNeededInRun` and `livesSpent` among those won.
    std::map<std::pair<int, int>, double> winsInRun() const;
    double scorePerWin() const;

    // Of the cleared games, to 0.2%; nothing when there are none.
    /// The time within which that share of them ended.
    std::optional<double> clearSeconds(double share) const;
    /// The number of a game that took that time.
    std::optional<int> clearedGame(double share) const;
    /// How many ended in each of `bins` equal stretches up to `seconds`.
    std::vector<int> histogram(int bins, double seconds) const;
    /// The first that was not cleared.
    std::optional<int> failedGame() const { return m_failedGame; }

    /// For each brick, the mean time of its fall in the cleared games, or else in all, where one
    /// that stood falls at the end. Infinite for one that never fell, and below 0 for one that
    /// cannot.
    std::vector<double> fallSeconds() const;
    /// The few bricks that were most often among the last three, or left when the game dragged on.
    std::vector<int> lastStanding() const;

    bool operator==(const BotReport&) const = default;

private:
    struct Bucket {
        int games = 0;
        int firstGame = 0;

        bool operator==(const Bucket&) const = default;
    };

    struct BrickTally {
        std::int64_t fallsWhenCleared = 0;
        std::int64_t falls = 0;
        int timesLast = 0;
        int timesFallen = 0;

        bool operator==(const BrickTally&) const = default;
    };

    struct EndlessTally {
        int games = 0;
        int wins = 0;
        std::int64_t lost = 0;
        std::int64_t lostSquared = 0;
        std::int64_t lostInWins = 0;
        std::int64_t scoreOfWins = 0;
        std::map<int, int> winsByNeed;
        std::map<std::pair<int, int>, int> winsInRun;

        void add(const EndlessGame& game);
        void add(const EndlessTally& other);
        bool operator==(const EndlessTally&) const = default;
    };

    void addBucket(std::int64_t ticks, Bucket bucket);
    void addFailure(int game);
    const std::pair<const std::int64_t, Bucket>* bucketAt(double share) const;

    std::array<int, 4> m_counts{};
    std::int64_t m_ticks = 0;
    std::int64_t m_ballsLost = 0;
    std::map<std::int64_t, Bucket> m_clearTicks;
    std::optional<int> m_failedGame;
    std::vector<BrickTally> m_bricks;
    EndlessTally m_endless;
};

} // namespace ringbrick
