#include "engine/analysis/bot_report.h"

#include "engine/game/frame_clock.h"

#include <bit>
#include <cmath>
#include <functional>
#include <limits>

namespace ringbrick {
namespace {

constexpr int keptBits = 10; ///< Of a clear time.
constexpr std::size_t lastFew = 3;
constexpr std::size_t mostMarked = 5;
constexpr double zSquared = 1.96 * 1.96;
/// A usual game's lives. Or a level whose games get stuck without a loss would seem the easiest.
constexpr int livesForGivingUp = 3;
/// Of one game, so that no sum of them overflows.
constexpr std::int64_t mostScore = 1'000'000'000;

double secondsOf(std::int64_t ticks)
{
    return static_cast<double>(ticks) / ticksPerSecond;
}

} // namespace

void BotReport::add(const BotGame& game)
{
    ++m_counts[static_cast<std::size_t>(game.outcome)];
    m_ticks += game.ticks;
    m_ballsLost += game.ballsLost;
    if (game.endless)
        m_endless.add(*game.endless);
    const bool cleared = game.outcome == Outcome::Cleared;
    if (cleared) {
        const int dropped = std::max(
            static_cast<int>(std::bit_width(static_cast<std::uint64_t>(game.ticks))) - keptBits, 0);
        addBucket(game.ticks >> dropped << dropped, {1, game.number});
    } else {
        addFailure(game.number);
    }

    std::vector<std::int64_t> delays = game.falls;
    for (const int brick : game.bystanders)
        delays.at(brick) = 0;
    std::array<std::int64_t, lastFew> latest{};
    std::ranges::partial_sort_copy(delays, latest, std::greater());
    const std::int64_t lastFrom =
        cleared ? std::max<std::int64_t>(latest.back(), 1) : game.ticks + 1;
    m_bricks.resize(game.falls.size());
    for (std::size_t brick = 0; brick < m_bricks.size(); ++brick) {
        const std::int64_t fall = game.falls[brick];
        m_bricks[brick].falls += fall;
        m_bricks[brick].timesFallen += fall <= game.ticks ? 1 : 0;
        m_bricks[brick].fallsWhenCleared += cleared ? fall : 0;
        m_bricks[brick].timesLast +=
            game.outcome != Outcome::Lost && delays[brick] >= lastFrom ? 1 : 0;
    }
}

void BotReport::add(const BotReport& other)
{
    for (std::size_t outcome = 0; outcome < m_counts.size(); ++outcome)
        m_counts[outcome] += other.m_counts[outcome];
    m_ticks += other.m_ticks;
    m_ballsLost += other.m_ballsLost;
    m_endless.add(other.m_endless);
    for (const auto& [ticks, bucket] : other.m_clearTicks)
        addBucket(ticks, bucket);
    if (other.m_failedGame)
        addFailure(*other.m_failedGame);
    m_bricks.resize(std::max(m_bricks.size(), other.m_bricks.size()));
    for (std::size_t brick = 0; brick < other.m_bricks.size(); ++brick) {
        m_bricks[brick].falls += other.m_bricks[brick].falls;
        m_bricks[brick].fallsWhenCleared += other.m_bricks[brick].fallsWhenCleared;
        m_bricks[brick].timesLast += other.m_bricks[brick].timesLast;
        m_bricks[brick].timesFallen += other.m_bricks[brick].timesFallen;
    }
}

void BotReport::EndlessTally::add(const EndlessGame& game)
{
    ++games;
    const std::int64_t cost = game.livesLost + (game.isWon ? 0 : livesForGivingUp);
    lost += cost;
    lostSquared += cost * cost;
    if (!game.isWon)
        return;
    ++wins;
    lostInWins += game.livesLost;
    scoreOfWins += std::min(game.score, mostScore);
    ++winsByNeed[game.livesNeeded];
    ++winsInRun[{game.livesNeededInRun, game.livesSpent}];
}

void BotReport::EndlessTally::add(const EndlessTally& other)
{
    games += other.games;
    wins += other.wins;
    lost += other.lost;
    lostSquared += other.lostSquared;
    lostInWins += other.lostInWins;
    scoreOfWins += other.scoreOfWins;
    for (const auto& [need, count] : other.winsByNeed)
        winsByNeed[need] += count;
    for (const auto& [lives, count] : other.winsInRun)
        winsInRun[lives] += count;
}

void BotReport::addBucket(std::int64_t ticks, Bucket bucket)
{
    Bucket& sum = m_clearTicks.try_emplace(ticks, Bucket{0, bucket.firstGame}).first->second;
    sum = {sum.games + bucket.games, std::min(sum.firstGame, bucket.firstGame)};
}

void BotReport::addFailure(int game)
{
    m_failedGame = std::min(m_failedGame.value_or(game), game);
}

double BotReport::clearRate() const
{
    return static_cast<double>(count(Outcome::Cleared)) / std::max(games(), 1);
}

std::pair<double, double> BotReport::clearRateRange() const
{
    const double total = games();
    const double middle = (count(Outcome::Cleared) + zSquared / 2) / (total + zSquared);
    const double half =
        std::sqrt(zSquared * (total * clearRate() * (1 - clearRate()) + zSquared / 4)) /
        (total + zSquared);
    return {std::clamp(middle - half, 0.0, clearRate()),
            std::clamp(middle + half, clearRate(), 1.0)};
}

double BotReport::givenUpRate() const
{
    return static_cast<double>(count(Outcome::Stuck) + count(Outcome::OutOfTime)) /
           std::max(games(), 1);
}

double BotReport::ballsLostPerGame() const
{
    return static_cast<double>(m_ballsLost) / std::max(games(), 1);
}

// It is a ratio of two sums, so its error is that of lost − value · won, over the wins. Counts are
// skewed, so the range is a score interval, as for a Poisson count with the spread that was seen.
// That also gives a range to a level that has cost no life yet.
std::optional<Difficulty> BotReport::difficulty() const
{
    if (m_endless.wins == 0)
        return std::nullopt;
    const double wins = m_endless.wins;
    const auto lost = static_cast<double>(m_endless.lost);
    const double value = lost / wins;
    const double squares = static_cast<double>(m_endless.lostSquared) -
                           2 * value * static_cast<double>(m_endless.lostInWins) +
                           value * value * wins;
    // A few games say little of their spread, so it leans to a Poisson count's.
    constexpr double leaningGames = 4;
    const double seen = lost > 0 ? std::max(squares, 0.0) / lost : 1;
    const double spread =
        (seen * m_endless.games + leaningGames) / (m_endless.games - 1 + leaningGames);
    const double middle = lost + zSquared * spread / 2;
    const double half = std::sqrt(zSquared * spread * (lost + zSquared * spread / 4));
    return Difficulty{value, std::clamp((middle - half) / wins, 0.0, value),
                      (middle + half) / wins};
}

double BotReport::clearRateWith(int lives) const
{
    int wins = 0;
    for (const auto& [need, count] : m_endless.winsByNeed)
        wins += need <= lives ? count : 0;
    return static_cast<double>(wins) / std::max(m_endless.games, 1);
}

std::map<std::pair<int, int>, double> BotReport::winsInRun() const
{
    std::map<std::pair<int, int>, double> shares;
    for (const auto& [lives, count] : m_endless.winsInRun)
        shares[lives] = static_cast<double>(count) / m_endless.games;
    return shares;
}

double BotReport::scorePerWin() const
{
    return static_cast<double>(m_endless.scoreOfWins) / std::max(m_endless.wins, 1);
}

double BotReport::simulatedSeconds() const
{
    return secondsOf(m_ticks);
}

const std::pair<const std::int64_t, BotReport::Bucket>* BotReport::bucketAt(double share) const
{
    int sofar = 0;
    for (const auto& entry : m_clearTicks) {
        sofar += entry.second.games;
        if (sofar >= share * count(Outcome::Cleared))
            return &entry;
    }
    return nullptr;
}

std::optional<double> BotReport::clearSeconds(double share) const
{
    const auto* entry = bucketAt(share);
    return entry ? std::optional(secondsOf(entry->first)) : std::nullopt;
}

std::optional<int> BotReport::clearedGame(double share) const
{
    const auto* entry = bucketAt(share);
    return entry ? std::optional(entry->second.firstGame) : std::nullopt;
}

std::vector<int> BotReport::histogram(int bins, double seconds) const
{
    std::vector<int> counts(bins);
    for (const auto& [ticks, bucket] : m_clearTicks)
        counts[static_cast<std::size_t>(std::min(secondsOf(ticks) / seconds * bins, bins - 1.0))] +=
            bucket.games;
    return counts;
}

std::vector<double> BotReport::fallSeconds() const
{
    const int cleared = count(Outcome::Cleared);
    std::vector<double> seconds;
    seconds.reserve(m_bricks.size());
    for (const BrickTally& brick : m_bricks) {
        const double mean = cleared > 0 ? secondsOf(brick.fallsWhenCleared) / cleared
                                        : secondsOf(brick.falls) / games();
        if (brick.timesFallen == 0)
            seconds.push_back(std::numeric_limits<double>::infinity());
        else
            seconds.push_back(brick.falls == 0 ? -1 : mean);
    }
    return seconds;
}

std::vector<int> BotReport::lastStanding() const
{
    std::vector<int> bricks;
    for (int brick = 0; brick < std::ssize(m_bricks); ++brick) {
        if (m_bricks[brick].timesLast > 0)
            bricks.push_back(brick);
    }
    const auto timesLast = [this](int brick) { return m_bricks[brick].timesLast; };
    std::ranges::stable_sort(bricks, std::greater(), timesLast);
    // Those that tie with the first all count; others only if they are at least half as often last.
    std::size_t kept = 0;
    while (kept < bricks.size() &&
           timesLast(bricks[kept]) * (kept < mostMarked ? 2 : 1) >= timesLast(bricks[0]))
        ++kept;
    bricks.resize(kept);
    return bricks;
}

} // namespace ringbrick
