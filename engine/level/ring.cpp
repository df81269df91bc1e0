#include "engine/level/ring.h"

#include <cassert>
#include <utility>

namespace ringbrick {

RingShape Ring::shape(const Arena& arena) const
{
    return {center.value_or(arena.center()), inner, outer, count, phase, spin, gap};
}

std::optional<SlotBrick> Ring::brickAt(int slot) const
{
    const auto found = overrides.find(slot);
    std::optional<SlotBrick> brick = found == overrides.end() ? SlotBrick{} : found->second;
    if (brick && brick->kind.empty())
        brick->kind = kind;
    return brick;
}

void Ring::setBrick(int slot, std::optional<SlotBrick> brick)
{
    if (brick && brick->kind == kind)
        brick->kind.clear();
    if (brick == SlotBrick{})
        overrides.erase(slot);
    else
        overrides[slot] = std::move(brick);
}

int Ring::brickCount() const
{
    return count - static_cast<int>(std::ranges::count_if(
                       overrides, [](const auto& entry) { return !entry.second; }));
}

void Ring::resample(int newCount)
{
    assert(newCount > 0);
    const auto old = std::exchange(overrides, {});
    for (int slot = 0; slot < newCount; ++slot) {
        const auto found = old.find((2 * slot + 1) * count / (2 * newCount));
        if (found != old.end())
            setBrick(slot, found->second);
    }
    count = newCount;
}

} // namespace ringbrick
