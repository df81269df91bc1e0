#include "engine/level/fields.h"

#include "engine/level/field_makers.h"
#include <type_traits>

namespace ringbrick {
namespace {

using namespace fieldMakers;

constexpr Quantity extent{Unit::Length, limits::smallestLength, limits::largestLength};
constexpr Quantity arenaExtent{Unit::Length, limits::smallestArena, limits::largestLength};
constexpr Quantity speed{Unit::Speed, limits::lowestSpeed, limits::highestSpeed};

template <auto Chosen, auto Resolved>
constexpr NumberField<LevelSettings> derived(FieldText text, Quantity quantity)
{
    return {text,
            quantity,
            Presence::Derived,
            [](const LevelSettings& level) { return (level.*Resolved)(); },
            [](LevelSettings& level, double value) { level.chosen.*Chosen = value; },
            [](const LevelSettings& level) { return (level.chosen.*Chosen).has_value(); },
            [](LevelSettings& level) { (level.chosen.*Chosen).reset(); }};
}

using Settings = LevelSettings;
using Chosen = LevelSettings::Chosen;

constexpr std::array blockTable = {
    required<Block, &Block::x>(
        {"x", translatable("Field", "X"), translatable("Field", "The left edge, before rotation.")},
        coordinate),
    required<Block, &Block::y>(
        {"y", translatable("Field", "Y"), translatable("Field", "The top edge, before rotation.")},
        coordinate),
    required<Block, &Block::w>(
        {"w", translatable("Field", "Width"), translatable("Field", "The block's width.")}, extent),
    required<Block, &Block::h>(
        {"h", translatable("Field", "Height"), translatable("Field", "The block's height.")},
        extent),
    defaulted<Block, &Block::angle>(
        {"angle", translatable("Field", "Angle"),
         translatable("Field", "A clockwise turn about the block's centre.")},
        turn),
};

constexpr std::array ringTable = {
    required<Ring, &Ring::inner>(
        {"inner", translatable("Field", "Inner radius"),
         translatable("Field", "The radius of the hole; 0 makes pie slices.")},
        {Unit::Length, 0, limits::largestLength}),
    required<Ring, &Ring::outer>({"outer", translatable("Field", "Outer radius"),
                                  translatable("Field", "The radius of the outer edge.")},
                                 extent),
    required<Ring, &Ring::count>({"count", translatable("Field", "Count"),
                                  translatable("Field", "How many slots go round the ring.")},
                                 {Unit::Count, 1, limits::slotsInRing}),
    defaulted<Ring, &Ring::spin>(
        {"spin", translatable("Field", "Spin"),
         translatable("Field", "How fast the ring turns; above 0 is clockwise.")},
        {Unit::DegreesPerSecond, -limits::highestSpin, limits::highestSpin}),
    defaulted<Ring, &Ring::gap>({"gap", translatable("Field", "Gap"),
                                 translatable("Field", "The angle left open between two bricks.")},
                                {Unit::Degrees, 0, 360}),
    defaulted<Ring, &Ring::phase>(
        {"phase", translatable("Field", "Phase"),
         translatable("Field", "Where the first slot starts, clockwise from the right.")},
        turn),
};

constexpr std::array arenaTable = {
    required<Settings, &Settings::arena, &Arena::width>(
        {"width", translatable("Field", "Width"),
         translatable("Field", "The distance between the side walls.")},
        arenaExtent, ArenaShape::Rect),
    required<Settings, &Settings::arena, &Arena::height>(
        {"height", translatable("Field", "Height"),
         translatable("Field", "The distance from the top wall to the open bottom.")},
        arenaExtent, ArenaShape::Rect),
    required<Settings, &Settings::arena, &Arena::radius>(
        {"radius", translatable("Field", "Radius"),
         translatable("Field", "The distance from the centre to the rim.")},
        arenaExtent, ArenaShape::Circle),
};

constexpr std::array ballTable = {
    derived<&Chosen::ballRadius, &Settings::ballRadius>(
        {"radius", translatable("Field", "Radius"), translatable("Field", "The ball's radius.")},
        extent),
    derived<&Chosen::ballSpeed, &Settings::ballSpeed>(
        {"speed", translatable("Field", "Speed"),
         translatable("Field", "The ball's speed when served.")},
        speed),
};

constexpr std::array paddleTable = {
    derived<&Chosen::paddleWidth, &Settings::paddleWidth>(
        {"width", translatable("Field", "Width"),
         translatable("Field", "The paddle's length; along the rim in a round arena.")},
        extent),
    derived<&Chosen::paddleHeight, &Settings::paddleHeight>(
        {"height", translatable("Field", "Thickness"),
         translatable("Field", "The distance from the paddle's front to its back.")},
        extent),
    derived<&Chosen::paddleSpeed, &Settings::paddleSpeed>(
        {"speed", translatable("Field", "Key speed"),
         translatable("Field", "How fast the arrow keys move the paddle.")},
        speed),
};

constexpr std::array ruleTable = {
    defaulted<Settings, &Settings::lives>(
        {"lives", translatable("Field", "Lives"),
         translatable("Field", "How many balls the player may lose.")},
        {Unit::Count, 1, limits::lives}),
    derived<&Chosen::steering, &Settings::steering>(
        {"steering", translatable("Field", "Steering"),
         translatable("Field", "How far the paddle's very end turns a return.")},
        {Unit::Degrees, 0, 85}),
    defaulted<Settings, &Settings::speedUp>(
        {"speedUp", translatable("Field", "Speed-up"),
         translatable("Field", "Each return multiplies the ball's speed by this.")},
        {Unit::Factor, 1, 2}),
    defaulted<Settings, &Settings::speedCap>(
        {"speedCap", translatable("Field", "Speed cap"),
         translatable("Field", "The most that returns multiply the speed by.")},
        {Unit::Factor, 1, 10}),
    defaulted<Settings, &Settings::rimSpeed>(
        {"rimSpeed", translatable("Field", "Rim speed"),
         translatable("Field", "Speed at the rim over speed at the centre. Above 1 the ball slows "
                               "in the middle, below 1 "
                               "near the paddle.")},
        {Unit::Factor, 0.1, 10}, ArenaShape::Circle),
    derived<&Chosen::shallowAngle, &Settings::shallowAngle>(
        {"shallowAngle", translatable("Field", "Least angle"),
         translatable("Field", "Bounces keep this far from horizontal, or from circling in a round "
                               "arena; 0 is off.")},
        {Unit::Degrees, 0, 45}),
    defaulted<Settings, &Settings::dropChance>(
        {"dropChance", translatable("Field", "Drop chance"),
         translatable("Field", "The chance that a brick with no drop of its own gives an item.")},
        {Unit::Chance, 0, 1}),
};

constexpr std::array gridTable = {
    derived<&Chosen::gridWidth, &Settings::gridWidth>(
        {"width", translatable("Field", "Cell width"),
         translatable("Field", "From one column of the grid to the next.")},
        extent),
    derived<&Chosen::gridHeight, &Settings::gridHeight>(
        {"height", translatable("Field", "Cell height"),
         translatable("Field", "From one row of the grid to the next.")},
        extent),
    sinceVersion2(defaulted<Settings, &Settings::gridGap>(
        {"gap", translatable("Field", "Gap"),
         translatable("Field", "The space left between the blocks of neighbouring cells.")},
        {Unit::Length, 0, limits::largestLength})),
    sinceVersion2(defaulted<Settings, &Settings::gridStagger>(
        {"stagger", translatable("Field", "Stagger"),
         translatable("Field",
                      "The share of a cell by which every other row stands to the right.")},
        {Unit::Share, 0, 1})),
    sinceVersion2(defaulted<Settings, &Settings::gridOffsetX>(
        {"offsetX", translatable("Field", "Offset X"),
         translatable("Field", "How far the whole grid is moved to the right.")},
        coordinate)),
    sinceVersion2(defaulted<Settings, &Settings::gridOffsetY>(
        {"offsetY", translatable("Field", "Offset Y"),
         translatable("Field", "How far the whole grid is moved down.")},
        coordinate)),
};

constexpr std::array runTable = {
    sinceVersion2(defaulted<PackInfo, &PackInfo::runLives>(
        {"lives", translatable("Field", "Run's lives"),
         translatable("Field", "The lives that a run through the pack starts with; 0 takes those "
                               "of its first level.")},
        {Unit::Count, 0, limits::lives})),
    sinceVersion2(defaulted<PackInfo, &PackInfo::extraLifeEvery>(
        {"extraLifeEvery", translatable("Field", "Extra life at"),
         translatable("Field", "Each time that a run's score passes a multiple of this, it gains a "
                               "life; 0 is never.")},
        {Unit::Count, 0, 1'000'000'000})),
};

constexpr std::array<FieldGroup, 5> groupTable = {{
    {"arena", translatable("Field", "Arena"), arenaTable},
    {"ball", translatable("Field", "Ball"), ballTable},
    {"paddle", translatable("Field", "Paddle"), paddleTable},
    {"grid", translatable("Field", "Grid"), gridTable},
    {"", translatable("Field", "Rules"), ruleTable},
}};

constexpr std::array<Keyword<ArenaShape>, 2> shapeTable = {{
    {ArenaShape::Rect, "rect", translatable("Field", "Rect")},
    {ArenaShape::Circle, "circle", translatable("Field", "Round")},
}};

constexpr std::array<Keyword<BlockShape>, 3> blockShapeTable = {{
    {BlockShape::Box, "box"},
    {BlockShape::Round, "round"},
    {BlockShape::Polygon, "polygon"},
}};

constexpr std::array<Keyword<CollisionMethod>, 2> methodTable = {{
    {CollisionMethod::Exact, "exact", translatable("Field", "Exact")},
    {CollisionMethod::Stepped, "stepped", translatable("Field", "Stepped")},
}};

constexpr std::array<Keyword<Theme>, 7> themeTable = {{
    {Theme::Night, "night", translatable("Field", "Night")},
    {Theme::Neon, "neon", translatable("Field", "Neon")},
    {Theme::Retro, "retro", translatable("Field", "Retro")},
    {Theme::Blueprint, "blueprint", translatable("Field", "Blueprint")},
    {Theme::Paper, "paper", translatable("Field", "Paper")},
    {Theme::Ocean, "ocean", translatable("Field", "Ocean")},
    {Theme::Ember, "ember", translatable("Field", "Ember")},
}};

} // namespace

NumberFields<Block> blockFields()
{
    return blockTable;
}

NumberFields<Ring> ringFields()
{
    return ringTable;
}

std::span<const FieldGroup> levelGroups()
{
    return groupTable;
}

NumberFields<PackInfo> runFields()
{
    return runTable;
}

std::span<const Keyword<Theme>> themes()
{
    return themeTable;
}

Quantity coordinateQuantity()
{
    return coordinate;
}

Quantity itemSecondsQuantity()
{
    return {Unit::Seconds, 0, limits::itemSeconds};
}

Quantity dropWeightQuantity()
{
    return {Unit::Count, 0, 1'000};
}

std::span<const Keyword<ArenaShape>> arenaShapes()
{
    return shapeTable;
}

std::span<const Keyword<BlockShape>> blockShapes()
{
    return blockShapeTable;
}

std::span<const Keyword<CollisionMethod>> collisionMethods()
{
    return methodTable;
}

} // namespace ringbrick
