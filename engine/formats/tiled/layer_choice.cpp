#include "engine/formats/tiled/layer_choice.h"

#include "engine/level/limits.h"
#include "engine/text/text.h"

namespace ringbrick::tiled {
namespace {

constexpr int largestSearched = 200'000;
constexpr int fewObjects = 2;

/// How sure it is that a layer holds the bricks. Those with the best claim are taken.
enum class Claim {
    None,
    FewObjects, ///< So few are rather markers, if there are tiles.
    Backdrop,   ///< Tiles in every cell.
    Tiles,
    Objects,
    Named,
};

/// How many things, or different tiles, a layer has of each part.
using PartCounts = std::map<Part, int>;

PartCounts partsIn(Map& map, const Layer& layer, Part ofLayer)
{
    if (!layer.isVisible)
        return {};
    if (map.countIn(layer) > largestSearched)
        return {{Part::Unknown, ofLayer == Part::Wall ? 0 : 1}};
    PartCounts counts;
    map.forEachSort(layer,
                    [&](const Thing& thing) { ++counts[partOf(thing, ofLayer, map.size())]; });
    return counts;
}

Claim claimOf(const Map& map, const Layer& layer, Part ofLayer, PartCounts& counts)
{
    const int unknown = counts[Part::Unknown];
    if (namesShadow(layer.name))
        return Claim::None;
    if (counts[Part::Brick] > 0 || (unknown > 0 && ofLayer == Part::Brick))
        return Claim::Named;
    if (unknown == 0 || ofLayer == Part::Other)
        return Claim::None;
    if (!layer.hasTiles())
        return unknown > fewObjects ? Claim::Objects : Claim::FewObjects;
    const QSize cells = map.cellCount();
    return map.countIn(layer) == std::int64_t{cells.width()} * cells.height() ? Claim::Backdrop
                                                                              : Claim::Tiles;
}

} // namespace

std::vector<Take> guessLayers(Map& map)
{
    struct Offer {
        Claim claim;
        Take ifBest;
        Take otherwise;
    };
    std::vector<Offer> offers;
    Claim best = Claim::FewObjects;
    for (const Layer& layer : map.layers()) {
        const Part ofLayer = partOf(layer);
        PartCounts counts = partsIn(map, layer, ofLayer);
        const bool hasWalls = counts[Part::Wall] > 0 && ofLayer != Part::Other &&
                              map.countIn(layer) <= limits::bricksInLevel;
        // Where some things say that they are bricks, those that do not are something else.
        offers.push_back(
            {claimOf(map, layer, ofLayer, counts),
             counts[Part::Brick] > 0 && ofLayer != Part::Brick ? Take::Labelled : Take::All,
             hasWalls ? Take::Walls : Take::Nothing});
        best = std::max(best, offers.back().claim);
    }
    std::vector<Take> takes(offers.size());
    std::ranges::transform(offers, takes.begin(), [best](const Offer& offer) {
        return offer.claim == best ? offer.ifBest : offer.otherwise;
    });
    return takes;
}

std::vector<Take> layersNamed(const Map& map, const QStringList& names)
{
    std::vector<Take> takes;
    QStringList all;
    for (const Layer& layer : map.layers()) {
        all.append(QString::fromStdString(layer.name));
        takes.push_back(names.contains(all.last(), Qt::CaseInsensitive) ? Take::All
                                                                        : Take::Nothing);
    }
    for (const QString& name : names) {
        if (!all.contains(name, Qt::CaseInsensitive))
            throw FileError(
                Message::tr("there is no layer %1; the map has: %2")
                    .arg(inQuotes(name.toStdString()), all.mid(0, 30).join(", ").toStdString()));
    }
    return takes;
}

} // namespace ringbrick::tiled
