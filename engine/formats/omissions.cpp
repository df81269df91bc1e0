#include "engine/formats/omissions.h"

#include "engine/formats/peers/code_book.h"
#include "engine/level/fields.h"
#include "engine/level/groups.h"
#include "engine/text/text.h"

namespace ringbrick {

namespace {

struct Capacity {
    bool plot = false;       ///< With the goal.
    bool behaviours = false; ///< All. A format with a code book has those of its game's bricks.
    bool items = false;
    bool face = false; ///< Themes, backdrops and the pictures of bricks.
    bool runRules = false;
};

constexpr Capacity everything{true, true, true, true, true};

/// A format that is not here holds none of it.
constexpr auto capacities = std::to_array<std::pair<std::string_view, Capacity>>({
    {"bricks", everything},
    {"html", everything},
    {"web", everything},
    {"json", everything},
    {"json-pack", everything},
    {"tmx", everything},
    {"tmj", everything},
    {"png", {.face = true}},
    {"svg", {.face = true}},
    // Their code books tell of each item that is dropped.
    {"lbreakout", {.items = true}},
    {"kbreakout", {.items = true}},
});

Capacity capacityOf(const Format& format)
{
    const auto row = std::ranges::find_if(
        capacities, [&](const auto& entry) { return entry.first == format.id; });
    return row == capacities.end() ? Capacity() : row->second;
}

void notePlot(const Level& level, Conversion& conversion)
{
    for (const auto& [name, group] : level.groups) {
        if (!group.after.empty())
            conversion.note(Message::tr(
                "a group's \"after\" is left out of the plot, so it is there from the start"));
        if (!group.until.empty())
            conversion.note(
                Message::tr("a group's \"until\" is left out of the plot, so it never vanishes"));
    }
    if (!level.goal.empty())
        conversion.note(Message::tr("a level's goal is left out"));
}

void noteKind(const Kind& kind, int bricks, const Format& format, Conversion& conversion)
{
    const Capacity capacity = capacityOf(format);
    if (!capacity.face && !kind.picture.empty())
        conversion.note(Message::tr("a brick's picture is left out"), bricks);
    if (capacity.behaviours)
        return;
    const Kind kept = format.codeBook ? format.codeBook().brickFor(kind).kind : Kind();
    for (const std::string_view key : newBehavioursLost(kind, kept))
        conversion.note(Message::tr("a brick's behaviour %1 is left out").arg(inQuotes(key)),
                        bricks);
}

} // namespace

void noteOmissions(const PackInfo& pack, const Format& format, Conversion& conversion)
{
    const Capacity capacity = capacityOf(format);
    if (!capacity.items && !pack.items.empty())
        conversion.note(Message::tr("the pack's own items are left out"));
    for (const NumberField<PackInfo>& field : runFields()) {
        if (!capacity.runRules && field.isStored(pack))
            conversion.note(
                Message::tr("the pack's rule %1 for a run is left out").arg(inQuotes(field.key)));
    }
}

void noteOmissions(const Pack& pack, const Level& level, const Format& format,
                   Conversion& conversion)
{
    const Capacity capacity = capacityOf(format);
    if (format.isStill)
        conversion.note(Message::tr("groups whose motion is left out"), motionCount(level.groups));
    if (!capacity.plot)
        notePlot(level, conversion);
    if (const Face face = level.face.over(pack.face); !capacity.face) {
        conversion.note(Message::tr("a level's theme is left out"), face.theme ? 1 : 0);
        conversion.note(Message::tr("a level's backdrop picture is left out"),
                        face.backdrop.empty() ? 0 : 1);
    }
    if (format.codeBook && !pack.items.empty()) {
        std::set<std::string> byChance = possibleDrops(level, pack.items);
        forEachBrick(level,
                     [&](const LevelBrick& brick) { byChance.erase(std::string(brick.drop)); });
        for (const std::string& name : byChance) {
            if (pack.items.contains(name) &&
                pack.items.at(name) != format.codeBook().playedAs(name))
                conversion.note(
                    Message::tr("the pack's own item %1, which comes only by chance, is left out")
                        .arg(inQuotes(name)));
        }
    }
    if (capacity.face && capacity.behaviours)
        return;
    std::map<std::string_view, int> counts;
    forEachBrick(level, [&](const LevelBrick& brick) { ++counts[brick.kind]; });
    for (const Kind& kind : pack.kinds) {
        if (const auto count = counts.find(kind.name); count != counts.end())
            noteKind(kind, count->second, format, conversion);
    }
}

} // namespace ringbrick
