#include "editor/document/clipboard.h"

#include "editor/document/level_edits.h"
#include "editor/document/pack_edits.h"
#include "engine/json/pack_json.h"

namespace ringbrick {

std::string selectionAsText(const Document& document)
{
    Pack pack{{}, document.pack().kinds, {document.selection().copiedFrom(document.level())}};
    const std::set<std::string> used = kindsUsedIn(pack.levels[0]);
    std::erase_if(pack.kinds, [&](const Kind& kind) { return !used.contains(kind.name); });
    return writePack(pack);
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
