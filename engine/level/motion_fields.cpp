#include "engine/level/motion_fields.h"

#include "engine/level/field_makers.h"
#include <array>

namespace ringbrick {

namespace {

using namespace fieldMakers;

constexpr auto periodField = required<Motion, &Motion::period>(
    {"period", translatable("Field", "Period"),
     translatable("Field", "The seconds until the motion repeats, with any pauses.")},
    {Unit::Seconds, limits::shortestPeriod, limits::longestPeriod});
constexpr auto phaseField = defaulted<Motion, &Motion::phase>(
    {"phase", translatable("Field", "Phase"),
     translatable("Field", "How far into the motion the level starts; 360° is all of it.")},
    turn);
constexpr auto spreadField = defaulted<Motion, &Motion::spread>(
    {"spread", translatable("Field", "Spread"),
     translatable("Field", "How far each block is ahead of the one before. It turns a row into a "
                           "wave, and a stack into a train.")},
    turn);

constexpr std::array pathNumbers = {periodField, phaseField, spreadField};
constexpr std::array orbitNumbers = {
    defaulted<Motion, &Motion::tilt>(
        {"tilt", translatable("Field", "Tilt"),
         translatable("Field", "A clockwise turn of the orbit about its start.")},
        turn),
    periodField, phaseField, spreadField};
constexpr std::array spinNumbers = {
    required<Motion, &Motion::spin>(
        {"spin", translatable("Field", "Spin"),
         translatable("Field", "How fast the group turns; above 0 is clockwise.")},
        {Unit::DegreesPerSecond, -limits::highestSpin, limits::highestSpin}),
    phaseField, spreadField};
constexpr std::array swingNumbers = {
    required<Motion, &Motion::angle>(
        {"angle", translatable("Field", "Angle"),
         translatable("Field", "How far it swings to each side; above 0 it starts clockwise.")},
        turn),
    periodField, phaseField, spreadField};

constexpr std::array radiiPair = {
    required<Motion, &Motion::radii, &Vec2::x>(
        {"rx", translatable("Field", "Radius X"),
         translatable("Field", "From the orbit's centre to its start.")},
        coordinate),
    required<Motion, &Motion::radii, &Vec2::y>(
        {"ry", translatable("Field", "Radius Y"),
         translatable("Field", "The other radius; below 0 goes round the other way.")},
        coordinate)};
constexpr const char* pivotHelp = translatable("Field", "The point that the group turns about.");
constexpr std::array pivotPair = {
    required<Motion, &Motion::pivot, &Vec2::x>({"x", translatable("Field", "Pivot X"), pivotHelp},
                                               coordinate),
    required<Motion, &Motion::pivot, &Vec2::y>({"y", translatable("Field", "Pivot Y"), pivotHelp},
                                               coordinate)};

constexpr std::array<Flag<Motion>, 3> pathFlags = {{
    {{"closed", translatable("Field", "Closed"),
      translatable("Field", "Goes round, instead of there and back.")},
     &Motion::closed},
    {{"ease", translatable("Field", "Ease"),
      translatable("Field", "Slows to each stop, and starts gently.")},
     &Motion::ease},
    {{"smooth", translatable("Field", "Smooth"),
      translatable("Field", "Follows a curve through the points.")},
     &Motion::smooth},
}};

constexpr std::array<Flag<Group>, 2> groupFlagTable = {{
    {{"locked", translatable("Field", "Locked"),
      translatable("Field", "The editor's tools leave its bricks alone.")},
     &Group::locked},
    {{"hiddenInEditor", translatable("Field", "Hidden"),
      translatable("Field", "The editor does not show its bricks. They still play.")},
     &Group::hiddenInEditor},
}};

constexpr std::array<Keyword<MotionType>, 4> motionTypeTable = {{
    {MotionType::Path, "path", translatable("Field", "Slide")},
    {MotionType::Orbit, "orbit", translatable("Field", "Orbit")},
    {MotionType::Spin, "spin", translatable("Field", "Spin")},
    {MotionType::Swing, "swing", translatable("Field", "Swing")},
}};

/// In the order of MotionType.
constexpr std::array<MotionFields, 4> motionFieldTable = {{
    {"", {}, pathNumbers, pathFlags},
    {"radii", radiiPair, orbitNumbers},
    {"pivot", pivotPair, spinNumbers},
    {"pivot", pivotPair, swingNumbers},
}};

} // namespace

std::span<const Keyword<MotionType>> motionTypes()
{
    return motionTypeTable;
}

const MotionFields& fieldsOf(MotionType type)
{
    return motionFieldTable.at(static_cast<std::size_t>(type));
}

std::span<const Flag<Group>> groupFlags()
{
    return groupFlagTable;
}

Quantity skipQuantity()
{
    return {Unit::Count, -1, limits::skippedPlaces};
}

Quantity pauseQuantity()
{
    return {Unit::Seconds, 0, limits::longestPeriod};
}

} // namespace ringbrick
