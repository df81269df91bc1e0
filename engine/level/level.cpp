#include "engine/level/level.h"

namespace ringbrick {

double LevelSettings::ballRadius() const
{
    return chosen.ballRadius.value_or(arena.isRound() ? arena.radius / 40
                                                      : arena.shorterSide() / 75);
}

double LevelSettings::ballSpeed() const
{
    return chosen.ballSpeed.value_or(arena.isRound() ? arena.radius : arena.height * 2 / 3);
}

double LevelSettings::paddleWidth() const
{
    return chosen.paddleWidth.value_or(arena.isRound() ? arena.radius / 2 : arena.width * 3 / 25);
}

double LevelSettings::paddleHeight() const
{
    return chosen.paddleHeight.value_or(arena.shorterSide() / 50);
}

double LevelSettings::paddleSpeed() const
{
    return chosen.paddleSpeed.value_or(arena.isRound() ? arena.radius * 4 : arena.width);
}

double LevelSettings::steering() const
{
    return chosen.steering.value_or(arena.isRound() ? 0.95 / radiansPerDegree : 60);
}

double LevelSettings::shallowAngle() const
{
    constexpr double fifthAlongRadius = 11.536959032815489; // asin(1/5)
    return chosen.shallowAngle.value_or(arena.isRound() ? fifthAlongRadius : 10);
}

double LevelSettings::gridWidth() const
{
    return chosen.gridWidth.value_or(arena.bounds().size().x / 16);
}

double LevelSettings::gridHeight() const
{
    return chosen.gridHeight.value_or(arena.bounds().size().x / 40);
}

bool LevelSettings::drawsUsualItemsAlike() const
{
    return dropChance > 0 &&
           std::ranges::all_of(dropWeights, [](const auto& entry) { return entry.second == 0; });
}

int Level::brickCount() const
{
    int count = static_cast<int>(blocks.size());
    for (const Ring& ring : rings)
        count += ring.brickCount();
    return count;
}

} // namespace ringbrick
