#include "editor/document/motion_edits.h"

#include "editor/document/conform.h"
#include "editor/document/group_edits.h"
#include "editor/document/group_namer.h"
#include "editor/document/level_edits.h"
#include "engine/level/limits.h"

namespace ringbrick {

namespace {

/// As far towards the farther side as there is room, or else down.
Vec2 usualSlide(const Level& level, const Bounds& bounds)
{
    constexpr double roundShare = 0.6; // Of the width, which keeps clear of the paddle's lane.
    const Bounds arena = level.arena.bounds();
    const double half = arena.size().x / 2 * (level.arena.isRound() ? roundShare : 1);
    const double right = arena.center().x + half - bounds.max.x;
    const double left = bounds.min.x - (arena.center().x - half);
    const double step = level.gridWidth() / 2;
    const double room = std::floor(tidied(std::max(left, right) / step)) * step;
    if (room < level.gridWidth())
        return {0, tidied(2 * level.gridHeight())};
    return {tidied(right >= left ? room : -room), 0};
}

/// In whole seconds, at no more than half the ball's speed. Pauses are not counted.
double usualTravelTime(const Motion& motion, const LevelSettings& level)
{
    const double way =
        motion.type == MotionType::Path
            ? motion.pathLength() * (motion.closed ? 1 : 2)
            : std::numbers::pi * (std::abs(motion.radii.x) + std::abs(motion.radii.y));
    return std::clamp(std::ceil(tidied(2 * way / level.ballSpeed())), Motion().period,
                      limits::longestPeriod / 2);
}

bool hasUsualPace(const Motion& motion, const LevelSettings& level)
{
    return tidied(motion.period - motion.pausedSeconds()) == usualTravelTime(motion, level);
}

Motion straightPath(Vec2 way, const LevelSettings& level)
{
    Motion path{.points = {{}, {way}}, .ease = true};
    path.period = usualTravelTime(path, level);
    return path;
}

Motion usualMotion(MotionType type, const Level& level, const Bounds& bounds)
{
    const Vec2 center = tidied(bounds.center());
    const double reach = tidied(2 * level.gridHeight());
    switch (type) {
    case MotionType::Path:
        return straightPath(usualSlide(level, bounds), level);
    case MotionType::Orbit:
        // On the side of the arena's centre.
        return {.type = type,
                .radii = {reach, reach},
                .tilt = center.y <= level.arena.center().y ? -90.0 : 90.0};
    case MotionType::Spin:
        return {.type = type, .pivot = center, .spin = 45};
    case MotionType::Swing:
        return {
            .type = type, .pivot = tidied(Vec2{center.x, bounds.min.y - 2 * reach}), .angle = 30};
    }
    Q_UNREACHABLE();
}

/// Whether it is only blocks that are drawn on one spot, as a train's are.
bool isOneStack(const Document& document, const std::string& name)
{
    const std::vector<int>& own = document.groups().ownMembersOf(name).blocks;
    const auto placeOf = [&](int index) {
        const Block& block = document.level().blocks[index];
        return std::array{block.x, block.y, block.w, block.h, block.angle};
    };
    return !own.empty() && std::ssize(own) == document.groups().countOf(name) &&
           std::ranges::all_of(own,
                               [&](int index) { return placeOf(index) == placeOf(own.front()); });
}

void restack(Document& document, const std::string& name, int count)
{
    const std::vector<int> own = document.groups().ownMembersOf(name).blocks;
    changeBlocks(document, own, [](Block& block) { block.skip = 0; });
    if (count < std::ssize(own))
        removeObjects(document, {{own.begin() + count, own.end()}});
    else
        addBlocks(document, std::vector(count - own.size(), document.level().blocks[own.front()]));
    changeGroup(document, name, [count](Group& group) {
        group.motion.value().spread = tidied(360.0 / count);
        group.curve.reset();
    });
    document.setSelection(document.groups().membersOf(name));
}

void addCopiesAhead(Document& document, const std::string& name, int count)
{
    const Level original = copyOf(document, document.selection());
    Level copies{{.arena = original.arena}};
    GroupNamer namer(document.level().groups);
    for (int place = 1; place < count; ++place) {
        Level copy = original;
        double& phase = copy.groups.at(name).motion.value().phase;
        phase = tidied(wrapped360(phase + 360.0 * place / count));
        renameGroups(copy, namer);
        copies.groups.merge(copy.groups);
        std::ranges::move(copy.blocks, std::back_inserter(copies.blocks));
        std::ranges::move(copy.rings, std::back_inserter(copies.rings));
    }
    addObjects(document, std::move(copies), {}, Joining::Nothing);
    document.setSelection(document.groups().membersOf(name));
}

} // namespace

void giveMotion(Document& document, MotionType type)
{
    const std::string name = groupOfSelection(document);
    const Bounds drawn = document.groups().boundsOf(name);
    const Level& level = document.level();
    Motion motion = usualMotion(type, level,
                                drawn.isEmpty() ? Bounds::around(level.arena.center(), {}) : drawn);
    if (const Motion* before = selectedMotion(document)) {
        if (before->type == type)
            return;
        motion.phase = before->phase;
        // What makes a wave of a row would scatter it about a pivot.
        motion.spread = motion.turns() == before->turns() ? before->spread : 0;
        const bool wasTyped =
            before->turns() ? before->period != Motion().period : !hasUsualPace(*before, level);
        if (wasTyped && type != MotionType::Spin && before->type != MotionType::Spin)
            motion.period = before->period;
    }
    changeGroup(document, name, [&](Group& group) { group.motion = motion; });
}

void giveSlide(Document& document, Vec2 way)
{
    const Motion* before = selectedMotion(document);
    if (!before || before->type != MotionType::Path) {
        changeGroup(document, before ? groupSelection(document) : groupOfSelection(document),
                    [&](Group& group) { group.motion = straightPath(way, document.level()); });
        return;
    }
    changeMotion(document, [&](Motion& path) {
        const Motion old = path;
        setPause(path, std::nullopt, 0);
        path.points = {{}, {way}};
        path.closed = false;
        keepUsualPace(path, old, document.level());
    });
}

void removeMotion(Document& document)
{
    changeGroup(document, document.selection().group, [](Group& group) { group.motion.reset(); });
}

void changeMotion(Document& document, const std::function<void(Motion&)>& change)
{
    changeMotions(document, {document.selection().group}, change);
}

void makeWave(Document& document)
{
    const std::string name = groupOfSelection(document);
    const Vec2 size = document.groups().boundsOf(name).size();
    const double height = tidied(2 * document.level().gridHeight());
    const auto along = size.x >= size.y ? &Vec2::x : &Vec2::y;
    if (!selectedMotion(document))
        giveSlide(document, along == &Vec2::x ? Vec2{0, height} : Vec2{height, 0});
    // A wall's columns each move as one.
    const bool isInLine = isOneStack(document, name) || document.level().groups.at(name).curve;
    double count = 0;
    std::optional<double> last;
    changeBlocks(
        document, std::vector(document.groups().ownMembersOf(name).blocks), [&](Block& block) {
            const double place = tidied(block.center().*along);
            block.skip =
                std::exchange(last, place) == place && !isInLine ? -1 : std::max(block.skip, 0);
            count += block.skip + 1;
        });
    changeMotion(document,
                 [count](Motion& motion) { motion.spread = count > 1 ? tidied(360 / count) : 0; });
}

void fillWithCopies(Document& document, int count)
{
    const std::string name = document.selection().group;
    changeMotion(document, [&](Motion& motion) {
        if (motion.points.size() > 2 && !motion.closed) {
            const Motion open = motion;
            motion.closed = true;
            motion.ease = false; // It would bunch the train up.
            keepUsualPace(motion, open, document.level());
        }
    });
    if (isOneStack(document, name))
        restack(document, name, count);
    else
        addCopiesAhead(document, name, count);
}

void keepUsualPace(Motion& motion, const Motion& before, const LevelSettings& level)
{
    if (!motion.turns() && hasUsualPace(before, level))
        motion.period = tidied(usualTravelTime(motion, level) + motion.pausedSeconds());
}

void setPause(Motion& path, std::optional<int> point, double seconds)
{
    const double moving = path.period - path.pausedSeconds();
    for (int index = 0; index < std::ssize(path.points); ++index) {
        if (point.value_or(index) == index)
            path.points[index].pause = seconds;
    }
    path.period = tidied(moving + path.pausedSeconds());
}

void removeSelectedPoint(Document& document)
{
    Selection selection = document.selection();
    const int point = std::exchange(selection.point, std::nullopt).value();
    document.setSelection(std::move(selection));
    if (selectedMotion(document)->points.size() <= 2) {
        removeMotion(document);
        return;
    }
    changeMotion(document, [&](Motion& path) {
        const Motion before = path;
        setPause(path, point, 0);
        path.points.erase(path.points.begin() + point);
        keepUsualPace(path, before, document.level());
    });
}

} // namespace ringbrick
