#include "engine/game/bricks.h"

#include "engine/level/portals.h"
#include "engine/level/validation.h"

namespace ringbrick {

namespace {

void addForms(std::vector<Kind>& forms, Kind designed)
{
    designed.indestructible = designed.isWall();
    Kind plain{.name = designed.name,
               .color = designed.color,
               .score = designed.score,
               .optional = !designed.isNeeded(),
               .blastReach = designed.blastReach,
               .picture = designed.picture};
    forms.push_back(std::move(designed));
    forms.push_back(plain);
    plain.explosive = true;
    forms.push_back(std::move(plain));
}

} // namespace

Bricks::Bricks(const Level& level, std::span<const Kind> kinds, ItemSet items)
{
    auto fixed = std::make_shared<Fixed>(Fixed{std::move(items)});
    const KindIndex index(kinds);
    validateKinds(level, index);
    m_states.resize(BrickOrder(level).size());
    fixed->bricks.resize(m_states.size());
    std::vector<int> firstForms(kinds.size(), -1);
    forEachBrick(level, [&](const LevelBrick& brick) {
        const Kind& kind = index.at(brick.kind);
        int& firstForm = firstForms[&kind - kinds.data()];
        if (firstForm < 0) {
            firstForm = static_cast<int>(fixed->kinds.size());
            addForms(fixed->kinds, kind);
        }
        if (kind.regenerates > 0 && !kind.isWall())
            fixed->regenerating.push_back(brick.number);
        fixed->bricks[brick.number] = {
            firstForm,
            brick.drop.empty() ? std::nullopt : std::optional(fixed->items.sortOf(brick.drop))};
        m_states[brick.number] = {kind.hits, kind.hidden};
    });
    if (std::ranges::any_of(fixed->kinds, &Kind::portal))
        fixed->partners = portalPartners(level, index);
    m_fixed = std::move(fixed);
}

} // namespace ringbrick
