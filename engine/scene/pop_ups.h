#pragma once

#include "engine/game/game.h"

#include <deque>

namespace ringbrick {

/// The points that were scored a moment ago, where they were scored. Gains that lie close together,
/// and those of a chain of blasts, add up in one number.
class PopUps {
public:
    struct PopUp {
        int number = 0;   ///< Stays as its points add up.
        double since = 0; ///< Its first gain.
        double time = 0;  ///< Its last.
        Vec2 position;
        std::int64_t points = 0;
    };

    /// That one stays after its last gain.
    static constexpr double seconds = 0.8;
    static constexpr std::size_t mostShown = 5;

    /// Call after each tick.
    void observe(const Game& game);
    void forgetAfter(double time);
    /// The newest first.
    std::vector<PopUp> shown() const;

private:
    void add(const Game& game, const Event& event);

    std::deque<PopUp> m_steps; ///< Each state that one has had, so that a rewind counts down.
    int m_count = 0;
};

} // namespace ringbrick
