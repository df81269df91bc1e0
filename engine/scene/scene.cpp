#include "engine/scene/scene.h"

#include "engine/scene/themes.h"

namespace ringbrick {

std::optional<float> Scene::shareOf(double seconds, double time) const
{
    // Drawing lags up to a tick behind the game, whose bricks it shows.
    const double share = std::max(effectTime - time, 0.0) / seconds;
    return share < 1 ? std::optional(static_cast<float>(share)) : std::nullopt;
}

float Scene::darkness() const
{
    constexpr double fadeSeconds = 0.4;
    if (!game.modifiers().isDark)
        return 0;
    const double since = game.time() - effects.darkSince();
    const double left = 1.0 * game.ticksLeftOf(effectNamed("darkness")) / ticksPerSecond;
    return static_cast<float>(std::min({since < 0 ? left : since, left, fadeSeconds}) /
                              fadeSeconds);
}

Color colorInForce(const Game& game, Item effect)
{
    const int sort = game.has(effect) ? game.sortInForce(effect) : -1;
    return sort < 0 ? infoOf(effect).color : game.itemSet()[sort].color;
}

std::optional<Color> tintOf(const Game& game, Tint thing)
{
    constexpr int dimmestBall = 110;
    constexpr int palestBallOnPaper = 150;
    std::optional<Color> tint;
    for (const ItemInfo& info : effectTable) {
        if (info.tints == thing && game.has(info.item))
            tint = colorInForce(game, info.item);
    }
    if (!tint)
        return std::nullopt;
    if (thing != Tint::Ball)
        return lighter(*tint, 120);
    // Whatever colour a designer gives an item, the ball must stand out from the floor.
    if (styleOf(game.settings().face).isLight)
        return darker(*tint, lumaOf(*tint) > palestBallOnPaper ? 190 : 115);
    const Color bright = lighter(*tint, 135);
    return lumaOf(bright) < dimmestBall ? mixed(bright, sceneColors::ball, 45) : bright;
}

} // namespace ringbrick
