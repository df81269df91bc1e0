#include "editor/document/duplicator.h"

#include "editor/document/arrange.h"
#include "editor/document/level_edits.h"
#include "engine/geometry/tidy.h"

namespace ringbrick {

namespace {

/// Points that go along, in order, with any move or turn of the objects.
std::vector<Vec2> landmarksOf(const Level& objects)
{
    std::vector<Vec2> marks;
    for (const Block& block : objects.blocks) {
        marks.push_back(block.center());
        for (const Vec2 point : block.points)
            marks.push_back(
                block.box().fromLocal({(point.x - 0.5) * block.w, (point.y - 0.5) * block.h}));
    }
    for (const Ring& ring : objects.rings) {
        const Vec2 center = ring.shape(objects.arena).center;
        marks.insert(marks.end(), {center, center + direction(ring.phase) * ring.outer});
    }
    return marks;
}

/// A box looks the same after half a turn, and one that stands on end is stored as upright.
double turnBetween(const Block& before, const Block& after)
{
    const bool isOnEnd = before.w != before.h && before.w == after.h && before.h == after.w;
    const double turn = wrapped180(2 * (after.angle - before.angle + (isOnEnd ? 90 : 0))) / 2;
    return turn == -90 ? 90 : turn;
}

struct Stride {
    Vec2 from;
    Vec2 to;
    double degrees = 0;
};

/// What was flipped or stretched is only taken to have moved.
Stride strideBetween(const Level& before, const Level& after)
{
    const std::vector<Vec2> old = landmarksOf(before);
    const std::vector<Vec2> now = landmarksOf(after);
    const auto centerOf = [](const Level& objects) {
        return Selection::everythingIn(objects).boundsIn(objects).center();
    };
    const Stride move{centerOf(before), centerOf(after)};
    if (old.size() != now.size())
        return move;
    const auto farthest =
        std::ranges::max_element(old, {}, [&](Vec2 mark) { return length(mark - old[0]); });
    const Vec2 arm = *farthest - old[0];
    const double degrees = tidied(arm) == Vec2{}
                               ? turnBetween(before.blocks[0], after.blocks[0])
                               : angleOf(now[farthest - old.begin()] - now[0]) - angleOf(arm);
    const bool isRigid = std::ranges::equal(old, now, [&](Vec2 was, Vec2 is) {
        return length(now[0] + rotated(was - old[0], direction(degrees)) - is) <=
               1e-6 * (1 + length(arm));
    });
    return isRigid ? Stride{old[0], now[0], std::round(wrapped180(degrees) * 1e5) / 1e5} : move;
}

} // namespace

Duplicator::Duplicator(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::selectionChanged, this, [this] { m_original.reset(); });
    connect(&document, &Document::levelSwitched, this, [this] { m_original.reset(); });
}

void Duplicator::duplicate()
{
    const Level& level = m_document.level();
    Level source = copyOf(m_document, m_document.selection());
    const Stride stride = m_original ? strideBetween(*m_original, source)
                                     : Stride{{}, {level.gridWidth() / 2, level.gridHeight()}};
    const Vec2 offset = tidied(stride.to - stride.from);
    addObjects(m_document, source, offset);
    if (stride.degrees != 0)
        transformSelection(m_document, {stride.to, false, stride.degrees});
    m_original = std::move(source);
}

} // namespace ringbrick
