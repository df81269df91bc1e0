#include "editor/tools/aim_path.h"

#include "editor/tools/play_start.h"
#include "engine/game/game.h"

namespace ringbrick {
namespace {

/// Ends the path where the ball is now.
std::vector<Vec2> withPosition(std::vector<Vec2> path, const Game& game)
{
    if (!game.balls().empty())
        path.push_back(game.balls().front().flight.positionAt(game.time()));
    return path;
}

} // namespace

std::vector<Vec2> aimPath(const ToolContext& context)
{
    constexpr std::size_t bounces = 8;
    constexpr double longestSeconds = 9; // Short of when bounces get a random turn.
    if (!context.aim)
        return {};
    const Pack& pack = context.document.pack();
    const Level level = PlayStart::shownIn(context).appliedTo(context.level(), pack.kinds);
    Game game(pack, level, {.endless = true});
    game.addBall(context.aim->from, context.aim->heading);
    std::vector<Vec2> path = {context.aim->from};
    while (!game.balls().empty() && game.time() < longestSeconds) {
        game.tick({});
        for (const Event& event : game.events()) {
            // Items could bring a second ball, or change this one by chance.
            if (event.type == EventType::ItemCaught)
                return withPosition(path, game);
            const bool ofBall = event.type <= EventType::BallLost ||
                                event.type == EventType::PortalIn ||
                                event.type == EventType::PortalOut;
            if (ofBall && event.position != path.back())
                path.push_back(event.position);
            if (path.size() > bounces)
                return path;
        }
    }
    return withPosition(path, game);
}

} // namespace ringbrick
