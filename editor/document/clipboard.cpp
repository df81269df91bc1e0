#include "editor/document/clipboard.h"

#include "editor/document/level_edits.h"
#include "editor/document/pack_edits.h"
#include "engine/formats/file_io.h"
#include "engine/formats/format.h"
#include "engine/formats/own/checked_pack.h"
#include "engine/formats/text_input.h"
#include "engine/json/pack_json.h"
#include "engine/level/groups.h"
#include "engine/level/lattice.h"

namespace ringbrick {

namespace {

/// Of the groups that the selection is only a part of, it keeps those that move it.
Level selectionStandingAlone(const Document& document)
{
    const Groups& groups = document.level().groups;
    Level copy = copyOf(document, document.selection());
    const Groups carried = copy.groups;
    const auto keepOrLeave = [&](std::string& name) {
        if (carried.contains(name))
            return;
        anyGroupAround(groups, name, [&](const std::string& outer, Group group) {
            if (!moves(groups, group.parent))
                group.parent.clear();
            group.curve.reset();
            return !moves(groups, outer) || !copy.groups.emplace(outer, std::move(group)).second;
        });
        if (!moves(groups, name))
            name.clear();
    };
    for (const auto& [name, group] : carried)
        keepOrLeave(copy.groups.at(name).parent);
    for (Block& block : copy.blocks)
        keepOrLeave(block.group);
    for (Ring& ring : copy.rings)
        keepOrLeave(ring.group);
    dropLooseLinks(copy);
    return copy;
}

/// Gives `copy` the links and the goal that its groups have in `level`. An empty group stands in
/// for each one at a link's other end.
void addOuterLinks(Level& copy, const Level& level)
{
    const Groups own = copy.groups;
    for (const auto& [name, group] : level.groups) {
        for (std::string Group::* link : {&Group::after, &Group::until}) {
            if (!(group.*link).empty() && own.contains(name) != own.contains(group.*link)) {
                copy.groups[name].*link = group.*link;
                copy.groups.try_emplace(group.*link);
            }
        }
    }
    copy.goal = own.contains(level.goal) ? level.goal : "";
}

/// Takes those out again. Links to one that `level` lacks go too.
Groups takeStandIns(Level& copy, const Level& level)
{
    const GroupIndex index(copy);
    Groups standIns;
    for (const std::string& name : index.childrenOf("")) {
        if (index.countOf(name) == 0 && index.childrenOf(name).empty())
            standIns.insert(copy.groups.extract(name));
    }
    forEachLink(copy, [&](std::string& name) {
        if (standIns.contains(name) && !level.groups.contains(name))
            name.clear();
    });
    return standIns;
}

} // namespace

Pack selectionAsPack(const Document& document)
{
    return withOnlyWhatItUses(
        {{.items = document.pack().items, .pictures = document.pack().pictures},
         document.pack().kinds,
         {selectionStandingAlone(document)}});
}

std::string selectionAsText(const Document& document)
{
    Pack pack = selectionAsPack(document);
    addOuterLinks(pack.levels[0], document.level());
    return writePack(pack);
}

std::unique_ptr<QMimeData> levelsAsData(const Document& document, const std::vector<int>& indices)
{
    const Pack& whole = document.pack();
    Pack pack{{.items = whole.items, .face = whole.face, .pictures = whole.pictures}, whole.kinds};
    for (const int index : indices)
        pack.levels.push_back(document.pack().levels.at(index));
    const QByteArray text =
        QByteArray::fromStdString(writePack(withOnlyWhatItUses(std::move(pack))));
    auto data = std::make_unique<QMimeData>();
    data->setData(levelsMimeType, text);
    data->setText(QString::fromUtf8(text));
    return data;
}

Pack levelsFromData(const QMimeData& data)
{
    Warnings warnings;
    return readCheckedPack(viewOf(data.data(levelsMimeType)), warnings);
}

Pack packFromClipboard(const Document& document, const std::string& text)
{
    Conversion conversion;
    if (const std::string_view start = afterComments(text);
        start.empty() || bricksFormat().recognises(text, text))
        return readCheckedPack(text, conversion.warnings);
    Source source{text};
    Pack pack = gridFormat().read(source, conversion);
    pack.levels.resize(1);
    pack.properties.clear();
    Level& cells = pack.levels[0];
    const Level& level = document.level();
    const Lattice lattice(level);
    for (Block& block : cells.blocks) {
        Block placed = lattice.blockAt(std::round(block.x / cells.gridWidth()),
                                       std::round(block.y / cells.gridHeight()));
        placed.kind = std::move(block.kind);
        block = std::move(placed);
    }
    cells.settings() = level.settings();
    cells.groups.clear();
    cells.goal.clear();
    cells.face = {};
    pack.pictures = document.pack().pictures;
    const KindIndex known(document.pack().kinds);
    for (Kind& kind : pack.kinds)
        kind = known.find(kind.name) ? known.at(kind.name) : kind;
    return pack;
}

void paste(Document& document, const Pack& copied, const std::function<Vec2(const Bounds&)>& place)
{
    Level objects = adoptLevel(document, copied, 0);
    const Groups standIns = takeStandIns(objects, document.level());
    const Bounds bounds = Selection::everythingIn(objects).boundsIn(objects);
    if (bounds.isEmpty())
        return;
    const Vec2 recentred = document.level().arena.center() - objects.arena.center();
    const auto names = addObjects(
        document, objects,
        place ? recentred + place({bounds.min + recentred, bounds.max + recentred}) : recentred);
    // So a cut and a paste leave the plot as it was. No link that is there is replaced.
    const auto restore = [&](std::string& link, const std::string& former) {
        if (link.empty() && names.contains(former))
            link = names.at(former);
    };
    changeSettings(document, [&](LevelSettings& level) {
        restore(level.goal, objects.goal);
        for (const auto& [name, standIn] : standIns) {
            if (const auto known = level.groups.find(name); known != level.groups.end()) {
                restore(known->second.after, standIn.after);
                restore(known->second.until, standIn.until);
            }
        }
    });
}

} // namespace ringbrick
