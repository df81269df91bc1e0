#include "editor/document/plot_edits.h"

#include "editor/document/group_edits.h"
#include "editor/document/group_namer.h"
#include "editor/document/level_edits.h"
#include "engine/level/groups.h"
#include "engine/level/plot.h"

#include <QCoreApplication>

namespace ringbrick {
namespace {

std::string waveName()
{
    return QCoreApplication::translate("Document", "Wave").toStdString() + " 1";
}

std::string triggerName(Link link)
{
    return link == Link::Vanishes ? QCoreApplication::translate("Document", "Locks").toStdString()
                                  : waveName();
}

std::string groupFor(Document& document, const Selection& objects, const std::string& wanted)
{
    document.setSelection(objects);
    return groupOfSelection(document, wanted);
}

int linksTo(LevelSettings level, const std::string& trigger)
{
    int count = 0;
    forEachLink(level, [&](const std::string& name) { count += name == trigger ? 1 : 0; });
    return count;
}

/// A group that is cleared when both `known` and `added` are, or else one of `added` alone.
std::string jointTrigger(Document& document, const std::string& known, const Selection& added,
                         Link link)
{
    const Groups& groups = document.level().groups;
    if (!added.group.empty() && isWithin(groups, added.group, known))
        return known;
    const Group first = groups.at(known);
    const bool isPlain = first == Group{first.parent} && linksTo(document.level(), known) == 1;
    if (document.groups().groupAround(added) != first.parent)
        return groupFor(document, added, triggerName(link));
    if (isPlain && added.group.empty() && document.groups().carriedBy(added).empty()) {
        keepPlacesWithout(document, added.blocks);
        changeBlocks(document, added.blocks, [&](Block& block) { block.group = known; });
        changeRings(document, added.rings, [&](Ring& ring) { ring.group = known; });
        return known;
    }
    const std::string second = groupFor(document, added, triggerName(link));
    std::string both = GroupNamer(groups).take(triggerName(link));
    changeSettings(document, [&](LevelSettings& level) {
        level.groups[both].parent = first.parent;
        level.groups.at(known).parent = level.groups.at(second).parent = both;
    });
    return both;
}

/// The objects in no group, and the outermost groups with bricks to break that nothing waits for
/// yet.
Selection lastToClear(const Document& document)
{
    const Level& level = document.level();
    const KindIndex kinds(document.pack().kinds);
    const auto hasNeeded = [&](const Selection& objects) {
        return !Plot(objects.copiedFrom(level), kinds).isWon();
    };
    Selection last = Selection::everythingIn(level);
    std::erase_if(last.blocks, [&](int index) { return !level.blocks[index].group.empty(); });
    std::erase_if(last.rings, [&](int index) { return !level.rings[index].group.empty(); });
    if (!hasNeeded(last))
        last = {};
    GroupNames triggers;
    for (const auto& [name, group] : level.groups)
        triggers.insert({group.after, group.until});
    for (const std::string& name : document.groups().childrenOf("")) {
        if (const Selection members = document.groups().membersOf(name);
            !triggers.contains(name) && hasNeeded(members))
            last = last.united(members);
    }
    return last;
}

} // namespace

void linkObjects(Document& document, const Selection& trigger, const Selection& target, Link link)
{
    const std::string known =
        target.group.empty() ? "" : document.level().groups.at(target.group).*memberFor(link);
    const std::string from = known.empty() ? groupFor(document, trigger, triggerName(link))
                                           : jointTrigger(document, known, trigger, link);
    const std::string to = groupFor(
        document, target,
        link == Link::Vanishes ? QCoreApplication::translate("Document", "Cage").toStdString()
                               : waveName());
    changeGroup(document, to, [&](Group& group) { group.*memberFor(link) = from; });
}

void unlinkSelection(Document& document)
{
    const std::string name = document.selection().group;
    changeSettings(document, [&](LevelSettings& level) {
        level.groups.at(name).after.clear();
        level.groups.at(name).until.clear();
        const std::string goal = level.goal;
        forEachLink(level, [&](std::string& trigger) { trigger = trigger == name ? "" : trigger; });
        level.goal = goal;
    });
}

bool isSelectionLinked(const Document& document)
{
    const std::string& name = document.selection().group;
    return !name.empty() && std::ranges::any_of(document.level().groups, [&](const auto& entry) {
        const auto& [each, group] = entry;
        return group.after == name || group.until == name ||
               (each == name && !(group.after + group.until).empty());
    });
}

void toggleGoal(Document& document)
{
    const std::string name =
        groupOfSelection(document, QCoreApplication::translate("Document", "Core").toStdString());
    changeSettings(document,
                   [&](LevelSettings& level) { level.goal = level.goal == name ? "" : name; });
}

bool addWave(Document& document)
{
    const auto stages = [&] { return stagesOf(document.level(), document.pack().kinds); };
    const std::optional<int> shown = document.stageIndex();
    document.showStage(std::nullopt);
    const Selection objects = document.groups().settled(lastToClear(document));
    std::string last;
    if (!objects.isEmpty()) {
        last = groupFor(document, objects, waveName());
    } else if (const std::vector<Stage> all = stages(); !all.empty()) {
        // Where the last trigger only makes things vanish, the wave can follow that.
        const auto follows = [&](const auto& entry) {
            return entry.second.after == all.back().trigger;
        };
        last = std::ranges::any_of(document.level().groups, follows) ? "" : all.back().trigger;
    }
    if (last.empty()) {
        document.showStage(shown);
        return false;
    }
    changeSettings(document, [&](LevelSettings& level) {
        level.groups[GroupNamer(level.groups).take(waveName())].after = last;
        // The level would be won before the wave came.
        if (isWithin(level.groups, level.goal, last))
            level.goal.clear();
    });
    document.setSelection({});
    const std::vector<Stage> all = stages();
    if (const auto own = std::ranges::find(all, last, &Stage::trigger); own != all.end())
        document.showStage(static_cast<int>(own - all.begin()));
    return true;
}

} // namespace ringbrick
