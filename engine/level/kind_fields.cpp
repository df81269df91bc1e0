#include "engine/level/field_makers.h"

namespace ringbrick {

namespace {

using namespace fieldMakers;

constexpr std::array kindTable = {
    defaulted<Kind, &Kind::hits>({"hits", translatable("Field", "Hits"),
                                  translatable("Field", "How many hits break the brick.")},
                                 {Unit::Count, 1, 1'000'000}),
    defaulted<Kind, &Kind::score>({"score", translatable("Field", "Score"),
                                   translatable("Field", "Points for breaking the brick.")},
                                  {Unit::Count, 0, 1'000'000'000}),
    defaulted<Kind, &Kind::regenerates>(
        {"regenerates", translatable("Field", "Regenerates"),
         translatable("Field", "Seconds per hit regained; 0 is never.")},
        {Unit::Seconds, 0, 86'400}),
    sinceVersion2(defaulted<Kind, &Kind::healsTo>(
        {"healsTo", translatable("Field", "Heals to"),
         translatable(
             "Field",
             "The most hits that it regenerates to, if that is more than it starts with.")},
        {Unit::Count, 0, 1'000'000})),
    sinceVersion2(defaulted<Kind, &Kind::blastReach>(
        {"blastReach", translatable("Field", "Blast reach"),
         translatable("Field", "How far its explosion reaches, in thicknesses of the brick.")},
        {Unit::Factor, 0.01, 100})),
    sinceVersion2(defaulted<Kind, &Kind::bumper>(
        {"bumper", translatable("Field", "Bumper"),
         translatable(
             "Field",
             "The ball leaves it this many times as fast, and then slows again; 1 is off.")},
        {Unit::Factor, 1, 4})),
};

constexpr std::array<FlagField, 9> flagTable = {{
    {{"indestructible", translatable("Field", "Indestructible"),
      translatable("Field", "Never breaks, and need not be cleared.")},
     &Kind::indestructible},
    {{"explosive", translatable("Field", "Explosive"),
      translatable("Field", "Takes its neighbours with it.")},
     &Kind::explosive},
    {{"hidden", translatable("Field", "Hidden"), translatable("Field", "Unseen until first hit.")},
     &Kind::hidden},
    {{"staysBroken", translatable("Field", "Stays broken"),
      translatable("Field", "Regenerates only while it stands.")},
     &Kind::staysBroken},
    sinceVersion2(FlagField{
        {"optional", translatable("Field", "Optional"),
         translatable("Field", "Breaks and scores, but neither a win nor a group waits for it.")},
        &Kind::optional}),
    sinceVersion2(FlagField{{"soft", translatable("Field", "Soft wall"),
                             translatable("Field", "Indestructible, except to a piercing ball.")},
                            &Kind::soft}),
    sinceVersion2(FlagField{{"scatters", translatable("Field", "Scatters"),
                             translatable("Field", "Sends the ball off in a random direction.")},
                            &Kind::scatters}),
    sinceVersion2(FlagField{
        {"grows", translatable("Field", "Grows"),
         translatable("Field", "As it breaks, plain bricks grow in the empty places around it.")},
        &Kind::grows}),
    sinceVersion2(
        FlagField{{"portal", translatable("Field", "Portal"),
                   translatable("Field", "The ball comes out of the other brick of the pair. Those "
                                         "of a kind pair up in their order.")},
                  &Kind::portal}),
}};

} // namespace

NumberFields<Kind> kindFields()
{
    return kindTable;
}

std::span<const FlagField> kindFlags()
{
    return flagTable;
}

bool hasBehaviour(const Kind& kind)
{
    return std::ranges::any_of(flagTable,
                               [&](const FlagField& flag) { return kind.*flag.member; }) ||
           std::ranges::any_of(kindTable, [&](const auto& field) {
               return field.key != "score" && field.isStored(kind);
           });
}

} // namespace ringbrick
