#include "editor/tools/link_arrows.h"

namespace ringbrick {
namespace {

// Past these, the arrows would hide the level and slow the canvas.
constexpr std::size_t mostArrows = 200;
constexpr std::size_t mostTails = 4;
constexpr std::size_t mostAnchors = 100;
/// Blocks whose centres are within this many half diagonals of each other stand together.
constexpr double joinedShare = 2.5;

/// Places on the group's objects, as they are shown.
std::vector<Vec2> anchorsOf(const ToolContext& context, const std::string& name, Vec2 towards)
{
    const PosedLevel shown = context.shown();
    const Selection members = context.document.groups().membersOf(name);
    std::vector<Vec2> anchors;
    for (std::size_t index = 0; index < members.blocks.size();
         index += 1 + members.blocks.size() / mostAnchors)
        anchors.push_back(shown.box(members.blocks[index]).center);
    for (const int index : members.rings) {
        const RingShape ring = shown.ring(index);
        anchors.push_back(ring.center + normalized(towards - ring.center, direction(-30)) *
                                            ((ring.inner + ring.outer) / 2));
    }
    return anchors;
}

Vec2 nearestOf(std::span<const Vec2> points, Vec2 to, double beyond = 0)
{
    return *std::ranges::min_element(
        points, {}, [=](Vec2 point) { return std::abs(length(point - to) - beyond); });
}

/// The runs of points that are each within `reach` of the next; all as one if there are too many.
std::vector<std::vector<Vec2>> clustersOf(std::vector<Vec2> points, double reach)
{
    std::vector<std::vector<Vec2>> clusters;
    for (auto first = points.begin(); first != points.end();) {
        auto end = first + 1;
        for (auto known = first; known != end; ++known)
            end = std::partition(end, points.end(),
                                 [&](Vec2 point) { return length(point - *known) <= reach; });
        clusters.emplace_back(std::exchange(first, end), end);
        if (clusters.size() > mostTails)
            return {points};
    }
    return clusters;
}

Vec2 middleOf(const ToolContext& context, const std::string& name)
{
    return context.shown().placementOfGroup(name).of(
        context.document.groups().boundsOf(name).center());
}

} // namespace

std::vector<LinkArrow> linkArrows(const ToolContext& context, double pixel)
{
    constexpr double readablePixels = 90;
    const GroupIndex& index = context.document.groups();
    std::vector<LinkArrow> arrows;
    for (const auto& [name, group] : context.level().groups) {
        for (const Link link : {Link::Vanishes, Link::Arrives}) {
            const std::string& trigger = group.*memberFor(link);
            if (index.countOf(trigger) == 0 || index.countOf(name) == 0 ||
                index.isHidden(trigger) || index.isHidden(name) ||
                context.document.stage().cleared.contains(trigger) || arrows.size() >= mostArrows)
                continue;
            const Vec2 middle = middleOf(context, name);
            const Selection members = index.membersOf(trigger);
            const Box first =
                members.blocks.empty() ? Box() : context.shown().box(members.blocks[0]);
            std::vector<Vec2> tails;
            for (const std::vector<Vec2>& cluster :
                 clustersOf(anchorsOf(context, trigger, middle), joinedShare * length(first.half)))
                tails.push_back(nearestOf(cluster, middle, 2 * readablePixels * pixel));
            for (const Vec2& tail : tails) {
                const Vec2 head =
                    nearestOf(anchorsOf(context, name, tail), tail, readablePixels * pixel);
                arrows.push_back({trigger, name, link, bowBetween(tail, head, link, pixel),
                                  &tail == tails.data()});
            }
        }
    }
    return arrows;
}

std::vector<Vec2> bowBetween(Vec2 from, Vec2 to, Link link, double pixel)
{
    constexpr int pieces = 24;
    const Vec2 aside = perpendicular(normalized(to - from));
    // Up or down, never left or right, so that mirrored links have mirrored arrows.
    const Vec2 bulge = aside * std::copysign(std::max(length(to - from) / 7, 16 * pixel),
                                             link == Link::Vanishes ? -aside.y : aside.y);
    std::vector<Vec2> line;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double share = static_cast<double>(piece) / pieces;
        line.push_back(from + (to - from) * share + bulge * (4 * share * (1 - share)));
    }
    return line;
}

std::optional<LinkArrow> linkArrowAt(const ToolContext& context, const Pointer& pointer)
{
    constexpr double reachPixels = 6;
    for (LinkArrow& arrow : linkArrows(context, pointer.pixel)) {
        const auto passes = [&](Vec2 from, Vec2 to) {
            const Box piece{(from + to) / 2, {length(to - from) / 2, 0}, normalized(to - from)};
            return length(piece.nearestPoint(pointer.position) - pointer.position) <
                   reachPixels * pointer.pixel;
        };
        if (std::ranges::adjacent_find(arrow.line, passes) != arrow.line.end())
            return std::move(arrow);
    }
    return std::nullopt;
}

} // namespace ringbrick
