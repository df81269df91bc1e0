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
double newBehaviourDistance(const Kind& kind, const CodeBook::Brick& brick)
{
    const Kind played = brick.asPlayed();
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

Kind CodeBook::Brick::asPlayed() const
{
    Kind played = kind;
    if (addBehaviour)
        addBehaviour(played);
    return played;
}

const std::string* CodeBook::kindFor(char code, PackBuilder& pack, Conversion& conversion) const
{
    const auto brick = std::ranges::find(bricks, code, &Brick::code);
    if (brick == bricks.end())
        return nullptr;
    if (brick->caveat)
        conversion.note(*brick->caveat);
    Kind kind = brick->kind;
    kind.properties[format] = std::string(1, code);
    return &pack.useKind(kind, {});
}

bool CodeBook::hasItem(const std::string& code) const
{
    return std::ranges::count(items, code, &Item::code) > 0;
}

void CodeBook::setDrop(Block& block, const std::string& code, Conversion& conversion) const
{
    const auto item = std::ranges::find(items, code, &Item::code);
    if (item == items.end() || item->drop.empty()) {
        block.drop = format + ':' + code;
        conversion.note(
            Message::tr("an item that Ringbrick lacks keeps its code, and plays as points"),
            item != items.end() && item->isPoints ? 0 : 1);
        return;
    }
    block.drop = item->drop;
    if (std::ranges::find(items, item->drop, &Item::drop) != item)
        block.properties[format] = code;
}

const CodeBook::Brick& CodeBook::brickFor(const Kind& kind) const
{
    // A kind that was imported has nothing new, and must go back out as it came.
    const bool isNew = !newBehavioursLost(kind, {}).empty();
    const std::string kept = keptCode(kind.properties, format);
    const auto rank = [&](const Brick& brick) {
        const bool isKept = kept == std::string(1, brick.code);
        return std::tuple(behaviourDistance(kind, brick.kind),
                          isNew ? newBehaviourDistance(kind, brick) : 0, !isKept,
                          brick.caveat.has_value(), colorDistance(kind.color, brick.kind.color));
    };
    return *std::ranges::min_element(bricks, {}, rank);
}

char CodeBook::codeFor(const Kind& kind, Conversion& conversion) const
{
    const Brick& best = brickFor(kind);
    if (behaviourDistance(kind, best.kind) > 0)
        conversion.note(
            Message::tr("a brick of the kind %1 becomes the nearest that the game has, %2")
                .arg(inQuotes(kind.name), inQuotes(best.kind.name)));
    else if (kind.color != best.kind.color)
        conversion.note(Message::tr("a brick takes the nearest of the game's colours"));
    return best.code;
}

std::string CodeBook::ownItemCode(const ItemSort& item, Conversion& conversion) const
{
    const Twin* twin = nullptr;
    for (const Twin& each : twins) {
        if (each.effect == item.effect &&
            (!twin || std::abs(each.amount - item.amount) < std::abs(twin->amount - item.amount)))
            twin = &each;
    }
    const auto usual = std::ranges::find(items, infoOf(item.effect).name, &Item::drop);
    if (!twin && usual == items.end()) {
        conversion.note(
            Message::tr("the pack's own item %1 is left out, as the game has none with its effect")
                .arg(inQuotes(item.name)));
        return {};
    }
    conversion.note(Message::tr("the pack's own item %1 becomes the game's with that effect, and "
                                "its own numbers and look are left out")
                        .arg(inQuotes(item.name)));
    return twin ? twin->code : usual->code;
}

std::string CodeBook::itemCodeFor(const Block& block, const OwnItems& own,
                                  Conversion& conversion) const
{
    if (block.drop.empty())
        return {};
    if (block.drop.starts_with(format + ':'))
        return block.drop.substr(format.size() + 1);
    if (const auto item = own.find(block.drop); item != own.end())
        return ownItemCode(ItemSort::of(item->first, item->second), conversion);
    const auto kept = std::ranges::find(items, keptCode(block.properties, format), &Item::code);
    if (kept != items.end() && kept->drop == block.drop)
        return kept->code;
    const std::string_view played = infoOf(itemNamed(block.drop)).name;
    const auto item = std::ranges::find(items, played, &Item::drop);
    if (item == items.end() || played != block.drop)
        conversion.note((item == items.end()
                             ? Message::tr("the drop %1, which the game lacks, is left out")
                             : Message::tr("the drop %1, which the game lacks, becomes points"))
                            .arg(inQuotes(block.drop)));
    return item == items.end() ? std::string() : item->code;
}

void CodeBook::noteSettings(const LevelSettings& level, const LevelSettings& usual,
                            Conversion& conversion)
{
    LevelSettings rules = level;
    rules.name = rules.author = {};
    rules.face = {}; // It has notes of its own.
    rules.arena = usual.arena;
    conversion.note(Message::tr("a level's own settings, drop table or properties are left out"),
                    rules == usual || rules == LevelSettings{.arena = usual.arena} ? 0 : 1);
}

} // namespace ringbrick
