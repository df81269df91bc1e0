#include "engine/formats/peers/code_book.h"

#include "engine/level/fields.h"
#include "engine/level/items.h"
#include "engine/text/text.h"

namespace ringbrick {
namespace {

std::string keptCode(const Properties& properties, const std::string& format)
{
    const auto found = properties.find(format);
    const auto* text =
        found == properties.end() ? nullptr : std::get_if<std::string>(&found->second);
    return text ? *text : std::string();
}

/// 0 when they play alike, as far as release 1 goes.
double behaviourDistance(const Kind& first, const Kind& second)
{
    if (first.isWall() != second.isWall())
        return 1e9;
    const auto differs = [&](bool Kind::* flag, double weight) {
        return first.*flag == second.*flag ? 0 : weight;
    };
    if (first.isWall())
        return differs(&Kind::hidden, 1);
    return differs(&Kind::explosive, 1e8) + differs(&Kind::hidden, 1e7) +
           std::abs(first.hits - second.hits) +
           ((first.regenerates > 0) != (second.regenerates > 0) ? 0.7 : 0) +
           (first.regenerates > 0 ? differs(&Kind::staysBroken, 0.1) : 0);
}

/// To gain a behaviour is worse than to lose one.
double newBehaviourDistance(const Kind& kind, const Kind& played)
{
    return static_cast<double>(newBehavioursLost(kind, played).size()) +
           1.5 * static_cast<double>(newBehavioursLost(played, kind).size());
}

} // namespace

std::vector<std::string_view> newBehavioursLost(const Kind& kind, const Kind& kept)
{
    std::vector<std::string_view> keys;
    for (const FlagField& flag : kindFlags()) {
        if (flag.sinceVersion > 1 && kind.*flag.member && !(kept.*flag.member))
            keys.push_back(flag.key);
    }
    for (const NumberField<Kind>& field : kindFields()) {
        if (field.sinceVersion > 1 && field.isStored(kind) &&
            field.value(kind) != field.value(kept))
            keys.push_back(field.key);
    }
    return keys;
}

const CodeBook::Brick* CodeBook::findBrick(char code) const
{
    const auto brick = std::ranges::find(bricks, code, &Brick::code);
    return brick == bricks.end() ? nullptr : &*brick;
}

const CodeBook::Item* CodeBook::findItem(std::string_view code) const
{
    const auto item = std::ranges::find(items, code, &Item::code);
    return item == items.end() ? nullptr : &*item;
}

const CodeBook::Item* CodeBook::itemDropping(std::string_view usualDrop) const
{
    const auto item = std::ranges::find(items, usualDrop, &Item::usualDrop);
    return item == items.end() ? nullptr : &*item;
}

std::string CodeBook::dropOf(const std::string& code) const
{
    const Item* item = findItem(code);
    return item && !item->usualDrop.empty() ? item->usualDrop : format + ':' + code;
}

std::optional<OwnItem> CodeBook::playedAs(std::string_view drop) const
{
    const bool hasCode = drop.starts_with(format + ':');
    if (const Item* item = hasCode ? findItem(drop.substr(format.size() + 1)) : itemDropping(drop))
        return item->played;
    return hasCode ? unknownItem : std::nullopt;
}

const CodeBook::Brick* CodeBook::keptBrick(const Kind& kind) const
{
    const std::string kept = keptCode(kind.properties, format);
    return kept.size() == 1 ? findBrick(kept[0]) : nullptr;
}

const CodeBook::Brick& CodeBook::brickFor(const Kind& kind) const
{
    const Brick* kept = keptBrick(kind);
    const auto rank = [&](const Brick& brick) {
        // What release 1 imported has nothing new, and must go back out as it came.
        const bool isOldImport = &brick == kept && newBehavioursLost(kind, {}).empty();
        return std::tuple(behaviourDistance(kind, brick.kind),
                          isOldImport ? 0 : newBehaviourDistance(kind, brick.kind), &brick != kept,
                          colorDistance(kind.color, brick.kind.color));
    };
    return *std::ranges::min_element(bricks, {}, rank);
}

char CodeBook::codeFor(const Kind& kind, int count, Conversion& conversion) const
{
    const Brick& best = brickFor(kind);
    const bool isRetuned = &best == keptBrick(kind) && (kind.score != best.kind.score ||
                                                        kind.regenerates != best.kind.regenerates);
    if (isRetuned || behaviourDistance(kind, best.kind) > 0)
        conversion.note(
            Message::tr("a brick of the kind %1 becomes the nearest that the game has, %2")
                .arg(inQuotes(kind.name), inQuotes(best.kind.name)),
            count);
    else if (kind.color != best.kind.color)
        conversion.note(Message::tr("a brick takes the nearest of the game's colours"), count);
    return best.code;
}

std::string CodeBook::ownItemCode(const ItemSort& item, Conversion& conversion) const
{
    const Item& nearest = *std::ranges::min_element(items, {}, [&](const Item& each) {
        return std::pair(each.played.effect != item.effect,
                         std::abs(ItemSort::of({}, each.played).amount - item.amount));
    });
    const Item* twin =
        nearest.played.effect == item.effect ? &nearest : itemDropping(infoOf(item.effect).name);
    if (!twin) {
        conversion.note(
            Message::tr("the pack's own item %1 is left out, as the game has none with its effect")
                .arg(inQuotes(item.name)));
        return {};
    }
    conversion.note(Message::tr("the pack's own item %1 becomes the game's with that effect, and "
                                "its own numbers and look are left out")
                        .arg(inQuotes(item.name)));
    return twin->code;
}

std::string CodeBook::itemCodeFor(const Block& block, const OwnItems& own,
                                  Conversion& conversion) const
{
    if (block.drop.empty())
        return {};
    const std::optional<OwnItem> played = playedAs(block.drop);
    if (const auto item = own.find(block.drop); item != own.end() && item->second != played)
        return ownItemCode(ItemSort::of(item->first, item->second), conversion);
    if (block.drop.starts_with(format + ':')) {
        conversion.note(Message::tr("a drop with a code that the game lacks is left out"),
                        played ? 0 : 1);
        return played ? block.drop.substr(format.size() + 1) : std::string();
    }
    if (const Item* kept = findItem(keptCode(block.properties, format));
        kept && kept->usualDrop == block.drop)
        return kept->code;
    const Item* item = itemDropping(infoOf(itemNamed(block.drop)).name);
    if (!item || item->usualDrop != block.drop)
        conversion.note((item ? Message::tr("the drop %1, which the game lacks, becomes points")
                              : Message::tr("the drop %1, which the game lacks, is left out"))
                            .arg(inQuotes(block.drop)));
    return item ? item->code : std::string();
}

void CodeBook::noteSettings(const LevelSettings& level, Conversion& conversion) const
{
    LevelSettings rules = level;
    rules.name = rules.author = {};
    rules.face = {}; // It has notes of its own.
    rules.arena = settings.arena;
    conversion.note(Message::tr("a level's own settings, drop table or properties are left out"),
                    rules == settings || rules == LevelSettings{.arena = settings.arena} ? 0 : 1);
}

} // namespace ringbrick
