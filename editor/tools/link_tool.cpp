#include "editor/document/group_edits.h"
#include "editor/tools/like_blocks.h"
#include "editor/tools/link_arrows.h"
#include "editor/tools/picking.h"
#include "engine/level/groups.h"

namespace ringbrick {
namespace {

/// The ring, or the joined blocks of one kind and group.
Selection likeObjects(const ToolContext& context, BrickRef brick)
{
    if (!brick.isBlock())
        return context.document.groups().settled({.rings = {brick.index}});
    Selection like;
    for (const BrickRef each : likeBlocks(context, brick.index).bricks) {
        if (groupOf(context.level(), each) == groupOf(context.level(), brick))
            like.blocks.push_back(each.index);
    }
    std::ranges::sort(like.blocks);
    return context.document.groups().settled(std::move(like));
}

/// What a link that ends at `point` is of: the selection, if that is there; or else the brick's
/// group, or the bricks like it. `other` is a brick at the link's other end, which it must not take
/// in.
Selection endAt(const ToolContext& context, Vec2 point, const Selection& other = {})
{
    const Selection grabbed = grabbedAt(context, point);
    if (grabbed.isEmpty())
        return {};
    const std::string& group = groupOf(context.level(), grabbed.first());
    const auto suits = [&](const Selection& end) {
        return end.includes(grabbed) && (other.isEmpty() || !end.includes(other));
    };
    if (suits(context.document.selection()))
        return context.document.selection();
    if (Selection members = context.document.groups().membersOf(group); suits(members))
        return members;
    Selection like = likeObjects(context, grabbed.first());
    return suits(like) ? like : Selection();
}

bool areAllWalls(const ToolContext& context, const Selection& objects)
{
    const Level alone = objects.copiedFrom(context.level());
    return indestructibleCount(alone, KindIndex(context.document.pack().kinds)) ==
           alone.brickCount();
}

class DragLink : public Gesture {
public:
    DragLink(ToolContext& context, const Pointer& press)
        : m_context(context), m_press(press), m_now(press), m_pressed(linkArrowAt(context, press))
    {
    }

    QString name() const override { return Tool::tr("Change Links"); }

    void update(const Pointer& pointer) override
    {
        m_now = pointer;
        m_isDragging = m_isDragging || isDrag(m_press, pointer);
        m_trigger = endAt(m_context, m_press.position,
                          m_isDragging ? grabbedAt(m_context, pointer.position) : Selection());
        m_target = m_isDragging && !m_trigger.isEmpty()
                       ? endAt(m_context, pointer.position, grabbedAt(m_context, m_press.position))
                       : Selection();
        // No brick can be at both ends.
        if (m_trigger.united(m_target).size() < m_trigger.size() + m_target.size())
            m_target = {};
    }

    void finish() override
    {
        Document& document = m_context.document;
        if (!m_target.isEmpty())
            linkObjects(document, m_trigger, m_target, link());
        else if (!m_isDragging && m_pressed && m_trigger.isEmpty())
            changeGroup(document, m_pressed->target,
                        [this](Group& group) { (group.*memberFor(m_pressed->link)).clear(); });
        else if (!m_isDragging)
            document.setSelection(m_press.modifiers.testFlag(Qt::ShiftModifier)
                                      ? document.selection().united(m_trigger)
                                      : m_trigger);
    }

    Preview preview() const override
    {
        Preview preview{.outlined = m_trigger.united(m_target)};
        if (m_isDragging && !objectAt(m_context, m_press.position).isEmpty())
            preview.lines = {bowBetween(m_press.position, m_now.position, link(), m_now.pixel)};
        return preview;
    }

private:
    Link link() const
    {
        return m_context.link.value_or(areAllWalls(m_context, m_target) ? Link::Vanishes
                                                                        : Link::Arrives);
    }

    ToolContext& m_context;
    Pointer m_press;
    Pointer m_now;
    std::optional<LinkArrow> m_pressed;
    Selection m_trigger;
    Selection m_target;
    bool m_isDragging = false;
};

std::unique_ptr<Gesture> pressLink(ToolContext& context, const Pointer& pointer)
{
    return std::make_unique<DragLink>(context, pointer);
}

Preview hoverLink(const ToolContext& context, const Pointer& pointer)
{
    Preview preview{.outlined = endAt(context, pointer.position)};
    if (const auto arrow =
            preview.outlined.isEmpty() ? linkArrowAt(context, pointer) : std::nullopt)
        return {.lines = {arrow->line}, .cursor = Qt::PointingHandCursor};
    return preview;
}

} // namespace

Tool linkTool()
{
    return {"link",
            Tool::tr("Link"),
            "N",
            Tool::tr("Drag from the bricks that must be cleared to those that then vanish or "
                     "arrive. A click on an arrow removes it."),
            pressLink,
            hoverLink,
            Handles::None,
            {Option::Links}};
}

} // namespace ringbrick
