#include "editor/document/item_edits.h"

#include "engine/json/item_reader.h"
#include "engine/level/brick_order.h"
#include "engine/text/text.h"

namespace ringbrick {
namespace {

using DropChange = std::function<void(std::string&)>;

void changeDrops(Ring& ring, const DropChange& change)
{
    for (auto [slot, brick] : std::exchange(ring.overrides, {})) {
        if (brick && !brick->drop.empty())
            change(brick->drop);
        ring.setBrick(slot, std::move(brick));
    }
}

void changeDrops(Block& block, const DropChange& change)
{
    if (!block.drop.empty())
        change(block.drop);
}

void changeDrops(std::map<std::string, double>& weights, const DropChange& change)
{
    for (const auto& [former, weight] : std::exchange(weights, {})) {
        std::string name = former;
        change(name);
        if (!name.empty())
            weights[name] = std::max(weights[name], weight);
    }
}

template <class Object>
void changeDropsOfList(Document& document, int level, const std::vector<Object>& list,
                       const DropChange& change)
{
    ListEdit<Object> edit{ListOperation::Replace, level};
    for (int index = 0; index < std::ssize(list); ++index) {
        Object object = list[index];
        changeDrops(object, change);
        if (object != list[index])
            edit.entries.push_back({index, std::move(object)});
    }
    if (!edit.entries.empty())
        document.apply(std::move(edit));
}

void changeDropsOfPack(Document& document, const DropChange& change)
{
    for (int index = 0; const Level& level : document.pack().levels) {
        changeDropsOfList(document, index, level.blocks, change);
        changeDropsOfList(document, index, level.rings, change);
        std::map<std::string, double> weights = level.dropWeights;
        changeDrops(weights, change);
        if (weights != level.dropWeights) {
            SettingsEdit edit{index, level.settings()};
            edit.settings.dropWeights = std::move(weights);
            document.apply(std::move(edit));
        }
        ++index;
    }
}

/// `wanted`, or it with a number: the first that is free, or has that very thing. Files tell no
/// names apart by their case alone.
template <class Things>
std::string nameFor(const Things& things, const std::string& wanted,
                    const typename Things::mapped_type& thing, int firstNumber = 1)
{
    for (int number = firstNumber;; ++number) {
        std::string name = number == 1 ? wanted : wanted + ' ' + std::to_string(number);
        const auto known = std::ranges::find_if(
            things, [&](const auto& entry) { return looselyEqual(entry.first, name); });
        if (known == things.end())
            return name;
        if (known->second == thing)
            return known->first;
    }
}

} // namespace

void changeInfo(Document& document, const std::function<void(PackInfo&)>& change)
{
    PackInfo info = document.pack().info();
    change(info);
    if (info != document.pack().info())
        document.apply(std::move(info));
}

void defineItem(Document& document, const std::string& former, const std::string& name,
                const OwnItem& item)
{
    changeInfo(document, [&](PackInfo& info) {
        info.items.erase(former);
        info.items[name] = item;
    });
    changeDropsOfPack(document, [&](std::string& drop) {
        if ((drop == former && !findItem(former)) || looselyEqual(drop, name))
            drop = name;
    });
}

void removeItem(Document& document, const std::string& name)
{
    changeInfo(document, [&](PackInfo& info) { info.items.erase(name); });
    if (!findItem(name))
        changeDropsOfPack(document, [&](std::string& drop) { drop = drop == name ? "" : drop; });
}

void changeDrops(Level& level, const std::function<void(std::string&)>& change)
{
    for (Block& block : level.blocks)
        changeDrops(block, change);
    for (Ring& ring : level.rings)
        changeDrops(ring, change);
    changeDrops(level.dropWeights, change);
}

std::string addPictureTo(Pictures& pictures, const std::string& wanted, const Picture& picture)
{
    if (const auto same = std::ranges::find(pictures, picture, &Pictures::value_type::second);
        same != pictures.end())
        return same->first;
    std::string name = nameFor(pictures, trimmed(wanted).empty() ? "picture" : wanted, picture);
    pictures.emplace(name, picture);
    return name;
}

std::string addPicture(Document& document, const std::string& wanted, const Picture& picture)
{
    std::string name;
    changeInfo(document,
               [&](PackInfo& info) { name = addPictureTo(info.pictures, wanted, picture); });
    return name;
}

void adoptItemsAndFaces(Document& document, const PackInfo& source, std::span<Level> levels)
{
    OwnItems items = document.pack().items;
    const auto differs = [&](const auto& item) {
        return findItem(item.first) &&
               (!items.contains(item.first) || items.at(item.first) != item.second);
    };
    for (Level& level : levels) {
        // Chance must go on giving its own versions of usual items, so they need names in a table.
        if (level.drawsUsualItemsAlike() && std::ranges::any_of(source.items, differs)) {
            for (const ItemInfo& info : itemTable)
                level.dropWeights[std::string(info.name)] = 1;
        }
        changeDrops(level, [&](std::string& drop) {
            if (const auto own = source.items.find(drop); own != source.items.end()) {
                // To redefine a usual item would change the levels that are here.
                const auto here = items.find(drop);
                const bool needsNumber =
                    findItem(drop) && (here == items.end() || here->second != own->second);
                drop = nameFor(items, drop, own->second, needsNumber ? 2 : 1);
                items.emplace(drop, own->second);
            } else {
                drop = dropNameAmong(items, drop);
            }
        });
        const Face own = level.face;
        Face& face = level.face = own.over(source.face);
        if (!face.backdrop.empty())
            face.backdrop = addPicture(document, face.backdrop, source.pictures.at(face.backdrop));
        // What it had from its pack, and has alike from this one, it goes on taking.
        if (!own.theme && face.theme == document.pack().face.theme)
            face.theme.reset();
        if (own.backdrop.empty() && face.backdrop == document.pack().face.backdrop)
            face.backdrop.clear();
    }
    changeInfo(document, [&](PackInfo& info) { info.items = std::move(items); });
}

} // namespace ringbrick
