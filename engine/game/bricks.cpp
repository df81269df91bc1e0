#include "engine/game/bricks.h"

namespace ringbrick {

Bricks::Bricks(const Level& level, std::span<const Kind> kinds)
{
    auto fixed = std::make_shared<Fixed>(Fixed{{kinds.begin(), kinds.end()}});
    const KindIndex index(kinds);
    const auto add = [&](const std::string& kindName, const std::string& drop) {
        const Kind& kind = index.at(kindName);
        if (kind.regenerates > 0 && !kind.indestructible)
            fixed->regenerating.push_back(static_cast<int>(m_states.size()));
        fixed->bricks.push_back({static_cast<int>(&kind - kinds.data()),
                                 drop.empty() ? std::nullopt : std::optional(itemNamed(drop))});
        m_states.push_back({kind.hits, kind.hidden});
    };
    for (const Block& block : level.blocks)
        add(block.kind, block.drop);
    for (const Ring& ring : level.rings) {
        for (int slot = 0; slot < ring.count; ++slot) {
            if (const auto brick = ring.brickAt(slot)) {
                add(brick->kind, brick->drop);
            } else {
                fixed->bricks.emplace_back();
                m_states.emplace_back();
            }
        }
    }
    m_fixed = std::move(fixed);
}

} // namespace ringbrick
