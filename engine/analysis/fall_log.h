#pragma once

#include "engine/analysis/bot_report.h"
#include "engine/game/game.h"

namespace ringbrick {

/// Follows a game, and tells when each of its level's own bricks fell.
class FallLog {
public:
    /// `game` is at its start, and must outlive this.
    FallLog(const Game& game, const Level& level);

    /// After each tick that has events.
    void noteTick();
    /// Sets `falls` and `bystanders`.
    void writeTo(BotGame& result) const;

private:
    enum class Part : std::uint8_t {
        None, ///< A wall, an empty place, or gone from the start.
        Needed,
        Bystander,
    };
    struct Entry {
        Part part = Part::None;
        std::optional<std::int64_t> fall;
    };

    const Game& m_game;
    int m_designedCount;
    std::vector<Entry> m_bricks; ///< By the game's numbers.
    std::size_t m_turnsSeen;
};

} // namespace ringbrick
