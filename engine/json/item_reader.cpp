#include "engine/json/item_reader.h"

#include "engine/json/pack_limits.h"
#include "engine/level/limits.h"

namespace ringbrick {

namespace {

const ItemInfo& readEffect(JsonValue value)
{
    const std::string name = readText(value);
    const ItemInfo& nearest = *std::ranges::min_element(effectTable, {}, [&](const ItemInfo& info) {
        return editDistance(info.name, trimmed(name));
    });
    if (!looselyEqual(nearest.name, name))
        value.fail(Message::tr("unknown effect %1; the nearest is %2")
                       .arg(inQuotes(name), inQuotes(nearest.name)));
    return nearest;
}

OwnItem readItem(JsonValue value, Warnings& warnings)
{
    ObjectReader object(value, warnings);
    const ItemInfo& info = readEffect(object.require("effect"));
    OwnItem item{info.item};
    const auto readIf = [&](bool applies, std::string_view key,
                            Quantity quantity) -> std::optional<double> {
        const auto number = object.find(key);
        if (number && !applies)
            object.warn(*number, Message::tr("ignored, as the effect %1 has no use for it")
                                     .arg(inQuotes(info.name)));
        return number && applies ? std::optional(readNumber(*number, quantity)) : std::nullopt;
    };
    item.amount = readIf(info.amount.label != nullptr, "amount", info.amount.quantity);
    item.seconds = readIf(info.seconds > 0, "seconds", itemSecondsQuantity());
    if (const auto color = object.find("color"))
        item.color = readColor(*color);
    if (const auto mark = object.find("mark")) {
        item.mark = trimmed(readText(*mark));
        refuse(*mark, markFault(item.mark));
    }
    object.warnOfUnknownKeys();
    return item;
}

} // namespace

OwnItems readItems(JsonValue value, Warnings& warnings)
{
    refuse(value, itemCountFault(readObject(value).size()));
    OwnItems items;
    for (const JsonValue item : value) {
        const std::string name = dropNameAmong(items, item.key());
        if (name.empty())
            item.fail(Message::tr("an item needs a name"));
        refuse(item, nameFault(name));
        if (!items.emplace(name, readItem(item, warnings)).second)
            value.fail(Message::tr("duplicate key %1").arg(inQuotes(item.key())));
    }
    return items;
}

std::string dropNameAmong(const OwnItems& items, std::string_view text)
{
    std::string name = dropName(text);
    if (items.contains(name))
        return name;
    const auto alike = std::ranges::find_if(
        items, [&](const auto& item) { return looselyEqual(item.first, name); });
    return alike == items.end() ? name : alike->first;
}

} // namespace ringbrick
