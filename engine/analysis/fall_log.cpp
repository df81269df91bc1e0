#include "engine/analysis/fall_log.h"

#include "engine/analysis/needed_bricks.h"

namespace ringbrick {

FallLog::FallLog(const Game& game, const Level& level)
    : m_game(game), m_designedCount(BrickOrder(level).size()), m_bricks(game.world().brickCount()),
      m_turnsSeen(game.plot().turns().size())
{
    const Plot& plot = game.plot();
    for (int brick = 0; brick < std::ssize(m_bricks); ++brick) {
        const bool isToCome = game.bricks()[brick].entry == Bricks::Entry::Awaited;
        if ((!game.world().isSolid(brick) && !isToCome) ||
            game.bricks().kindOf(brick).indestructible)
            continue;
        m_bricks[brick].part = isNeededToWin(plot, brick) ? Part::Needed : Part::Bystander;
    }
}

void FallLog::noteTick()
{
    for (const Event& event : m_game.events()) {
        if (event.type == EventType::Break || event.type == EventType::Blasted)
            m_bricks[event.brick].fall = m_game.ticks();
        else if (event.type == EventType::Regrown || event.type == EventType::Grown)
            m_bricks[event.brick].fall.reset();
    }
    const Plot& plot = m_game.plot();
    for (const Plot::Turn turn : plot.turns().subspan(m_turnsSeen)) {
        if (turn.type != Plot::Turn::Type::Vanished)
            continue;
        for (const int brick : plot.bricksOf(turn.group)) {
            if (m_bricks[brick].part != Part::None && !m_bricks[brick].fall)
                m_bricks[brick] = {Part::Bystander, m_game.ticks()};
        }
    }
    m_turnsSeen = plot.turns().size();
}

void FallLog::writeTo(BotGame& result) const
{
    result.falls.assign(m_designedCount, 0);
    for (int brick = 0; brick < std::ssize(m_bricks); ++brick) {
        const auto& [part, fall] = m_bricks[brick];
        if (part == Part::None)
            continue;
        const int number = m_game.designedNumber(brick);
        result.falls.at(number) = fall.value_or(m_game.ticks() + 1);
        if (part == Part::Bystander || m_game.bricks()[brick].entry == Bricks::Entry::Awaited ||
            (!fall && m_game.phase() == Phase::Won))
            result.bystanders.push_back(number);
    }
}

} // namespace ringbrick
