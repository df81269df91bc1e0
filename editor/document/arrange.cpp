#include "editor/document/arrange.h"

#include "editor/document/conform.h"
#include "editor/document/level_edits.h"

#include <numeric>

namespace ringbrick {
namespace {

/// What is aligned or spaced as one.
struct Piece {
    Selection objects;
    Bounds bounds;
};

/// The selection's loose objects, and its outermost whole groups.
std::vector<Piece> piecesOf(const Document& document)
{
    const Level& level = document.level();
    const GroupNames carried = document.groups().carriedBy(document.selection());
    std::vector<Piece> pieces;
    const auto add = [&](const Selection& objects) {
        if (!objects.isEmpty())
            pieces.push_back({objects, objects.boundsIn(level)});
    };
    for (const int index : document.selection().blocks) {
        if (!carried.contains(level.blocks[index].group))
            add({.blocks = {index}});
    }
    for (const int index : document.selection().rings) {
        if (!carried.contains(level.rings[index].group))
            add({.rings = {index}});
    }
    for (const std::string& name : carried) {
        if (!carried.contains(level.groups.at(name).parent))
            add(document.groups().membersOf(name));
    }
    return pieces;
}

void moveEach(Document& document, const std::vector<Piece>& pieces, Axis axis,
              const std::vector<double>& distances)
{
    std::map<int, Vec2> ofBlocks;
    std::map<int, Vec2> ofRings;
    std::map<std::string, Vec2> ofGroups;
    for (auto distance = distances.begin(); const auto& [objects, bounds] : pieces) {
        Vec2 offset;
        offset.*axis = tidied(*distance++);
        for (const int index : objects.blocks)
            ofBlocks[index] = offset;
        for (const int index : objects.rings)
            ofRings[index] = offset;
        for (const std::string& name :
             objects.group.empty() ? GroupNames() : document.groups().familyOf(objects.group))
            ofGroups[name] = offset;
    }
    changeBlocks(
        document, document.selection().blocks,
        [next = ofBlocks.begin()](Block& block) mutable { shift(block, (next++)->second); });
    changeRings(document, document.selection().rings,
                [&document, next = ofRings.begin()](Ring& ring) mutable {
                    shift(ring, (next++)->second, document.level().arena);
                });
    changeSettings(document, [&](LevelSettings& settings) {
        for (const auto& [name, offset] : ofGroups)
            shift(settings.groups.at(name), offset);
    });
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
    transformObjects(document, document.selection(), isometry);
}

void alignSelection(Document& document, Axis axis, double share)
{
    const Level& level = document.level();
    const auto lineOf = [&](const Bounds& bounds) {
        return bounds.min.*axis + bounds.size().*axis * share;
    };
    const std::vector<Piece> pieces = piecesOf(document);
    const double line =
        lineOf(pieces.size() == 1 ? level.arena.bounds() : document.selection().boundsIn(level));
    std::vector<double> distances;
    distances.reserve(pieces.size());
    for (const Piece& piece : pieces)
        distances.push_back(line - lineOf(piece.bounds));
    moveEach(document, pieces, axis, distances);
}

void distributeSelection(Document& document, Axis axis)
{
    const std::vector<Piece> each = piecesOf(document);
    if (each.size() < 3)
        return;
    std::vector<int> order(each.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](int index) { return each[index].bounds.center().*axis; });
    double edge = each[order.front()].bounds.min.*axis;
    double room = each[order.back()].bounds.max.*axis - edge;
    for (const Piece& piece : each)
        room -= piece.bounds.size().*axis;
    std::vector<double> distances(each.size());
    for (const int index : order) {
        distances[index] = edge - each[index].bounds.min.*axis;
        edge += each[index].bounds.size().*axis + room / static_cast<double>(each.size() - 1);
    }
    moveEach(document, each, axis, distances);
}

void centerSelection(Document& document, bool alsoDown)
{
    const Vec2 way = document.level().arena.center() - selectionCenter(document);
    moveObjects(document, document.selection(), tidied({way.x, alsoDown ? way.y : 0}));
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
            rings.push_back({inner,
                             tidied(inner + base.outer - base.inner),
                             base.count + moreSlots,
                             kind,
                             base.center,
                             base.phase,
                             0 - base.spin,
                             base.gap,
                             {},
                             {},
                             base.group});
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
