#include "editor/panels/forms.h"

#include "editor/document/item_edits.h"
#include "editor/document/level_edits.h"
#include "editor/panels/drop_table_dialog.h"
#include "engine/scene/themes.h"

#include <QComboBox>

namespace ringbrick {
namespace {

template <class Owner>
void addNameAndAuthor(Form& form, const Subject<Owner>& subject,
                      const std::array<FieldText, 2>& texts)
{
    for (const auto& [text, member] :
         {std::pair{texts[0], &Owner::name}, {texts[1], &Owner::author}}) {
        form.addText(
            text, [subject, member] { return subject.items().front()->*member; },
            [subject, member](const std::string& value) {
                subject.change([&](Owner& owner) { owner.*member = value; });
            });
    }
}

/// The new shape is about as large as the old.
void reshape(LevelSettings& level, ArenaShape shape)
{
    Arena& arena = level.arena;
    if (shape == arena.shape)
        return;
    if (shape == ArenaShape::Circle) {
        arena.radius = std::max(arena.width, arena.height) / 2;
    } else {
        arena.width = arena.radius * 2;
        arena.height = arena.radius * 1.5;
    }
    arena.shape = shape;
}

void addShapeChoice(Form& form, Document& document)
{
    form.addKeyword<ArenaShape>(
        {"arena.shape", QT_TRANSLATE_NOOP("Field", "Shape"),
         QT_TRANSLATE_NOOP(
             "Field",
             "Three walls and a sliding paddle, or an open rim with a paddle that circles it.")},
        arenaShapes(), [&document] { return document.level().arena.shape; },
        [&document](ArenaShape shape) {
            changeSettings(document, [&](LevelSettings& level) { reshape(level, shape); });
        });
}

void addBackground(Form& form, Document& document)
{
    const auto usual = [&document] {
        return styleOf(document.level().face.over(document.pack().face)).floor;
    };
    form.addColor(
        {"background", QT_TRANSLATE_NOOP("Field", "Background"),
         QT_TRANSLATE_NOOP(
             "Field", "The floor's colour. A bright one is dimmed, so that bricks stand out.")},
        [&document, usual] { return document.level().background.value_or(usual()); },
        [&document, usual](Color color) {
            changeSettings(document, [&](LevelSettings& level) {
                level.background = color == usual() ? std::nullopt : std::optional(color);
            });
        });
}

/// `unset` names what stands in for a theme or a backdrop that is not chosen.
template <class Owner>
void addFace(Form& form, const Subject<Owner>& subject, const std::array<FieldText, 2>& texts,
             const std::array<QString, 2>& unset)
{
    // A pack that chooses no theme has the first.
    const auto choices = themes().subspan(unset[0].isEmpty() ? 1 : 0);
    QComboBox* box = form.addChoice(texts[0], [=](int row) {
        subject.change([&](Owner& owner) {
            owner.face.theme = row == 0 ? std::nullopt : std::optional(choices[row - 1].value);
        });
    });
    box->addItem(unset[0].isEmpty() ? Form::translated(themes()[0].label) : unset[0]);
    for (const Keyword<Theme>& theme : choices)
        box->addItem(Form::translated(theme.label));
    form.onRefresh([=] {
        const auto chosen =
            std::ranges::find(choices, subject.items().front()->face.theme, &Keyword<Theme>::value);
        box->setCurrentIndex(
            chosen == choices.end() ? 0 : static_cast<int>(chosen - choices.begin()) + 1);
    });
    form.addBackdrop(
        texts[1], unset[1], [=] { return subject.items().front()->face.backdrop; },
        [=](const std::string& name) {
            subject.change([&](Owner& owner) { owner.face.backdrop = name; });
        });
}

void addGoal(Form& form, const Subject<LevelSettings>& level)
{
    form.addGroupChoice(
        {"goal", QT_TRANSLATE_NOOP("Field", "Goal"),
         QT_TRANSLATE_NOOP("Field", "The level is won when this group is cleared. Without one, "
                                    "every breakable brick must go.")},
        [](const std::string&) { return true; }, [=] { return level.common(&LevelSettings::goal); },
        [=](const std::string& name) {
            level.change([&](LevelSettings& settings) { settings.goal = name; });
        });
}

void addDropTable(Form& form, Document& document)
{
    form.addButton(
        {"drops", QT_TRANSLATE_NOOP("Field", "Drop table"),
         QT_TRANSLATE_NOOP("Field", "Which items the drop chance gives, and how often.")},
        [&form, &document] {
            if (const auto weights = askForDropWeights(form.window(), document.level().dropWeights,
                                                       document.pack().items))
                document.perform(Form::tr("Change Drop Table"), [&] {
                    changeSettings(document,
                                   [&](LevelSettings& level) { level.dropWeights = *weights; });
                });
        });
}

void addCollisionChoice(Form& form, Document& document)
{
    form.addKeyword<CollisionMethod>(
        {"collision", QT_TRANSLATE_NOOP("Field", "Collisions"),
         QT_TRANSLATE_NOOP("Field", "Exact finds the very moment of each contact. Stepped looks "
                                    "for overlaps after short steps, as many small games do.")},
        collisionMethods(), [&document] { return document.level().collision; },
        [&document](CollisionMethod method) {
            changeSettings(document, [&](LevelSettings& level) { level.collision = method; });
        });
}

} // namespace

Form* makeLevelForm(Document& document)
{
    const Subject<LevelSettings> level{
        [&document] { return std::vector{&document.level().settings()}; },
        [&document](const auto& change) { changeSettings(document, change); }};
    const Subject<PackInfo> pack{[&document] { return std::vector{&document.pack().info()}; },
                                 [&document](const auto& change) { changeInfo(document, change); }};
    const char* name = QT_TRANSLATE_NOOP("Field", "Name");
    const char* author = QT_TRANSLATE_NOOP("Field", "Author");

    const char* theme = QT_TRANSLATE_NOOP("Field", "Theme");
    const char* backdrop = QT_TRANSLATE_NOOP("Field", "Backdrop");
    auto* form = new Form(document);
    form->addHeading(Form::tr("Level"));
    addNameAndAuthor(*form, level,
                     {{{"name", name, QT_TRANSLATE_NOOP("Field", "The level's name.")},
                       {"author", author, QT_TRANSLATE_NOOP("Field", "Who made the level.")}}});
    addGoal(*form, level);
    addFace(*form, level,
            {{{"theme", theme,
               QT_TRANSLATE_NOOP("Field", "The look of the level's floor, walls and bricks.")},
              {"backdrop", backdrop,
               QT_TRANSLATE_NOOP("Field",
                                 "A picture on the level's floor. It is stored in the pack.")}}},
            {Form::tr("As the pack"), Form::tr("As the pack")});
    addBackground(*form, document);
    form->addProperties(level, "properties");
    for (const FieldGroup& group : levelGroups()) {
        form->addHeading(Form::translated(group.label));
        if (group.key == "arena")
            addShapeChoice(*form, document);
        const QString key = QString::fromStdString(std::string(group.key));
        form->addNumbers(level, group.fields, key.isEmpty() ? key : key + u'.');
        if (group.key.empty()) {
            addDropTable(*form, document);
            addCollisionChoice(*form, document);
        }
    }
    form->addHeading(Form::tr("Pack"));
    addNameAndAuthor(*form, pack,
                     {{{"pack.name", name, QT_TRANSLATE_NOOP("Field", "The pack's name.")},
                       {"pack.author", author, QT_TRANSLATE_NOOP("Field", "Who made the pack.")}}});
    addFace(
        *form, pack,
        {{{"pack.theme", theme,
           QT_TRANSLATE_NOOP("Field", "The theme of the levels that have none of their own.")},
          {"pack.backdrop", backdrop,
           QT_TRANSLATE_NOOP("Field", "The backdrop of the levels that have none of their own.")}}},
        {QString(), Form::tr("None")});
    form->addNumbers(pack, runFields(), "pack.");
    for (const auto& [key, words] : {std::pair{"pack.lives", Form::tr("As the level")},
                                     {"pack.extraLifeEvery", Form::tr("Never")}}) {
        auto* box = form->findChild<NumberBox*>(key);
        box->setBlankText(words);
        form->onRefresh([box] {
            if (box->value() == 0)
                box->showValue(std::nullopt);
        });
    }
    form->addProperties(pack, "pack.properties");
    return form;
}

} // namespace ringbrick
