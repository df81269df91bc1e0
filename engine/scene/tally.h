#pragma once

#include "engine/game/game.h"

namespace ringbrick {

/// What the players count and tell of a game, beside its score. It only looks on, and can be taken
/// back to any tick.
class Tally {
public:
    struct Figures {
        int combo = 0; ///< Bricks broken since a ball last left the paddle.
        int bestCombo = 0;
        int bricksBroken = 0;
        int itemsCaught = 0;
        int livesLost = 0;

        bool operator==(const Figures&) const = default;
    };

    /// A combo that is worth showing.
    struct Combo {
        int count = 0;
        Color color;      ///< Hotter as it grows.
        double pulse = 0; ///< Falls from 1 to 0 after each brick.
    };

    struct Notice {
        enum class Type { Cleared, Arrived, Caught, ExtraLife };
        Type type = Type::Cleared;
        std::string name; ///< Of the group, or of the pack's own item.
        std::int64_t tick = 0;
    };

    struct NoticeLook {
        const char* name;
        Color color;
    };
    /// By the type of notice.
    static constexpr std::array<NoticeLook, 4> noticeLooks = {{{"cleared", {0x4c, 0xd0, 0x7d}},
                                                               {"arrived", {0xff, 0xd1, 0x4d}},
                                                               {"caught", {0x6c, 0xc4, 0xff}},
                                                               {"extraLife", {0xff, 0x8f, 0xc0}}}};
    static constexpr int leastShownCombo = 3;
    static constexpr int noticeTicks = 5 * ticksPerSecond / 2;

    /// Before its first tick.
    explicit Tally(const Game& game) : m_history{{.lives = game.lives()}} {}

    /// Call after each tick.
    void observe(const Game& game);
    /// Call after the game has gone back.
    void rewindTo(const Game& game);

    const Figures& figures() const { return m_history.back().figures; }
    std::optional<Combo> combo() const;
    /// Those to show now, oldest first: the latest of each type.
    std::vector<Notice> notices() const;

private:
    struct Entry {
        std::int64_t tick = 0;
        Figures figures;
        int lives = 0;
        std::int64_t lastBreakTick = 0;

        bool operator==(const Entry&) const = default;
    };

    void addNotices(const Game& game);

    std::vector<Entry> m_history; ///< Of the ticks that changed anything; never empty.
    std::vector<Notice> m_notices;
    std::int64_t m_now = 0;
    bool m_isOver = false;
};

/// The name of the group that was cleared, arrived or vanished; empty for other events.
std::string_view groupNamedBy(const Event& event, const Game& game);

} // namespace ringbrick
