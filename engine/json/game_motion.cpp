#include "engine/json/game_motion.h"

#include "engine/geometry/angle.h"
#include "engine/json/json_writer.h"
#include "engine/level/course.h"
#include "engine/level/motion_fields.h"
#include "engine/text/text.h"

namespace ringbrick {

namespace {

std::string gamePair(Vec2 pair)
{
    return JsonWriter::list().item(numberText(pair.x)).item(numberText(pair.y)).oneLine();
}

void addCourse(JsonWriter& json, const Motion& path, const GameSpace& space)
{
    const Course course(path);
    JsonWriter points = JsonWriter::list();
    for (const Vec2 point : course.line())
        points.item(gamePair(space.shifted(point)));
    JsonWriter keys = JsonWriter::list();
    for (const Course::Key key : course.keys())
        keys.item(gamePair({key.time, space.scaled(key.distance)}));
    json.member("points", points.oneLine()).member("keys", keys.oneLine()).flag("ease", path.ease);
}

std::string gameMotionJson(const Motion& motion, const GameSpace& space)
{
    // Only a spin's angle is a turn, which a flip reverses. The others' is a time.
    const auto radians = [&](double degrees) {
        return motion.type == MotionType::Spin ? space.turned(degrees) : degrees * radiansPerDegree;
    };
    JsonWriter json = JsonWriter::object().text("type", keywordOf(motion.type, motionTypes()));
    json.number("phase", radians(motion.phase))
        .number("spread", radians(motion.spread))
        .number("omega", radians(motion.rate()));
    if (motion.type == MotionType::Path)
        addCourse(json, motion, space);
    else if (motion.type == MotionType::Orbit)
        json.member("radii", gamePair(space.shifted(motion.radii)))
            .number("tilt", space.turned(motion.tilt));
    else
        json.member("pivot", gamePair(space.placed(motion.pivot)));
    if (motion.type == MotionType::Swing)
        json.number("angle", space.turned(motion.angle));
    return json.oneLine();
}

} // namespace

double GameSpace::turned(double degrees) const
{
    return (isFlipped ? -degrees : degrees) * radiansPerDegree;
}

double GameSpace::converted(double amount, Unit measure) const
{
    if (measure == Unit::Length || measure == Unit::Speed)
        return scaled(amount);
    const bool isAngle = measure == Unit::Degrees || measure == Unit::DegreesPerSecond;
    return isAngle ? amount * radiansPerDegree : amount;
}

std::string gameGroupsJson(const Groups& groups, const GameSpace& space)
{
    JsonWriter all = JsonWriter::object();
    for (const auto& [name, group] : groups) {
        JsonWriter json = JsonWriter::object().textIfAny("parent", group.parent);
        json.textIfAny("after", group.after).textIfAny("until", group.until);
        if (group.motion)
            json.member("motion", gameMotionJson(*group.motion, space));
        all.member(name, json.oneLine());
    }
    return all.takeLines();
}

} // namespace ringbrick
