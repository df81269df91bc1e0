#include "editor/document/group_edits.h"

#include "editor/document/conform.h"
#include "editor/document/group_namer.h"
#include "editor/document/level_edits.h"
#include "engine/level/groups.h"
#include "engine/text/text.h"
#include <QCoreApplication>

namespace ringbrick {

namespace {

void sortAlongLongerSide(Document& document, const std::vector<int>& indices)
{
    const Selection objects{indices};
    const Vec2 size = objects.boundsIn(document.level()).size();
    std::vector<Block> sorted = objects.copiedFrom(document.level()).blocks;
    std::ranges::stable_sort(sorted, {}, [size](const Block& block) {
        const Vec2 center = tidied(block.center());
        return size.x >= size.y ? std::pair{center.x, center.y} : std::pair{center.y, center.x};
    });
    changeBlocks(document, indices,
                 [next = sorted.begin()](Block& block) mutable { block = *next++; });
}

void placeForGood(Document& document, const Selection& objects, const Placement& placement)
{
    if (placement.axis != Vec2{1, 0})
        transformObjects(document, objects, {{}, false, angleOf(placement.axis)});
    moveObjects(document, objects, placement.origin);
}

void keepStartingPose(Document& document, const std::string& name, const Motion& motion)
{
    const Body body(motion, {});
    const Selection own = document.groups().ownMembersOf(name);
    int place = -1;
    changeBlocks(document, own.blocks, [&](Block& block) {
        place += block.skip + 1;
        const Placement placement = body.ahead(motion.spread * place).placementAt(0);
        if (placement.axis != Vec2{1, 0})
            block = Isometry{{}, false, angleOf(placement.axis)}.of(block);
        shift(block, placement.origin);
    });
    Selection others = document.groups().membersOf(name);
    others.blocks = others.toggled(own).blocks;
    placeForGood(document, others, body.placementAt(0));
}

template <class Item>
void addRegrouping(std::vector<Edit>& edits, int level, const std::vector<Item>& list,
                   const std::vector<int>& indices, const std::string& group)
{
    ListEdit<Item> edit{ListOperation::Replace, level};
    for (const int index : indices) {
        edit.entries.push_back({index, list[index]});
        edit.entries.back().item.group = group;
    }
    if (!edit.entries.empty())
        edits.emplace_back(std::move(edit));
}

/// Makes `changed` the level's settings, and `members` the own members of `holder`, all at once.
void regroup(Document& document, LevelSettings changed, const Selection& members,
             const std::string& holder, Selection selection)
{
    const Level& level = document.level();
    dropLooseLinks(changed);
    std::vector<Edit> edits;
    edits.emplace_back(SettingsEdit{document.levelIndex(), std::move(changed)});
    addRegrouping(edits, document.levelIndex(), level.blocks, members.blocks, holder);
    addRegrouping(edits, document.levelIndex(), level.rings, members.rings, holder);
    document.applyTogether(std::move(edits), std::move(selection));
}

/// Without the group, and with `heir` as the parent of its children.
LevelSettings without(const Document& document, const std::string& name, const std::string& heir)
{
    LevelSettings level = document.level().settings();
    level.groups.erase(name);
    for (const std::string& child : document.groups().childrenOf(name))
        level.groups.at(child).parent = heir;
    return level;
}

} // namespace

std::string groupSelection(Document& document, const std::string& wanted)
{
    const Level& level = document.level();
    Selection selection = document.selection();
    const GroupNames carried = document.groups().carriedBy(selection);
    const std::string name =
        GroupNamer(level.groups)
            .take(wanted.empty()
                      ? QCoreApplication::translate("Document", "Group").toStdString() + " 1"
                      : wanted);
    LevelSettings changed = level.settings();
    Groups& groups = changed.groups;
    groups[name].parent = document.groups().groupAround(selection);
    for (const std::string& inner : carried) {
        if (!carried.contains(groups.at(inner).parent))
            groups.at(inner).parent = name;
    }
    Selection loose{selection.blocks, selection.rings};
    std::erase_if(loose.blocks,
                  [&](int index) { return carried.contains(level.blocks[index].group); });
    std::erase_if(loose.rings,
                  [&](int index) { return carried.contains(level.rings[index].group); });
    keepPlacesWithout(document, loose.blocks);
    changeBlocks(document, loose.blocks, [](Block& block) { block.skip = 0; });
    selection.group = name;
    regroup(document, std::move(changed), loose, name, std::move(selection));
    sortAlongLongerSide(document, loose.blocks);
    return name;
}

std::string groupOfSelection(Document& document, const std::string& wanted)
{
    return document.selection().group.empty() ? groupSelection(document, wanted)
                                              : document.selection().group;
}

void ungroup(Document& document, const std::string& name)
{
    const Group group = document.level().groups.at(name);
    if (group.motion)
        keepStartingPose(document, name, *group.motion);
    changeBlocks(document, std::vector(document.groups().ownMembersOf(name).blocks),
                 [](Block& block) { block.skip = 0; });
    LevelSettings changed = without(document, name, group.parent);
    for (const std::string& child : document.groups().childrenOf(name)) {
        for (std::string Group::* link : {&Group::after, &Group::until}) {
            if (std::string& own = changed.groups.at(child).*link; own.empty())
                own = group.*link;
        }
    }
    regroup(document, std::move(changed), document.groups().ownMembersOf(name), group.parent,
            document.groups().membersOf(name));
}

void renameGroup(Document& document, const std::string& name, const std::string& wanted)
{
    Groups others = document.level().groups;
    others.erase(name);
    const std::string fresh = GroupNamer(others).take(std::string(trimmed(wanted)));
    if (fresh.empty() || fresh == name)
        return;
    LevelSettings changed = without(document, name, fresh);
    changed.groups[fresh] = document.level().groups.at(name);
    forEachLink(changed,
                [&](std::string& trigger) { trigger = trigger == name ? fresh : trigger; });
    Selection selection = document.selection();
    if (selection.group == name)
        selection.group = fresh;
    regroup(document, std::move(changed), document.groups().ownMembersOf(name), fresh,
            std::move(selection));
}

void nestGroup(Document& document, const std::string& name, const std::string& parent)
{
    if (!isWithin(document.level().groups, parent, name))
        changeGroup(document, name, [&](Group& group) { group.parent = parent; });
}

void changeGroup(Document& document, const std::string& name,
                 const std::function<void(Group&)>& change)
{
    changeSettings(document, [&](LevelSettings& settings) {
        Group& group = settings.groups.at(name);
        change(group);
        conform(group);
    });
}

const Motion* selectedMotion(const Document& document)
{
    const Groups& groups = document.level().groups;
    const auto found = groups.find(document.selection().group);
    if (found == groups.end())
        return nullptr;
    const std::optional<Motion>& motion = found->second.motion;
    return motion ? &*motion : nullptr;
}

} // namespace ringbrick
