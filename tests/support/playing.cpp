#include "tests/support/playing.h"

#include "tests/support/levels.h"

namespace ringbrick::test {

Game gameWithBall(const Level& level, Vec2 position, Vec2 heading, std::uint64_t seed)
{
    Game game(level, testKinds(), {.seed = seed, .endless = true});
    game.addBall(position, heading);
    return game;
}

std::optional<Event> playUntil(Game& game, EventType type, double seconds, const Input& input)
{
    for (int tick = 0; tick < seconds * ticksPerSecond; ++tick) {
        game.tick(input);
        const auto found = std::ranges::find(game.events(), type, &Event::type);
        if (found != game.events().end())
            return *found;
    }
    return std::nullopt;
}

Input followBall(const Game& game, double offset)
{
    if (game.balls().empty())
        return {.launch = true};
    const Ball& ball = firstBall(game);
    const FlyingDisc flight{ball.positionAt(game.time()), ball.velocity, game.world().ballRadius()};
    const Paddle& paddle = game.paddle();
    if (paddle.isRound())
        return {paddle.positionFor(
                    flight.at(exitFromCircle(flight, length(paddle.servePoint())).time)) +
                offset};
    return {flight.position.x + offset};
}

int countOf(const Game& game, EventType type)
{
    return static_cast<int>(std::ranges::count(game.events(), type, &Event::type));
}

const Ball& firstBall(const Game& game)
{
    return game.balls().front().flight;
}

} // namespace ringbrick::test
