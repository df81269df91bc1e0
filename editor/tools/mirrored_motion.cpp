#include "editor/tools/mirrored_motion.h"

#include "editor/document/group_namer.h"
#include "editor/document/level_edits.h"
#include "editor/tools/copies.h"
#include "engine/geometry/tidy.h"

namespace ringbrick {

namespace {

Selection sortedObjects(const std::set<int>& blocks, const std::set<int>& rings)
{
    return {{blocks.begin(), blocks.end()}, {rings.begin(), rings.end()}};
}

/// Replaces what stands at the image of a group by that image, which keeps the kinds and names that
/// were there.
class Reflection {
public:
    Reflection(Document& document, const Selection& source, const Isometry& isometry)
        : m_document(document), m_level(document.level()), m_image(copyOf(document, source))
    {
        for (auto& [name, group] : m_image.groups)
            group = isometry.of(group);
        for (Block& block : m_image.blocks)
            match(block = isometry.of(block));
        for (Ring& ring : m_image.rings)
            match(ring = isometry.of(ring, m_level.arena));
        m_image.groups.at(source.group).parent = document.groups().groupAround(replaced());
    }

    Selection replaced() const { return sortedObjects(m_blocksThere, m_ringsThere); }

    /// Whether each brick has one opposite, with none left over, and those can be taken away whole.
    bool isTrue(const Selection& source) const
    {
        const Selection there = replaced();
        const GroupIndex& groups = m_document.groups();
        return there.size() == source.size() && m_blocksMatched.size() == source.blocks.size() &&
               source.united(there).size() == 2 * source.size() &&
               groups.settled(there).size() == there.size() &&
               std::ranges::all_of(there.blocks, [&](int index) {
                   return !groups.isLocked(m_level.blocks[index].group);
               });
    }

    /// Once applied: the group that stands opposite one of the source's.
    const std::string& twinOf(const std::string& name) const { return m_twins.at(name); }

    void apply()
    {
        const GroupNames going = m_document.groups().carriedBy(replaced());
        std::erase_if(m_formerNames,
                      [&](const auto& entry) { return !going.contains(entry.second); });
        const LevelSettings before = m_level.settings();
        removeObjects(m_document, replaced());
        GroupNamer namer(m_level.groups);
        m_twins = renameGroups(m_image, namer, m_formerNames);
        addObjects(m_document, std::move(m_image), {}, Joining::Nothing);
        // Only the motion is mirrored: the plot stays as it was.
        changeSettings(m_document, [&](LevelSettings& level) {
            level.goal = before.goal;
            for (auto& [name, group] : level.groups) {
                const auto former = before.groups.find(name);
                group.after = former == before.groups.end() ? "" : former->second.after;
                group.until = former == before.groups.end() ? "" : former->second.until;
            }
        });
    }

private:
    void match(Block& image)
    {
        std::optional<int> twin;
        for (const int index : m_document.blocksNear({image.center(), image.center()})) {
            if (!sameShape(image, m_level.blocks[index]))
                continue;
            m_blocksThere.insert(index);
            if (!twin && m_blocksMatched.insert(index).second)
                twin = index;
        }
        if (twin) {
            const int skip = image.skip;
            takeAfter(image, m_level.blocks[*twin]);
            image.skip = skip;
        }
    }

    void match(Ring& image)
    {
        const RingShape shape = image.shape(m_level.arena);
        for (int index = 0; index < std::ssize(m_level.rings); ++index) {
            const RingShape other = m_level.rings[index].shape(m_level.arena);
            if (tidied(other.center - shape.center) == Vec2{} && other.inner == shape.inner &&
                other.outer == shape.outer && m_ringsThere.insert(index).second) {
                takeAfter(image, m_level.rings[index]);
                return;
            }
        }
    }

    template <class Object>
    void takeAfter(Object& image, Object twin)
    {
        std::string former = std::exchange(twin.group, image.group);
        image = std::move(twin);
        for (std::string name = image.group; m_image.groups.contains(name) && !former.empty();
             name = m_image.groups.at(name).parent) {
            m_formerNames.emplace(name, former);
            former = m_level.groups.at(former).parent;
        }
    }

    Document& m_document;
    const Level& m_level;
    Level m_image;
    std::set<int> m_blocksThere;
    std::set<int> m_blocksMatched;
    std::set<int> m_ringsThere;
    std::map<std::string, std::string> m_formerNames; ///< By the name of the source's group.
    std::map<std::string, std::string> m_twins;       ///< Likewise.
};

} // namespace

GroupNames mirrorMotion(const ToolContext& context)
{
    Document& document = context.document;
    const Selection selected = document.selection();
    if (selected.group.empty() || selected.isEmpty() || context.copies().empty())
        return {};
    GroupNames twins;
    // With the groups round it that hold nothing else.
    const std::string outermost =
        document.groups().settled({selected.blocks, selected.rings}).group;
    for (const Isometry& isometry : context.copies()) {
        const Selection source =
            document.groups().membersOf(outermost.empty() ? selected.group : outermost);
        Reflection reflection(document, source, isometry);
        if (reflection.isTrue(source)) {
            reflection.apply();
            twins.insert(reflection.twinOf(selected.group));
        }
    }
    Selection again = document.groups().membersOf(selected.group);
    again.point = selected.point;
    document.setSelection(std::move(again));
    return twins;
}

} // namespace ringbrick
