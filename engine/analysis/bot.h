#pragma once

#include "engine/analysis/skill.h"
#include "engine/game/game.h"

namespace ringbrick {

/// Plays with a mouse and a button, as a person does. It is a Pilot, and may join a game at any
/// tick.
class Bot {
public:
    Bot(const Skill& skill, std::uint64_t seed) : m_skill(skill), m_random(seed) {}

    Input operator()(const Game& game);
    /// Plays the next tick, with `keepLives` as its input's, and the quiet ones after it, up to
    /// `mostTicks` in all. The game goes as it would tick by tick, but far faster.
    void playOn(Game& game, std::int64_t mostTicks, bool keepLives);

private:
    /// Where and when a ball is expected at the paddle.
    struct Arrival {
        int ball = -1;
        double time = 0;
        Vec2 point;
        double speed = 0;
        bool isCertain = false; ///< Or else it is only where the ball was last foreseen.
    };

    void think(const Game& game);
    void moveHand(const Game& game);
    /// Where its mouse is, but for the fidgeting that keeps a ghostly paddle there.
    double target(const Game& game) const;
    Arrival foresee(const Game& game, const PlayBall& ball) const;
    std::optional<double> itemWorthFetching(const Game& game, const Arrival& next) const;
    double placeFor(const Game& game, const Arrival& arrival);
    /// From the paddle's middle, up to `widest`.
    double bestOffset(const Game& game, const Arrival& arrival, double widest);
    /// In units of the paddle's position.
    double speed(const Game& game) const;
    double secondsBetween(const Game& game, double from, double to) const;
    void thinkAt(const Game& game, double delay);

    Skill m_skill;
    Random m_random;
    std::int64_t m_expectedTick = -1;
    std::int64_t m_thinkTick = 0;
    std::int64_t m_launchTick = 0;
    double m_goal = 0;
    double m_hand = 0; ///< Where its mouse is.
    Arrival m_planned;
    double m_plannedPlace = 0;
    double m_plannedWidth = 1;
};

} // namespace ringbrick
