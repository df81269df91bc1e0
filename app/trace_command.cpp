#include "app/command.h"

#include "engine/json/json_writer.h"
#include "engine/level/fields.h"
#include "engine/level/limits.h"
#include "engine/level/plot.h"
#include "engine/physics/trace.h"
#include "engine/text/text.h"

namespace ringbrick {
namespace {

constexpr double longestTrace = 86'400;
constexpr double highestFrameRate = 10'000;

QString requiredValue(const QCommandLineParser& line, const QString& option)
{
    if (line.values(option).isEmpty())
        throw UsageError(QString("--%1 is required").arg(option));
    return line.value(option);
}

double numberOption(const QCommandLineParser& line, const QString& option, double min, double max)
{
    const QString text = requiredValue(line, option);
    const auto number = parseNumber(text.toStdString());
    if (!number || *number < min || *number > max)
        throw UsageError(QString("--%1 takes a number from %2 to %3, not \"%4\"")
                             .arg(option)
                             .arg(min)
                             .arg(max)
                             .arg(text));
    return *number;
}

Vec2 pairOption(const QCommandLineParser& line, const QString& option)
{
    const QString text = requiredValue(line, option);
    const auto x = parseNumber(text.section(u',', 0, 0).toStdString());
    const auto y = parseNumber(text.section(u',', 1).toStdString());
    if (!x || !y)
        throw UsageError(QString("--%1 takes two numbers as X,Y, not \"%2\"").arg(option, text));
    return {*x, *y};
}

CollisionMethod chosenMethod(const QCommandLineParser& line, const Level& level)
{
    if (!line.isSet("collision"))
        return level.collision;
    const std::string name = line.value("collision").toStdString();
    for (const auto& method : collisionMethods()) {
        if (looselyEqual(name, method.key))
            return method.value;
    }
    if (looselyEqual(name, "naive"))
        return CollisionMethod::Naive;
    throw UsageError(QString("--collision takes exact, stepped or naive, not \"%1\"")
                         .arg(line.value("collision")));
}

std::string_view hitName(const Contact& contact)
{
    if (contact.crush)
        return "crush";
    if (contact.surface == Surface::Block)
        return "block";
    return contact.surface == Surface::Ring ? "ring" : "wall";
}

void printRow(double time, Vec2 position, Vec2 velocity, std::string_view hit)
{
    JsonWriter json =
        JsonWriter::object().number("t", time).number("x", position.x).number("y", position.y);
    printResult(json.number("vx", velocity.x).number("vy", velocity.y).text("hit", hit).oneLine());
}

World worldAtStart(const Pack& pack, const Level& level)
{
    World world(level, Boundary::Closed);
    const Plot plot(level, KindIndex(pack.kinds));
    for (int brick = 0; brick < world.brickCount(); ++brick) {
        if (plot.statusOf(plot.groupOf(brick)) != Plot::Status::Present)
            world.remove(brick);
    }
    return world;
}

int runTrace(const QCommandLineParser& line)
{
    TraceRequest request{pairOption(line, "from"), pairOption(line, "velocity"),
                         numberOption(line, "seconds", 0, longestTrace),
                         numberOption(line, "fps", 0.01, highestFrameRate)};
    const double speed = length(request.velocity);
    if (speed < limits::lowestSpeed || speed > limits::highestSpeed) {
        throw UsageError(QString("--velocity needs a speed from %1 to %2")
                             .arg(limits::lowestSpeed)
                             .arg(limits::highestSpeed, 0, 'f', 0));
    }
    const Pack pack = openPack(line.positionalArguments().at(0), line).pack;
    const Level& level = pack.levels[chosenLevel(line, pack)];
    if (!level.arena.contains(request.from))
        throw UsageError(QString("--from=%1 is outside the arena").arg(line.value("from")));
    request.method = chosenMethod(line, level);

    const Ball ball =
        trace(worldAtStart(pack, level), request, [](const Contact& contact, Vec2 velocity) {
            printRow(contact.time, contact.position, velocity, hitName(contact));
        });
    printRow(request.seconds, ball.positionAt(request.seconds), ball.velocity, "end");
    return Done;
}

} // namespace

Command traceCommand()
{
    return {
        .name = "trace",
        .arguments = "FILE",
        .summary = "Print one ball's path in the closed arena, a line of JSON per contact.",
        .fewestArguments = 1,
        .mostArguments = 1,
        .readsLevels = true,
        .options = {{"level", "The level, counted from 1.", "N"},
                    {"from", "Where the ball starts (required).", "X,Y"},
                    {"velocity", "Units a second (required).", "VX,VY"},
                    {"seconds", "How long it flies (required).", "S"},
                    {"fps", "Frames a second that the time is cut into; 60 by default.", "F", "60"},
                    {"collision", "exact, stepped or naive; by default the level's own.",
                     "METHOD"}},
        .run = runTrace};
}

} // namespace ringbrick
