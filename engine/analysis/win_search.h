#pragma once

#include "engine/analysis/simulation.h"

#include <chrono>

namespace ringbrick {

/// Bots try to win one level with its own lives, a game at a time, until one does or they give up.
/// The same level always gets the same games.
///
/// A game does not count if a ball that the paddle had missed broke a brick behind it which the win
/// needs: the check calls that a flaw, and the two must agree.
class WinSearch {
public:
    static constexpr int mostGames = 100;
    /// Of play, in all. No game begins after that.
    static constexpr double mostSeconds = 10 * 3'600;

    /// A game that is stopped does not count, and is the next one again.
    void playNext(const Pack& pack, const Level& level, const StopToken& stop = {});

    bool isOver() const { return m_win || m_games >= mostGames || m_seconds >= mostSeconds; }
    int games() const { return m_games; }
    /// Whether a game was won in that way.
    bool wasWonByMiss() const { return m_wasWonByMiss; }
    /// Its one game is the win; replayOf() shows it as game 0.
    const std::optional<Trial>& win() const { return m_win; }

private:
    int m_games = 0;
    double m_seconds = 0;
    bool m_wasWonByMiss = false;
    std::optional<Trial> m_win;
};

/// Goes on with `searches`, one for each level of the pack, on all cores. `goesOn` is asked now and
/// then, on this thread, with the share that is over; the levels have their turns fairly until it
/// says no.
void findWins(const Pack& pack, std::span<WinSearch> searches,
              const std::function<bool(double)>& goesOn = {});

/// How long an export waits for the bots.
constexpr std::chrono::seconds patienceOfExport(5);

} // namespace ringbrick
