#include "editor/tools/tool.h"

#include "editor/document/arrange.h"
#include "editor/document/pack_edits.h"
#include "engine/geometry/tidy.h"
#include "engine/level/groups.h"

namespace ringbrick {

const Kind& ToolContext::kind() const
{
    static const Kind standIn{"brick", {0xe5, 0x48, 0x4d}};
    const auto index = kindIndex();
    return index ? document.pack().kinds[*index] : standIn;
}

std::vector<std::string> ToolContext::kindNames() const
{
    std::vector<std::string> names = {kind().name};
    if (moreKinds.empty())
        return names;
    const KindIndex known(document.pack().kinds);
    for (const std::string& name : moreKinds) {
        if (known.find(name) && name != names.front())
            names.push_back(name);
    }
    return names;
}

std::optional<int> ToolContext::kindIndex() const
{
    const std::vector<Kind>& kinds = document.pack().kinds;
    if (kinds.empty())
        return std::nullopt;
    const auto chosen = std::ranges::find(kinds, kindName, &Kind::name);
    return chosen == kinds.end() ? 0 : static_cast<int>(chosen - kinds.begin());
}

std::string ToolContext::useKind() const
{
    if (document.pack().kinds.empty())
        addKind(document, kind());
    return kind().name;
}

bool ToolContext::isLocked(BrickRef brick) const
{
    return document.groups().isLocked(groupOf(level(), brick));
}

Placement ToolContext::placementOfSelection() const
{
    return document.selection().isEmpty() ? Placement()
                                          : shown().placementOf(document.selection().first());
}

bool ToolContext::isSelectionInOnePose() const
{
    if (document.groups().bodies().areStill())
        return true;
    const Placement first = placementOfSelection();
    const auto isAlike = [&](BrickRef brick) {
        const Placement other = shown().placementOf(brick);
        return tidied(other.origin - first.origin) == Vec2{} &&
               tidied(other.axis - first.axis) == Vec2{};
    };
    return std::ranges::all_of(document.selection().blocks,
                               [&](int index) { return isAlike({index}); }) &&
           std::ranges::all_of(document.selection().rings,
                               [&](int index) { return isAlike({index, 0}); });
}

Vec2 ToolContext::selectionPivot() const
{
    const Selection& selection = document.selection();
    const Vec2 drawn = selectionCenter(document);
    if (document.groups().bodies().areStill() || document.groups().carriedBy(selection).empty())
        return drawn;
    const Vec2 way = shown()
                         .placementOfGroup(document.groups().groupAround(selection))
                         .asDrawn(selection.boundsIn(shown()).center()) -
                     drawn;
    // In half cells, which keeps a flipped group on the grid.
    const Vec2 step = Vec2{level().gridWidth(), level().gridHeight()} / 2;
    return tidied(drawn +
                  Vec2{std::round(way.x / step.x) * step.x, std::round(way.y / step.y) * step.y});
}

Vec2 ToolContext::offsetFor(BrickRef grabbed, Vec2 way) const
{
    // A pivot that is moved along turns nothing of the move.
    const GroupNames carried = document.groups().carriedBy(document.selection());
    std::string name = groupOf(level(), grabbed);
    if (!carried.contains(name))
        return unrotated(way, shown().placementOf(grabbed).axis);
    while (carried.contains(name))
        name = level().groups.at(name).parent;
    return unrotated(way, shown().placementOfGroup(name).axis);
}

void Drag::update(const Pointer& pointer)
{
    m_isDragging = m_isDragging || isDrag(m_press, pointer);
    if (!m_isDragging)
        return;
    m_context.document.rewind();
    drag(pointer, pointer.position - m_press.position);
}

bool isDrag(const Pointer& press, const Pointer& now)
{
    constexpr double dragPixels = 4;
    return length(now.position - press.position) > dragPixels * now.pixel;
}

} // namespace ringbrick
