#include "engine/analysis/free_space.h"

namespace ringbrick {
namespace {

// Half diagonals of squares, in ball radii.
constexpr double coarseShare = 0.45; ///< Enough to show a brick as a barrier.
constexpr double fineShare = 0.015;  ///< Where two obstacles nearly leave a way between them.

/// The work is bounded by this, so a speck of a ball among large bricks is judged more loosely.
constexpr double baseSquares = 400'000;
constexpr double squaresPerObstacle = 150;

struct Square {
    Vec2 center;
    double half = 0;

    double reach() const { return half * std::numbers::sqrt2; }
    /// 0 and 1 are the upper quarters, 0 and 2 the left ones.
    Square quarter(int index) const
    {
        return {center + Vec2{index % 2 - 0.5, index < 2 ? -0.5 : 0.5} * half, half / 2};
    }
};

/// Some of a list that grows and shrinks like a stack as the search goes down and up.
struct Part {
    std::size_t first = 0;
    std::size_t end = 0;
};

/// Of one distance, on average, in tests of a box.
std::size_t costAmong(std::span<const Zone> zones)
{
    std::size_t cost = 0;
    for (const Zone& zone : zones) {
        const auto* brick = std::get_if<const BrickShape*>(&zone.shape);
        cost += brick ? (*brick)->cost() : 1;
    }
    return zones.empty() ? 1 : cost / zones.size();
}

class Search {
public:
    Search(const FreeSpace& space, std::span<const Zone> targets, SearchBudget& budget)
        : m_space(space), m_targets(targets), m_budget(budget), m_reached(targets.size()),
          m_squaresAllowed(baseSquares +
                           squaresPerObstacle * static_cast<double>(space.obstacles.size()))
    {
        double outline = 0;
        double thinnest = infinity;
        for (const Zone& zone : space.obstacles) {
            const auto* band = std::get_if<Band>(&zone.shape);
            outline +=
                band ? 12 * band->outer : 6 * std::get<const BrickShape*>(zone.shape)->reach();
            thinnest = std::min(
                thinnest, band ? infinity : std::get<const BrickShape*>(zone.shape)->thickness());
        }
        m_coarse = std::max(coarseShare * space.ballRadius, 4 * outline / m_squaresAllowed);
        if (m_coarse > space.ballRadius + thinnest / 2)
            budget.markCoarse();
        m_fine = m_coarse * fineShare / coarseShare;
        for (const std::vector<Zone>* zones : {&space.edges, &space.obstacles}) {
            for (const Zone& zone : *zones)
                m_near.push_back(&zone);
        }
    }

    std::vector<bool> run()
    {
        const Bounds& field = m_space.field;
        // Halving it gives just the coarse size, whatever the field's.
        Square root{field.center(), 0.7 * m_coarse};
        while (2 * root.half < std::max(field.size().x, field.size().y))
            root.half *= 2;
        const Part all{0, m_near.size()};
        m_nodes.emplace_back();
        divide(0, root, all);
        m_isHome.resize(m_nodes.size());
        if (const int region = regionAt(root, m_space.start); region != shut)
            m_isHome[region] = true;
        for (const Zone& zone : m_space.otherStarts)
            enter(0, root, zone);
        for (int target = 0; target < std::ssize(m_targets); ++target)
            m_wanted.push_back(target);
        std::vector<FreeSpace::Passage> untaken = m_space.passages;
        for (bool isFurther = true; isFurther && !m_budget.isSpent();) {
            touch(0, root, all, {0, m_wanted.size()});
            isFurther = false;
            std::erase_if(untaken, [&](const FreeSpace::Passage& passage) {
                if (m_reached[passage.target] && enter(0, root, passage.exit))
                    isFurther = true;
                return static_cast<bool>(m_reached[passage.target]);
            });
        }
        return m_budget.isSpent() ? std::vector<bool>(m_reached.size(), true) : m_reached;
    }

private:
    static constexpr int shut = -1;

    struct Node {
        int firstChild = 0;  ///< 0 for a leaf.
        int joinedTo = shut; ///< For an open leaf, another of its region, or itself.
    };

    /// Adds the obstacles that cut the square to the list; nothing if one holds it all.
    std::optional<Part> cutting(const Square& square, Part candidates)
    {
        const std::size_t first = m_near.size();
        for (std::size_t index = candidates.first; index < candidates.end; ++index) {
            const Zone* zone = m_near[index];
            m_budget.spend(m_obstacleCost);
            const double distance = zone->signedDistance(square.center);
            if (distance < -square.reach()) {
                m_near.resize(first);
                return std::nullopt;
            }
            if (distance < square.reach())
                m_near.push_back(zone);
        }
        return Part{first, m_near.size()};
    }

    bool needsDividing(const Square& square, Part part) const
    {
        const auto zones = std::span(m_near).subspan(part.first, part.end - part.first);
        // Edges come first in every list.
        if (zones.empty() || isEdge(zones.back()) || square.reach() <= m_fine ||
            static_cast<double>(m_nodes.size()) > m_squaresAllowed || m_budget.isSpent())
            return false;
        if (square.reach() > m_coarse)
            return true;
        const Vec2 firstWay = zones.size() > 1 ? zones.front()->outwardAt(square.center) : Vec2{};
        return std::ranges::any_of(zones, [&](const Zone* zone) {
            return isThin(*zone, square) ||
                   (zones.size() > 1 && dot(firstWay, zone->outwardAt(square.center)) < 0.7);
        });
    }

    /// Whether one obstacle alone may be a barrier too thin for a square of this size to show.
    static bool isThin(const Zone& zone, const Square& square)
    {
        if (const auto* band = std::get_if<Band>(&zone.shape))
            return 4 * square.reach() > band->outer - band->inner;
        const auto* brick = std::get_if<const BrickShape*>(&zone.shape);
        if (!brick || !(*brick)->curlsRound())
            return false;
        const Vec2 way = zone.outwardAt(square.center);
        return zone.signedDistance(square.center + way * (zone.margin + square.reach())) <
               zone.margin / 2;
    }

    bool isEdge(const Zone* zone) const
    {
        return std::ranges::any_of(m_space.edges,
                                   [zone](const Zone& edge) { return &edge == zone; });
    }

    void divide(int node, const Square& square, Part candidates)
    {
        const std::optional<Part> near = cutting(square, candidates);
        if (!near)
            return;
        if (needsDividing(square, *near)) {
            const int first = m_nodes[node].firstChild = static_cast<int>(m_nodes.size());
            m_nodes.resize(m_nodes.size() + 4);
            for (int index = 0; index < 4; ++index)
                divide(first + index, square.quarter(index), *near);
            join(first, first + 1, 1);
            join(first + 2, first + 3, 1);
            join(first, first + 2, 2);
            join(first + 1, first + 3, 2);
        } else {
            m_nodes[node].joinedTo = node;
        }
        m_near.resize(near->first);
    }

    int childOrSelf(int node, int index) const
    {
        return m_nodes[node].firstChild == 0 ? node : m_nodes[node].firstChild + index;
    }

    /// Joins the open leaves along the border of two squares; `step` is 1 for side by side, and 2
    /// for one above the other.
    void join(int first, int second, int step)
    {
        const auto isShut = [this](int node) {
            return m_nodes[node].firstChild == 0 && m_nodes[node].joinedTo == shut;
        };
        if (isShut(first) || isShut(second))
            return;
        if (m_nodes[first].firstChild == 0 && m_nodes[second].firstChild == 0) {
            const auto [low, high] = std::minmax({regionOf(first), regionOf(second)});
            m_nodes[high].joinedTo = low;
            return;
        }
        for (const int lane : {0, 3 - step})
            join(childOrSelf(first, lane + step), childOrSelf(second, lane), step);
    }

    int regionOf(int leaf)
    {
        while (leaf != shut && m_nodes[leaf].joinedTo != leaf) {
            int& next = m_nodes[leaf].joinedTo;
            leaf = next = next == shut ? shut : m_nodes[next].joinedTo;
        }
        return leaf;
    }

    int regionAt(Square square, Vec2 point)
    {
        int node = 0;
        while (m_nodes[node].firstChild != 0) {
            const int index =
                (point.x < square.center.x ? 0 : 1) + (point.y < square.center.y ? 0 : 2);
            node = childOrSelf(node, index);
            square = square.quarter(index);
        }
        return regionOf(node);
    }

    bool isHome(int leaf)
    {
        const int region = regionOf(leaf);
        return region != shut && m_isHome[region];
    }

    /// Lets the ball into every region that a zone may reach into, and says whether one was new.
    bool enter(int node, const Square& square, const Zone& zone)
    {
        const bool isLeaf = m_nodes[node].firstChild == 0;
        if (m_budget.isSpent() || (isLeaf && (regionOf(node) == shut || isHome(node))))
            return false;
        m_budget.spend(m_targetCost);
        if (zone.signedDistance(square.center) > square.reach())
            return false;
        if (isLeaf) {
            m_isHome[regionOf(node)] = true;
            return true;
        }
        bool isAnyNew = false;
        for (int index = 0; index < 4; ++index)
            isAnyNew = enter(childOrSelf(node, index), square.quarter(index), zone) || isAnyNew;
        return isAnyNew;
    }

    /// Goes on below a leaf, for as long as it takes to tell whether a target is touched.
    void touch(int node, const Square& square, Part candidates, Part wanted)
    {
        const bool isLeaf = m_nodes[node].firstChild == 0;
        if (m_budget.isSpent() || (isLeaf && !isHome(node)))
            return;
        m_budget.spend((wanted.end - wanted.first) * m_targetCost);
        const std::optional<Part> near = cutting(square, candidates);
        if (!near)
            return;
        const bool isClear = isLeaf && near->first == near->end;
        const bool isLast = isLeaf && square.reach() <= m_fine;
        const Bounds area = Bounds::around(square.center, {square.half, square.half});
        const std::size_t first = m_wanted.size();
        for (std::size_t index = wanted.first; index < wanted.end; ++index) {
            const int target = m_wanted[index];
            if (m_reached[target])
                continue;
            const auto* brick = std::get_if<const BrickShape*>(&m_targets[target].shape);
            const double distance = isClear && brick && area.contains((*brick)->center())
                                        ? 0
                                        : m_targets[target].signedDistance(square.center);
            if (distance > square.reach())
                continue;
            if (isLast || (isClear && distance <= square.half))
                m_reached[target] = true;
            else
                m_wanted.push_back(target);
        }
        const Part left{first, m_wanted.size()};
        for (int index = 0; index < 4 && left.first < left.end; ++index)
            touch(childOrSelf(node, index), square.quarter(index), *near, left);
        m_wanted.resize(first);
        m_near.resize(near->first);
    }

    const FreeSpace& m_space;
    std::span<const Zone> m_targets;
    SearchBudget& m_budget;
    std::vector<bool> m_reached;
    double m_squaresAllowed;
    std::size_t m_obstacleCost = costAmong(m_space.obstacles);
    std::size_t m_targetCost = costAmong(m_targets);
    double m_coarse = 0;
    double m_fine = 0;
    std::vector<bool> m_isHome; ///< By region: whether the ball can be there.
    std::vector<Node> m_nodes;
    std::vector<const Zone*> m_near;
    std::vector<int> m_wanted;
};

} // namespace

double Zone::signedDistance(Vec2 point) const
{
    if (const auto* brick = std::get_if<const BrickShape*>(&shape))
        return (*brick)->signedDistance(point) - margin;
    if (const auto* band = std::get_if<Band>(&shape))
        return band->signedDistance(point) - margin;
    if (const auto* range = std::get_if<Range>(&shape))
        return range->signedDistance(point) - margin;
    const auto& side = std::get<HalfPlane>(shape);
    return dot(side.normal, point) - side.offset - margin;
}

Vec2 Zone::outwardAt(Vec2 point) const
{
    if (const auto* brick = std::get_if<const BrickShape*>(&shape))
        return normalized(point - (*brick)->nearestPoint(point), {});
    if (const auto* band = std::get_if<Band>(&shape))
        return normalized(point - band->center) *
               (2 * length(point - band->center) < band->inner + band->outer ? -1 : 1);
    return std::get<HalfPlane>(shape).normal;
}

std::vector<bool> FreeSpace::reached(std::span<const Zone> targets, SearchBudget& budget) const
{
    return Search(*this, targets, budget).run();
}

} // namespace ringbrick
