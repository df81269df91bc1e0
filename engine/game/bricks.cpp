#include "engine/game/bricks.h"

#include "engine/level/validation.h"

namespace ringbrick {

Bricks::Bricks(const Level& level, std::span<const Kind> kinds)
{
    auto fixed = std::make_shared<Fixed>(Fixed{{kinds.begin(), kinds.end()}});
    const KindIndex index(kinds);
    validateKinds(level, index);
    m_states.resize(BrickOrder(level).size());
    fixed->bricks.resize(m_states.size());
    forEachBrick(level, [&](const LevelBrick& brick) {
        const Kind& kind = index.at(brick.kind);
        if (kind.regenerates > 0 && !kind.indestructible)
            fixed->regenerating.push_back(brick.number);
        fixed->bricks[brick.number] = {static_cast<int>(&kind - kinds.data()),
                                       brick.drop.empty() ? std::nullopt
                                                          : std::optional(itemNamed(brick.drop))};
        m_states[brick.number] = {kind.hits, kind.hidden};
    });
    m_fixed = std::move(fixed);
}

} // namespace ringbrick
