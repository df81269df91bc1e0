#include "engine/formats/tiled/field.h"

#include "engine/formats/tiled/frame.h"
#include "engine/json/pack_limits.h"
#include "engine/level/limits.h"
#include "engine/text/text.h"

#include <utility>

namespace ringbrick::tiled {
namespace {

bool isWithinReach(const Thing& thing)
{
    const Bounds reach = Bounds{{}, {}}.grown(10 * limits::largestLength);
    return reach.contains(thing.center) && reach.contains(thing.size);
}

/// To the nearest pixel.
std::pair<double, double> spotOf(const Thing& thing)
{
    return {std::round(thing.center.x), std::round(thing.center.y)};
}

class FieldFinder {
public:
    FieldFinder(Map& map, const SymbolChoices& choices, Conversion& conversion)
        : m_map(map), m_choices(choices), m_conversion(conversion)
    {
    }

    void addLayer(const Layer& layer, Take take)
    {
        const Part ofLayer = partOf(layer);
        const std::vector<Painted> painted =
            take == Take::All && ofLayer != Part::Brick &&
                    m_map.countIn(layer) <= limits::bricksInLevel
                ? findPaintedParts(m_map.cellsIn(layer), m_map.cellCount())
                : std::vector<Painted>();
        std::size_t index = 0;
        bool hasMore = false;
        m_map.forEachThing(layer, [&](const Thing& thing) {
            const Painted paint = painted.empty() ? Painted::Brick : painted.at(index++);
            const Part part = partOf(thing, ofLayer, m_map.size());
            if (part == Part::Wall)
                add(thing, layer, true);
            else if (take == Take::Walls)
                hasMore = hasMore || part == Part::Unknown;
            else if (part == Part::Brick)
                add(thing, layer, false);
            else if (part == Part::Other)
                addIfChosen(thing, layer, thing.shape == Thing::Shape::Marker);
            else
                addUnknown(thing, layer, take, paint);
        });
        m_conversion.note(
            Message::tr("only the walls of the layer %1 are taken").arg(inQuotes(layer.name)),
            hasMore ? 1 : 0);
    }

    Field finish()
    {
        if (std::ranges::all_of(m_field.pieces, &Piece::isWall))
            takeWallsForBricks();
        removeFrame();
        if (m_framePieces > 0)
            m_field.assumptions.push_back(
                Message::tr("objects or tiles left out as the frame: %1").arg(m_framePieces));
        return std::move(m_field);
    }

private:
    void add(const Thing& thing, const Layer& layer, bool isWall)
    {
        if (const auto fault = (isWall ? m_walls : m_bricks).addBricks(1))
            layer.source->fail(*fault);
        m_field.pieces.push_back({thing, &layer, isWall});
    }

    /// For what seems to be no brick. Returns whether the user has said that it is one.
    bool addIfChosen(const Thing& thing, const Layer& layer, bool isDoubtful)
    {
        const bool hasBody = thing.shape != Thing::Shape::Marker;
        const std::string name = kindNameOf(thing);
        const std::optional<Role> role =
            name.empty() ? std::nullopt : m_choices.roleOf(QString::fromStdString(name));
        if (hasBody && role && role != Role::Empty) {
            add(thing, layer, false);
            return true;
        }
        if (hasBody && !name.empty() &&
            (std::ssize(m_field.leftOut) < limits::kinds || m_field.leftOut.contains(name)))
            ++m_field.leftOut[name];
        if ((isDoubtful || name.empty()) && !role)
            noteLeftOut(name, m_conversion);
        return false;
    }

    void addUnknown(const Thing& thing, const Layer& layer, Take take, Painted paint)
    {
        if (take == Take::Labelled && !isLikeBrick(thing))
            addIfChosen(thing, layer, true);
        else if (paint == Painted::Frame)
            m_framePieces += addIfChosen(thing, layer, false) ? 0 : 1;
        else if (paint == Painted::Floor ||
                 (layer.hasTiles() && m_map.tilesets().isBlank(*thing.tile)))
            addIfChosen(thing, layer, false);
        else
            add(thing, layer, paint == Painted::Wall);
    }

    /// Some games call their bricks "the wall", and no level is made of walls alone.
    void takeWallsForBricks()
    {
        std::vector<Piece>& walls = m_field.pieces;
        for (auto first = walls.begin(), last = first; first != walls.end(); first = last) {
            const Layer& layer = *first->layer;
            last = std::find_if(first, walls.end(),
                                [&](const Piece& piece) { return piece.layer != &layer; });
            const std::span<const Cell> cells = m_map.cellsIn(layer);
            const std::vector<Painted> painted = std::ssize(cells) == last - first
                                                     ? findPaintedParts(cells, m_map.cellCount())
                                                     : std::vector<Painted>();
            for (std::size_t index = 0; Piece & piece : std::span(first, last)) {
                piece.isWall = painted.empty() ? isBarAtEdge(piece.thing, m_map.size())
                                               : painted[index++] != Painted::Brick;
            }
        }
        if (!std::ranges::all_of(m_field.pieces, &Piece::isWall))
            m_conversion.note(
                Message::tr("the map has only walls, so they are taken for its bricks; "
                            "--solid makes a kind indestructible"));
    }

    void removeFrame()
    {
        m_framePieces += std::erase_if(m_field.pieces, [](const Piece& piece) {
            return piece.isWall && !isWithinReach(piece.thing);
        });
        std::vector<Bounds> walls;
        Bounds bricks;
        Bounds all;
        std::set<std::pair<double, double>> brickSpots;
        for (const Piece& piece : m_field.pieces) {
            if (!isWithinReach(piece.thing))
                continue;
            all = all.united(piece.thing.bounds());
            if (piece.isWall) {
                walls.push_back(piece.thing.bounds());
            } else {
                bricks = bricks.united(piece.thing.bounds());
                brickSpots.insert(spotOf(piece.thing));
            }
        }
        if (walls.empty())
            return;
        const Bounds map{{}, m_map.size()};
        const bool isUsable =
            map.size().x > 0 && map.size().y > 0 && std::isfinite(length(map.max));
        const std::vector<bool> isFrame = findFrame(walls, bricks, isUsable ? map : all);
        std::size_t index = 0;
        for (Piece& piece : std::exchange(m_field.pieces, {})) {
            if (piece.isWall && isFrame[index++])
                ++m_framePieces;
            // A layer for collisions has the bricks' outlines too.
            else if (!piece.isWall || !brickSpots.contains(spotOf(piece.thing)))
                m_field.pieces.push_back(std::move(piece));
        }
    }

    Map& m_map;
    const SymbolChoices& m_choices;
    Conversion& m_conversion;
    Field m_field;
    PackTally m_bricks;
    PackTally m_walls;
    std::size_t m_framePieces = 0;
};

} // namespace

Field fieldOf(Map& map, std::span<const Take> takes, const SymbolChoices& choices,
              Conversion& conversion)
{
    Q_ASSERT(takes.size() == map.layers().size());
    FieldFinder finder(map, choices, conversion);
    for (std::size_t index = 0; index < takes.size(); ++index) {
        conversion.step(index, takes.size());
        if (takes[index] != Take::Nothing && !isRing(map.layers()[index]))
            finder.addLayer(map.layers()[index], takes[index]);
    }
    return finder.finish();
}

void noteLeftOut(const std::string& label, Conversion& conversion)
{
    conversion.note(
        label.empty()
            ? Message::tr(
                  "an unnamed object or tile is left out, as it does not seem to be a brick")
            : Message::tr("the object %1 is left out, as it does not seem to be a brick")
                  .arg(inQuotes(label)));
}

} // namespace ringbrick::tiled
