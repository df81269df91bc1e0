#include "editor/document/stamp.h"

#include "editor/document/clipboard.h"
#include "editor/document/group_namer.h"
#include "editor/document/level_objects.h"
#include "editor/document/pack_edits.h"
#include "engine/formats/pack_files.h"

#include <QCoreApplication>

namespace ringbrick {
namespace {

/// The names in the file of stamps, which their groups have too.
constexpr std::array stampNames = {
    QT_TRANSLATE_NOOP("Stamp", "Heart"),    QT_TRANSLATE_NOOP("Stamp", "Alien"),
    QT_TRANSLATE_NOOP("Stamp", "Owl"),      QT_TRANSLATE_NOOP("Stamp", "Fish"),
    QT_TRANSLATE_NOOP("Stamp", "Rocket"),   QT_TRANSLATE_NOOP("Stamp", "Flower"),
    QT_TRANSLATE_NOOP("Stamp", "Bond"),     QT_TRANSLATE_NOOP("Stamp", "Pegs"),
    QT_TRANSLATE_NOOP("Stamp", "Pyramid"),  QT_TRANSLATE_NOOP("Stamp", "Funnel"),
    QT_TRANSLATE_NOOP("Stamp", "Vault"),    QT_TRANSLATE_NOOP("Stamp", "Windmill"),
    QT_TRANSLATE_NOOP("Stamp", "Pendulum"), QT_TRANSLATE_NOOP("Stamp", "Snake"),
    QT_TRANSLATE_NOOP("Stamp", "Planet")};

} // namespace

std::vector<Pack> builtInStamps()
{
    const Pack all = builtInPack("stamps");
    std::vector<Pack> stamps;
    for (int index = 0; index < std::ssize(all.levels); ++index) {
        Level& level = stamps.emplace_back(withOnlyWhatItUses(all.only(index))).levels[0];
        const auto english = std::ranges::find(stampNames, level.name);
        Q_ASSERT(english != stampNames.end());
        level.name = QCoreApplication::translate("Stamp", *english).toStdString();
        GroupNamer namer({});
        renameGroups(level, namer, {{*english, level.name}});
    }
    return stamps;
}

Pack stampOfSelection(const Document& document, const std::string& name)
{
    Q_ASSERT(!document.selection().isEmpty());
    Pack stamp = selectionAsPack(document);
    Level& level = stamp.levels[0];
    level.name = name;
    level.gridOffsetX = document.level().gridOffsetX;
    level.gridOffsetY = document.level().gridOffsetY;
    return stamp;
}

Level fittedStamp(Level stamp, const LevelSettings& level)
{
    shiftAll(stamp, {-stamp.gridOffsetX, -stamp.gridOffsetY});
    if (stamp.arena != level.arena) {
        // The usual grid is a share of the width too, so what was on it stays on it.
        const Vec2 room = level.arena.bounds().size();
        const Vec2 size = boundsOfAll(stamp).size();
        scaleAll(stamp, std::min({room.x / stamp.arena.bounds().size().x, room.x / size.x,
                                  room.y / size.y}));
    }
    shiftAll(stamp, {level.gridOffsetX, level.gridOffsetY});
    stamp.arena = level.arena;
    return stamp;
}

} // namespace ringbrick
