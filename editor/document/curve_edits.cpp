#include "editor/document/curve_edits.h"

#include "editor/document/conform.h"
#include "editor/document/curve_layout.h"
#include "editor/document/level_edits.h"
#include "engine/geometry/tidy.h"
#include "engine/level/curve_fields.h"

#include <QCoreApplication>

namespace ringbrick {

namespace {

/// For each place on a curve, the block there.
using Places = std::vector<std::optional<Block>>;

/// The length of the shortest run that, repeated, makes all of it; 0 unless it comes twice.
std::size_t periodOf(const Places& places)
{
    const auto areAlike = [](const std::optional<Block>& a, const std::optional<Block>& b) {
        return a && b ? a->kind == b->kind && a->drop == b->drop : !a && !b;
    };
    for (std::size_t period = 1; 2 * period <= places.size(); ++period) {
        if (std::equal(places.begin() + static_cast<std::ptrdiff_t>(period), places.end(),
                       places.begin(), areAlike))
            return period;
    }
    return 0;
}

Places resampled(const Places& old, std::size_t count)
{
    const std::size_t period = periodOf(old);
    Places places;
    for (std::size_t place = 0; place < count; ++place) {
        if (period > 0)
            places.push_back(old[place < old.size() ? place : place % period]);
        else
            places.push_back(old[(2 * place + 1) * old.size() / (2 * count)]);
    }
    return places;
}

std::vector<Block> laidOut(const Places& places, const CurveLayout& layout)
{
    std::vector<Block> blocks;
    int holes = 0;
    for (int place = 0; const std::optional<Block>& block : places) {
        if (block) {
            blocks.push_back(layout.laid(*block, place));
            blocks.back().skip = std::exchange(holes, 0);
        } else {
            ++holes;
        }
        ++place;
    }
    return blocks;
}

/// Gives the group `curve` and `blocks`, and its `strays` to its parent. It is one change,
/// or the group would be out of the selection in between, and its form would lose the keyboard.
void replaceCurve(Document& document, const std::string& name, const Curve& curve,
                  std::vector<Block> blocks, const std::vector<int>& strays)
{
    const Level& level = document.level();
    Selection selection = document.selection();
    SettingsEdit settings{document.levelIndex(), level.settings()};
    Group& group = settings.settings.groups.at(name);
    group.curve = curve;

    // The blocks keep their numbers in the level as far as they go.
    ListEdit<Block> replaced{ListOperation::Replace, document.levelIndex()};
    ListEdit<Block> removed{ListOperation::Remove, document.levelIndex()};
    ListEdit<Block> added{ListOperation::Insert, document.levelIndex()};
    std::vector<int> gone;
    auto next = blocks.begin();
    for (const int index : document.groups().ownMembersOf(name).blocks) {
        if (std::ranges::binary_search(strays, index)) {
            Block stray = level.blocks[index];
            stray.group = group.parent;
            stray.skip = 0;
            replaced.entries.push_back({index, std::move(stray)});
        } else if (next != blocks.end()) {
            replaced.entries.push_back({index, std::move(*next++)});
        } else {
            removed.entries.push_back({index, {}});
            gone.push_back(index);
        }
    }
    const bool isSelected = selection.group == name;
    selection.blocks =
        renumbered(isSelected ? selection.toggled({strays}).blocks : selection.blocks, gone);
    for (int index = static_cast<int>(level.blocks.size()); next != blocks.end(); ++index) {
        added.entries.push_back({index, std::move(*next++)});
        if (isSelected)
            selection.blocks.push_back(index);
    }

    std::vector<Edit> edits;
    edits.emplace_back(std::move(settings));
    for (ListEdit<Block>* edit : {&replaced, &removed, &added}) {
        if (!edit->entries.empty())
            edits.emplace_back(std::move(*edit));
    }
    document.applyTogether(std::move(edits), std::move(selection));
}

void layAgain(Document& document, const std::string& name, Curve curve, const ShapePreset* shape)
{
    const Curve& before = document.level().groups.at(name).curve.value();
    conform(curve);
    if (curve == before && !shape)
        return;
    if (!shape && before.laying == Laying::Wedges)
        shape = &shapePresets().front();

    const CurveLayout old(before);
    Places places(old.count());
    std::vector<int> strays; // They were put into the group later, and have no place.
    int place = -1;
    for (const int index : document.groups().ownMembersOf(name).blocks) {
        const Block& block = document.level().blocks[index];
        place += std::max(block.skip, 0) + 1;
        if (place < std::ssize(places))
            places[place] = shape ? shape->given(block) : old.lifted(block, place);
        else
            strays.push_back(index);
    }
    const CurveLayout layout(curve);
    std::vector<Block> blocks = laidOut(resampled(places, layout.count()), layout);
    if (blocks.empty()) {
        // The curve would vanish with its last block.
        const int first = document.groups().ownMembersOf(name).blocks.front();
        blocks = laidOut({document.level().blocks[first]}, layout);
        std::erase(strays, first);
    }
    for (Block& block : blocks)
        conform(block);
    replaceCurve(document, name, curve, std::move(blocks), strays);
}

} // namespace

const Curve* selectedCurve(const Document& document)
{
    const Groups& groups = document.level().groups;
    const auto found = groups.find(document.selection().group);
    if (found == groups.end() || document.groups().ownMembersOf(found->first).blocks.empty())
        return nullptr;
    const std::optional<Curve>& curve = found->second.curve;
    return curve ? &*curve : nullptr;
}

Curve drawnBetween(Curve curve, CurveType type, Vec2 from, Vec2 to)
{
    const Vec2 way = to - from;
    const Vec2 left = -perpendicular(way);
    const Curve fresh;
    curve.type = type;
    curve.points = {from, to};
    curve.turns = fresh.turns;
    curve.inner = type == CurveType::Spiral ? tidied(length(way) / 5) : fresh.inner;
    curve.amplitude = type == CurveType::Wave ? tidied(length(way) / 16) : fresh.amplitude;
    curve.anticlockwise = curve.anticlockwise && curve.isRound();
    if (type == CurveType::Arc)
        curve.points = {from, tidied(from + way / 2 + left / 6), to};
    if (type == CurveType::Bezier)
        curve.points = {from, tidied(from + way / 3 + left / 3), tidied(to - way / 3 - left / 3),
                        to};
    return curve;
}

Curve converted(const Curve& curve, CurveType type)
{
    if (type == curve.type)
        return curve;
    Vec2 from = curve.points.front();
    Vec2 to = curve.points.back();
    const bool becomesRound = Curve{type}.isRound();
    if (curve.isRound() && !becomesRound)
        from = from * 2 - to;
    else if (!curve.isRound() && becomesRound)
        from = (from + to) / 2;
    return drawnBetween(curve, type, tidied(from), to);
}

Level curveObjects(const Curve& curve, const Block& model, const Arena& arena)
{
    const char* label = curveTypes()[static_cast<int>(curve.type)].label;
    Block block = model;
    block.group = QCoreApplication::translate("Field", label).toStdString() + " 1";
    Level objects{{.arena = arena}};
    Curve& kept = objects.groups[block.group].curve.emplace(curve);
    conform(kept);
    const CurveLayout layout(kept);
    objects.blocks = laidOut(Places(layout.count(), block), layout);
    return objects;
}

void changeCurve(Document& document, const std::function<void(Curve&)>& change)
{
    const Curve& before = *selectedCurve(document);
    const Block& first =
        document.level()
            .blocks[document.groups().ownMembersOf(document.selection().group).blocks.front()];
    Curve curve = before;
    change(curve);
    // Discs stay discs at another height.
    if (first.shape == BlockShape::Round && before.width == before.height &&
        curve.width == before.width)
        curve.width = curve.height;
    changeCurveOf(document, std::string(document.selection().group), std::move(curve));
}

void changeCurveOf(Document& document, const std::string& name, Curve curve)
{
    if (!document.groups().isLocked(name) && !document.groups().ownMembersOf(name).blocks.empty())
        layAgain(document, name, std::move(curve), nullptr);
}

void scale(Curve& curve, double factor)
{
    for (double* length :
         {&curve.spacing, &curve.width, &curve.height, &curve.gap, &curve.inner, &curve.amplitude})
        *length = tidied(*length * factor);
}

void reshapeSelection(Document& document, const ShapePreset& preset)
{
    // A capsule in a square would be a disc still.
    const auto widthFor = [&](double width, double height) {
        const bool isCapsule = preset.shape == BlockShape::Round && !preset.isSquare;
        return isCapsule && width == height ? tidied(2 * width) : width;
    };
    if (const Curve* selected = selectedCurve(document)) {
        Curve curve = *selected;
        if (curve.laying == Laying::Wedges && !preset.isBox())
            curve.laying = Laying::Turned;
        curve.width = preset.isSquare ? curve.height : widthFor(curve.width, curve.height);
        layAgain(document, std::string(document.selection().group), std::move(curve), &preset);
        return;
    }
    changeBlocks(document, document.selection().blocks, [&](Block& block) {
        resize(block, {widthFor(block.w, block.h), block.h});
        block = preset.given(block);
    });
}

} // namespace ringbrick
