#include "editor/document/clipboard.h"

#include "editor/document/level_edits.h"
#include "editor/document/pack_edits.h"
#include "engine/formats/format.h"
#include "engine/formats/text_input.h"
#include "engine/json/pack_json.h"
#include "engine/level/groups.h"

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
    return copy;
}

} // namespace

std::string selectionAsText(const Document& document)
{
    Pack pack{{}, document.pack().kinds, {selectionStandingAlone(document)}};
    const std::set<std::string> used = kindsUsedIn(pack.levels[0]);
    std::erase_if(pack.kinds, [&](const Kind& kind) { return !used.contains(kind.name); });
    return writePack(pack);
}

Pack packFromClipboard(const Document& document, const std::string& text)
{
    Conversion conversion;
    if (const std::string_view start = afterComments(text); start.empty() || start.starts_with('{'))
        return readPack(text, conversion.warnings);
    Source source{text};
    Pack pack = gridFormat().read(source, conversion);
    Level& cells = pack.levels[0];
    const Level& level = document.level();
    const Vec2 size{level.gridWidth(), level.gridHeight()};

    for (Block& block : cells.blocks) {
        block.x = block.x / cells.gridWidth() * size.x;
        block.y = block.y / cells.gridHeight() * size.y;
        block.w = size.x;
        block.h = size.y;
    }
    cells.settings() = level.settings();
    cells.groups.clear();
    const KindIndex known(document.pack().kinds);
    for (Kind& kind : pack.kinds)
        kind = known.find(kind.name) ? known.at(kind.name) : kind;
    return pack;
}

void paste(Document& document, const Pack& copied, const std::function<Vec2(const Bounds&)>& place)
{
    const Level objects = adoptLevel(document, copied, 0);
    const Bounds bounds = Selection::everythingIn(objects).boundsIn(objects);
    if (bounds.isEmpty())
        return;
    const Vec2 recentred = document.level().arena.center() - objects.arena.center();
    addObjects(document, objects,
               place ? recentred + place({bounds.min + recentred, bounds.max + recentred})
                     : recentred);
}

} // namespace ringbrick
