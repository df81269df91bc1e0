#include "engine/json/group_reader.h"

#include "engine/level/curve_fields.h"
#include "engine/level/limits.h"
#include "engine/level/motion_fields.h"
#include "engine/physics/level_bodies.h"

namespace ringbrick {

namespace {

void readPath(ObjectReader& object, Motion& motion, PackTally& tally)
{
    const JsonValue points = readArray(object.require("points"), limits::pointsInPath,
                                       Message::tr("%1 points are more than the limit of %2"));
    if (points.size() < 2)
        points.fail(Message::tr("a path needs at least 2 points"));
    refuse(points, tally.addPathPoints(points.size()));
    for (const JsonValue point : points)
        motion.points.push_back({readPoint(point)});
    const auto pauses = object.find("pauses");
    if (!pauses)
        return;
    if (readArray(*pauses, limits::pointsInPath).size() != points.size())
        pauses->fail(Message::tr("expected a pause for each of the %1 points, not %2")
                         .arg(points.size(), pauses->size()));
    for (auto point = motion.points.begin(); const JsonValue pause : *pauses)
        (point++)->pause = readNumber(pause, pauseQuantity());
}

Motion readMotion(JsonValue value, PackTally& tally, Warnings& warnings)
{
    ObjectReader object(value, warnings);
    Motion motion{.type = readKeyword(object.require("type"), motionTypes())};
    const MotionFields& fields = fieldsOf(motion.type);
    if (motion.type == MotionType::Path) {
        readPath(object, motion, tally);
    } else {
        const Vec2 pair = readPoint(object.require(fields.pairKey));
        fields.pair[0].assign(motion, pair.x);
        fields.pair[1].assign(motion, pair.y);
    }
    object.read(fields.numbers, motion);
    object.read(fields.flags, motion);
    refuse(value, motionFault(motion));
    object.warnOfUnknownKeys();
    return motion;
}

Curve readCurve(JsonValue value, Warnings& warnings)
{
    ObjectReader object(value, warnings);
    Curve curve{.type = readKeyword(object.require("type"), curveTypes())};
    const CurveFields& fields = fieldsOf(curve.type);
    const JsonValue points = readArray(object.require("points"), limits::pointsInCurve,
                                       Message::tr("%1 points are more than the limit of %2"));
    if (curve.type == CurveType::Bezier && (points.size() < 4 || points.size() % 3 != 1))
        points.fail(Message::tr("expected 4 points, and 3 more for each further piece, not %1")
                        .arg(points.size()));
    if (curve.type != CurveType::Bezier && points.size() != fields.points)
        points.fail(Message::tr("expected %1 points, not %2").arg(fields.points, points.size()));
    for (const JsonValue point : points)
        curve.points.push_back(readPoint(point));
    for (const NumberFields<Curve> numbers : {fields.numbers, curvePlacing(), curveSizes()})
        object.read(numbers, curve);
    object.read(fields.flags, curve);
    if (const auto laying = object.find("laying"))
        curve.laying = readKeyword(*laying, layings());
    object.warnOfUnknownKeys();
    return curve;
}

} // namespace

GroupNameReader::GroupNameReader(const Groups& groups)
{
    for (const auto& [name, group] : groups)
        m_byLooseForm.emplace(looseForm(name), name);
}

std::string GroupNameReader::read(JsonValue value) const
{
    const std::string name = readText(value);
    if (trimmed(name).empty())
        return {};
    const auto [first, end] = m_byLooseForm.equal_range(looseForm(name));
    for (auto alike = first; alike != end; ++alike) {
        if (alike->second == name || std::next(first) == end)
            return alike->second;
    }
    if (m_byLooseForm.empty())
        value.fail(
            Message::tr("unknown group %1; the level has no \"groups\"").arg(inQuotes(name)));
    const auto nearest = std::ranges::min_element(
        m_byLooseForm, {}, [&](const auto& known) { return editDistance(known.second, name); });
    value.fail(Message::tr("unknown group %1; the nearest in \"groups\" is %2")
                   .arg(inQuotes(name), inQuotes(nearest->second)));
}

Groups blankGroupsIn(JsonValue value, PackTally& tally)
{
    refuse(value, tally.addGroups(readObject(value).size()));
    Groups groups;

    for (const JsonValue group : value) {
        refuse(group, groupNameFault(group.key()));
        groups.emplace(group.key(), Group());
    }
    return groups;
}

Groups readGroups(JsonValue value, const Arena& arena, PackTally& tally, Warnings& warnings)
{
    Groups groups = blankGroupsIn(value, tally);
    const GroupNameReader names(groups);
    for (const JsonValue each : value) {
        ObjectReader object(each, warnings);
        Group& group = groups.find(each.key())->second;
        if (const auto parent = object.find("parent"))
            group.parent = names.read(*parent);
        if (const auto after = object.find("after"))
            group.after = names.read(*after);
        if (const auto until = object.find("until"))
            group.until = names.read(*until);
        if (const auto motion = object.find("motion"))
            group.motion = readMotion(*motion, tally, warnings);
        if (const auto curve = object.find("curve"))
            group.curve = readCurve(*curve, warnings);
        object.read(groupFlags(), group);
        object.warnOfUnknownKeys();
    }
    for (const JsonValue group : value)
        refuse(group, nestingFault(groups, group.key()));
    Level bare;
    bare.groups = std::move(groups);
    const LevelBodies bodies(bare);
    for (const JsonValue group : value)
        refuse(group, speedFault(bodies.ofGroup(group.key()), arena));
    return std::move(bare.groups);
}

} // namespace ringbrick
