#include "editor/panels/forms.h"

#include "editor/document/group_edits.h"
#include "editor/document/motion_edits.h"
#include "editor/tools/mirrored_motion.h"
#include "engine/level/groups.h"
#include "engine/level/motion_fields.h"
#include <QComboBox>
#include <QLabel>

namespace ringbrick {

namespace {

void addMotionChoice(Form& form, const ToolContext& context)
{
    Document& document = context.document;
    QComboBox* box = form.addChoice(
        {"group.motion", QT_TRANSLATE_NOOP("Field", "Motion"),
         QT_TRANSLATE_NOOP("Field", "How the group moves, besides going along with its parent.")},
        [&context](int index) {
            if (index == 0)
                removeMotion(context.document);
            else
                giveMotion(context.document, motionTypes()[index - 1].value);
            mirrorMotion(context);
        });
    box->addItem(Form::tr("None"));
    for (const Keyword<MotionType>& type : motionTypes())
        box->addItem(Form::translated(type.label));
    form.onRefresh([box, &document] {
        const Motion* motion = selectedMotion(document);
        box->setCurrentIndex(motion ? static_cast<int>(motion->type) + 1 : 0);
    });
}

void addLinkChoice(Form& form, Document& document, Link link, const FieldText& text)
{
    const auto name = [&document] { return document.selection().group; };
    // A group may last until it is cleared itself, but it cannot wait for that to arrive.
    form.addGroupChoice(
        text,
        [=, &document](const std::string& other) {
            const Groups& groups = document.level().groups;
            return link == Link::Vanishes ||
                   (!isWithin(groups, other, name()) && !isWithin(groups, name(), other));
        },
        [=, &document] { return document.level().groups.at(name()).*memberFor(link); },
        [=, &document](const std::string& trigger) {
            changeGroup(document, name(), [&](Group& group) { group.*memberFor(link) = trigger; });
        });
}

void addPauseField(Form& form, Document& document, const Subject<Motion>& path)
{
    QLabel* heading = form.addHeading({});
    NumberBox* box = form.addNumber(
        {"path.pause", QT_TRANSLATE_NOOP("Field", "Pause"),
         QT_TRANSLATE_NOOP(
             "Field",
             "How long the group waits there. Click a point with the Motion tool to set its own.")},
        pauseQuantity(), false, [path, &document](std::optional<double> seconds) {
            path.change([&](Motion& motion) {
                setPause(motion, document.selection().point, seconds.value_or(0));
            });
        });
    form.onRefresh([heading, box, &document] {
        const std::vector<PathPoint>& points = selectedMotion(document)->points;
        const std::optional<int> point = document.selection().point;
        const double pause = points[point.value_or(0)].pause;
        heading->setText(point ? Form::tr("Point %L1 of %L2").arg(*point + 1).arg(points.size())
                               : Form::tr("Every point"));
        const bool isShared =
            point || std::ranges::count(points, pause, &PathPoint::pause) == std::ssize(points);
        box->showValue(isShared ? std::optional(pause) : std::nullopt);
    });
}

} // namespace

Form* makeGroupForm(const ToolContext& context)
{
    Document& document = context.document;
    const auto name = [&document] { return document.selection().group; };
    auto* form = new Form(document);
    QLabel* heading = form->addHeading({});
    form->onRefresh([=, &document] {
        heading->setText(document.groups().isLocked(name()) ? Form::tr("Group, locked or hidden")
                                                            : Form::tr("Group"));
    });
    form->addText(
        {"group.name", QT_TRANSLATE_NOOP("Field", "Name"),
         QT_TRANSLATE_NOOP("Field", "No other group of the level has it.")},
        name, [=, &document](const std::string& wanted) { renameGroup(document, name(), wanted); });
    form->addGroupChoice(
        {"group.parent", QT_TRANSLATE_NOOP("Field", "Inside"),
         QT_TRANSLATE_NOOP("Field", "The group that this one belongs to, and moves with.")},
        [=, &document](const std::string& other) {
            return !isWithin(document.level().groups, other, name());
        },
        [=, &document] { return document.level().groups.at(name()).parent; },
        [=, &document](const std::string& parent) { nestGroup(document, name(), parent); });
    addMotionChoice(*form, context);
    addLinkChoice(
        *form, document, Link::Arrives,
        {"group.after", QT_TRANSLATE_NOOP("Field", "Comes after"),
         QT_TRANSLATE_NOOP("Field", "Its bricks are absent until that group is cleared.")});
    addLinkChoice(
        *form, document, Link::Vanishes,
        {"group.until", QT_TRANSLATE_NOOP("Field", "Lasts until"),
         QT_TRANSLATE_NOOP(
             "Field", "Its bricks, indestructible ones too, vanish when that group is cleared.")});
    return form;
}

Form* makeMotionForm(const ToolContext& context, MotionType type)
{
    Document& document = context.document;
    const Subject<Motion> motion{[&document] { return std::vector{selectedMotion(document)}; },
                                 [&context](const auto& change) {
                                     changeMotion(context.document, change);
                                     mirrorMotion(context);
                                 }};
    const MotionFields& fields = fieldsOf(type);
    const Keyword<MotionType>& keyword = motionTypes()[static_cast<int>(type)];
    const QString prefix = QLatin1StringView(keyword.key) + u'.';
    auto* form = new Form(document);
    form->addHeading(Form::translated(keyword.label));
    form->addNumbers(motion, fields.numbers, prefix);
    form->addNumbers(motion, fields.pair, prefix);
    form->addFlags(motion, fields.flags);
    if (type == MotionType::Path)
        addPauseField(*form, document, motion);
    return form;
}

} // namespace ringbrick
