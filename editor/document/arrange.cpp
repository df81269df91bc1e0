#include "editor/document/arrange.h"

#include "editor/document/conform.h"
#include "editor/document/level_edits.h"

#include <numeric>

namespace ringbrick {
namespace {

/// Of the selected blocks, then of the selected rings.
std::vector<Bounds> boundsOfEach(const Document& document)
{
    std::vector<Bounds> each;
    for (const int index : document.selection().blocks)
        each.push_back(Selection{.blocks = {index}}.boundsIn(document.level()));
    for (const int index : document.selection().rings)
        each.push_back(Selection{.rings = {index}}.boundsIn(document.level()));
    return each;
}

/// `distances` are in the order of boundsOfEach().
void moveEach(Document& document, Axis axis, const std::vector<double>& distances)
{
    auto distance = distances.begin();
    const auto nextOffset = [&] {
        Vec2 offset;
        offset.*axis = tidied(*distance++);
        return offset;
    };
    changeBlocks(document, document.selection().blocks,
                 [&](Block& block) { shift(block, nextOffset()); });
    changeRings(document, document.selection().rings,
                [&](Ring& ring) { shift(ring, nextOffset(), document.level().arena); });
}

std::set<std::string> kindsIn(const Ring& ring)
{
    std::set<std::string> kinds;
    for (int slot = 0; slot < ring.count; ++slot) {
        if (const auto brick = ring.brickAt(slot))
            kinds.insert(brick->kind);
    }
    return kinds;
}

} // namespace

Vec2 selectionCenter(const Document& document)
{
    return document.selection().boundsIn(document.level()).center();
}

void transformSelection(Document& document, const Isometry& isometry)
{
    changeBlocks(document, document.selection().blocks,
                 [&](Block& block) { block = isometry.of(block); });
    changeRings(document, document.selection().rings,
                [&](Ring& ring) { ring = isometry.of(ring, document.level().arena); });
}

void alignSelection(Document& document, Axis axis, double share)
{
    const Level& level = document.level();
    const auto lineOf = [&](const Bounds& bounds) {
        return bounds.min.*axis + bounds.size().*axis * share;
    };
    const double line =
        lineOf(document.selection().size() == 1 ? level.arena.bounds()
                                                : document.selection().boundsIn(level));
    std::vector<double> distances;
    for (const Bounds& bounds : boundsOfEach(document))
        distances.push_back(line - lineOf(bounds));
    moveEach(document, axis, distances);
}

void distributeSelection(Document& document, Axis axis)
{
    const std::vector<Bounds> each = boundsOfEach(document);
    if (each.size() < 3)
        return;
    std::vector<int> order(each.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return each[index].center().*axis; });
    double edge = each[order.front()].min.*axis;
    double room = each[order.back()].max.*axis - edge;
    for (const Bounds& bounds : each)
        room -= bounds.size().*axis;
    std::vector<double> distances(each.size());
    for (const int index : order) {
        distances[index] = edge - each[index].min.*axis;
        edge += each[index].size().*axis + room / static_cast<double>(each.size() - 1);
    }
    moveEach(document, axis, distances);
}

void duplicateSelection(Document& document, Vec2 offset)
{
    addObjects(document, document.selection().copiedFrom(document.level()), offset);
}

void addRingOutside(Document& document, const std::string& kind)
{
    constexpr int moreSlots = 6;
    const Level& level = document.level();
    std::vector<int> bases = document.selection().rings;
    if (bases.empty() && !level.rings.empty())
        bases.push_back(static_cast<int>(level.rings.size()) - 1);
    std::ranges::stable_sort(bases, std::greater(),
                             [&](int index) { return level.rings[index].outer; });
    std::vector<Ring> rings;
    for (const int index : bases) {
        const Ring& base = level.rings[index];
        // Room for the ball between the two, so that they cannot pinch it.
        const double inner =
            tidied(base.outer + std::max(level.ballRadius() * 3, level.gridHeight() * 1.5));
        if (std::ranges::count(rings, base.center, &Ring::center) == 0)
            rings.push_back({inner, tidied(inner + base.outer - base.inner), base.count + moreSlots,
                             kind, base.center, base.phase, 0 - base.spin, base.gap});
    }
    document.setSelection({.rings = addRings(document, std::move(rings))});
}

void changeRingCounts(Document& document, int change)
{
    changeRings(document, document.selection().rings, [&](Ring& ring) { ring.count += change; });
}

Selection objectsOfSameKind(const Document& document, const std::string& fallback)
{
    const Level& level = document.level();
    std::set<std::string> kinds;
    for (const int index : document.selection().blocks)
        kinds.insert(level.blocks[index].kind);
    for (const int index : document.selection().rings)
        kinds.insert(level.rings[index].kind);
    if (kinds.empty())
        kinds.insert(fallback);

    Selection found = Selection::everythingIn(level);
    std::erase_if(found.blocks,
                  [&](int index) { return !kinds.contains(level.blocks[index].kind); });
    std::erase_if(found.rings, [&](int index) {
        return std::ranges::none_of(kindsIn(level.rings[index]),
                                    [&](const std::string& kind) { return kinds.contains(kind); });
    });
    return found.united(document.selection());
}

} // namespace ringbrick
