#include "editor/window/options_bar.h"

#include "editor/document/level_edits.h"
#include "editor/panels/drop_box.h"
#include "editor/panels/form.h"
#include "editor/panels/icons.h"
#include "editor/tools/grid.h"
#include "editor/tools/lettering.h"
#include "engine/level/curve_fields.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace ringbrick {

void OptionsBar::addText()
{
    beginPart(Option::Text);
    auto* box = new TextBox;
    box->setMaxLength(Lettering::longestText);
    box->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 22);
    addField(
        {"text", QT_TRANSLATE_NOOP("Field", "Text"),
         QT_TRANSLATE_NOOP("Field", "One line. Letters past A to Z come from the system's font.")},
        box, true);
    connect(box, &QLineEdit::textEdited, this, [this](const QString& typed) {
        m_tools.changeOptions([&](ToolOptions& options) { options.text = typed; });
    });
    m_refreshers.emplace_back([box, this] {
        if (box->text() != m_context.text)
            box->setText(m_context.text);
        const std::vector<Option>& options = m_tools.tool().options;
        if (m_shownTool != &m_tools.tool() && std::ranges::count(options, Option::Text) > 0) {
            box->setFocus();
            box->selectAll();
        }
    });

    beginPart(Option::Text, [this] {
        return !m_context.text.trimmed().isEmpty() && letteringOf(m_context.text).dots.empty();
    });
    m_part->addWidget(new QLabel(tr("No font here has these letters.")));
}

void OptionsBar::addCurve()
{
    beginPart(Option::Curve);
    QList<Choice> types;
    for (const Keyword<CurveType>& type : curveTypes())
        types.append({"curve-" + QLatin1StringView(type.key), Form::translated(type.label)});
    addChoice(
        {"curve", QT_TRANSLATE_NOOP("Field", "Curve"),
         QT_TRANSLATE_NOOP("Field", "What the blocks are laid along.")},
        types, [this] { return static_cast<int>(m_context.curveType); },
        [this](int index) {
            m_tools.changeOptions(
                [&](ToolOptions& options) { options.curveType = curveTypes()[index].value; });
        });

    NumberBox* count = addNumber(curvePlacing()[0], curvePlacing()[0].quantity);
    NumberBox* spacing = addNumber(curvePlacing()[1], curvePlacing()[1].quantity);
    const auto place = [this](double blocks, std::optional<double> distance) {
        m_tools.changeOptions([&](ToolOptions& options) {
            options.curveCount = static_cast<int>(blocks);
            options.curveSpacing = distance;
        });
    };
    connect(count, &NumberBox::edited, this,
            [=, this](double value) { place(value, m_context.curveSpacing); });
    connect(spacing, &NumberBox::edited, this, [=](double value) { place(0, value); });
    for (NumberBox* box : {count, spacing}) {
        box->setBlankText("–");
        connect(box, &NumberBox::invalidated, this, [=](bool empty) {
            if (empty)
                place(0, std::nullopt);
        });
    }
    m_refreshers.emplace_back([=, this] {
        const bool isCounted = m_context.curveCount > 0;
        const double distance = m_context.curveSpacing.value_or(m_context.level().gridWidth());
        count->showValue(isCounted ? std::optional(m_context.curveCount) : std::nullopt);
        spacing->showValue(isCounted ? std::nullopt : std::optional(distance),
                           !m_context.curveSpacing);
    });

    QList<Choice> ways;
    for (const Keyword<Laying>& laying : layings())
        ways.append({{}, Form::translated(laying.label)});
    m_part->addSpacing(4);
    addChoice(
        layingText(), ways, [this] { return static_cast<int>(m_context.curveLaying()); },
        [this](int index) {
            m_tools.changeOptions([&](ToolOptions& options) {
                options.laying = layings()[index].value;
                options.shapeIndex = options.laying == Laying::Wedges ? 0 : options.shapeIndex;
            });
        });
}

void OptionsBar::addGates()
{
    beginPart(Option::Gates);
    addWholeOption(
        {"gates", QT_TRANSLATE_NOOP("Field", "Gates"),
         QT_TRANSLATE_NOOP("Field", "How many evenly spread slots a new ring leaves empty.")},
        0, 99, &ToolOptions::gates);
}

void OptionsBar::addShape()
{
    beginPart(Option::Shape);
    QList<Choice> shapes;
    for (const ShapePreset& preset : shapePresets())
        shapes.append({QString("shape-") + preset.id, preset.label()});
    addChoice(
        {"shape", QT_TRANSLATE_NOOP("Field", "Shape"),
         QT_TRANSLATE_NOOP("Field", "The shape of new blocks.")},
        shapes, [this] { return m_context.shapeIndex; },
        [this](int index) {
            m_tools.changeOptions([&](ToolOptions& options) { options.shapeIndex = index; });
        });
}

void OptionsBar::addPattern()
{
    beginPart(Option::Pattern);
    // After the first, in the order of Pattern.
    const QList<Choice> patterns = {
        {"pattern-one", tr("One kind")},           {"pattern-alternate", tr("Alternate")},
        {"pattern-checker", tr("Checker")},        {"pattern-rows", tr("By rows")},
        {"pattern-across", tr("Gradient across")}, {"pattern-down", tr("Gradient down")},
        {"pattern-random", tr("Random")}};
    const auto shown = [this] {
        return m_context.kindNames().size() > 1 ? static_cast<int>(m_context.pattern) + 1 : 0;
    };
    addChoice({"pattern", QT_TRANSLATE_NOOP("Field", "Pattern"),
               QT_TRANSLATE_NOOP("Field",
                                 "How the kinds that are marked in the Bricks list are shared out. "
                                 "Ctrl+click and Shift+click mark them.")},
              patterns, shown, [this](int index) {
                  m_tools.setPattern(index == 0 ? std::nullopt
                                                : std::optional(static_cast<Pattern>(index - 1)));
              });

    beginPart(Option::Pattern, [=] { return shown() == static_cast<int>(Pattern::Random) + 1; });
    addWholeOption({"seed", QT_TRANSLATE_NOOP("Field", "Seed"),
                    QT_TRANSLATE_NOOP("Field", "The same seed gives the same scatter.")},
                   1, 9'999, &ToolOptions::seed);
}

void OptionsBar::addSelection()
{
    beginPart(Option::Selection);
    addCommand("paintSelection", tr("Paint"));
    m_part->addSpacing(20);
    const char* help =
        QT_TRANSLATE_NOOP("Field", "Counted along each row, ring or curve of the selection.");
    addWholeOption({"every", QT_TRANSLATE_NOOP("Field", "Every"), help}, 2, 999,
                   &ToolOptions::every);
    addWholeOption({"first", QT_TRANSLATE_NOOP("Field", "from"), help}, 1, 999,
                   &ToolOptions::firstOfEvery);
    addCommand("selectEveryNth", tr("Select"));
    addCommand("removeEveryNth", tr("Remove"));
}

void OptionsBar::addCells()
{
    beginPart(Option::Cells);
    addGridNumber("width", QT_TRANSLATE_NOOP("Field", "Cell"));
    addGridNumber("height", QT_TRANSLATE_NOOP("Field", "×"));
}

void OptionsBar::addGap()
{
    beginPart(Option::Gap);
    addGridNumber("gap", QT_TRANSLATE_NOOP("Field", "Gap"));

    const auto isPolar = [this] { return m_context.polar && m_context.snap; };
    beginPart(Option::Cells, std::not_fn(isPolar));
    addFlag(
        {"stagger", QT_TRANSLATE_NOOP("Field", "Staggered"),
         QT_TRANSLATE_NOOP("Field",
                           "Every other row of the level's grid stands half a cell to the right.")},
        [this] { return m_context.level().gridStagger != 0; },
        [this](bool on) {
            m_document.perform(tr("Stagger Rows"), [&] {
                changeSettings(m_document,
                               [&](LevelSettings& level) { level.gridStagger = on ? 0.5 : 0; });
            });
        });

    beginPart(Option::Cells, [=, this] { return isPolar() && m_context.shape().isBox(); });
    addFlag(
        {"wedges", QT_TRANSLATE_NOOP("Field", "Wedges"),
         QT_TRANSLATE_NOOP("Field", "The blocks taper, so that they sit flush round the centre.")},
        [this] { return m_context.polarWedges; },
        [this](bool on) {
            m_tools.changeOptions([&](ToolOptions& options) { options.polarWedges = on; });
        });

    beginPart(Option::Cells, [this] {
        return m_context.snap && !m_context.polar &&
               offsetForMirrors(m_context) != Lattice(m_context.level()).origin;
    });
    auto* fit = new QToolButton;
    fit->setText(tr("Fit Grid to Mirror"));
    fit->setIcon(themedIcon("snap"));
    fit->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addField(
        {"fitGrid", QT_TRANSLATE_NOOP("Field", "Fit the grid to the mirror"),
         QT_TRANSLATE_NOOP(
             "Field",
             "Mirrored blocks would miss the grid. This moves the grid so that they keep to it.")},
        fit, false);
    connect(fit, &QToolButton::clicked, this, [this] {
        m_document.perform(tr("Fit Grid to Mirror"), [this] {
            changeSettings(m_document,
                           [offset = offsetForMirrors(m_context)](LevelSettings& level) {
                               level.gridOffsetX = offset.x;
                               level.gridOffsetY = offset.y;
                           });
        });
    });
}

void OptionsBar::addDrop()
{
    beginPart(Option::Drop);
    auto* box = new DropBox(m_document.pack());
    box->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 22);
    addField({"drop", QT_TRANSLATE_NOOP("Field", "Item"),
              QT_TRANSLATE_NOOP("Field", "Any name may be typed; None takes drops away.")},
             box, true);
    connect(box, &DropBox::edited, this, [this](const std::string& name) {
        m_tools.changeOptions([&](ToolOptions& options) { options.drop = name; });
    });
    connect(box, &DropBox::finished, this, &OptionsBar::finished);
    m_refreshers.emplace_back([box, this] { box->showDrop(m_context.drop); });
}

void OptionsBar::addMotions()
{
    beginPart(Option::Motions);
    for (const char* id : {"slide", "orbit", "spin", "swing", "standStill"})
        addCommand(id);
    m_part->addSpacing(20);
    addCommand("wave");
    addCommand("fillPath");
}

void OptionsBar::addLinks()
{
    beginPart(Option::Links);
    // After the first, in the order of Link.
    addChoice(
        {"link", QT_TRANSLATE_NOOP("Field", "The target"),
         QT_TRANSLATE_NOOP(
             "Field",
             "What the bricks at the arrow's head do when those at its tail are cleared.")},
        {{{}, tr("Walls vanish, others arrive")},
         {{}, tr("Target vanishes")},
         {{}, tr("Target arrives")}},
        [this] { return m_context.link ? static_cast<int>(*m_context.link) + 1 : 0; },
        [this](int index) {
            m_tools.changeOptions([&](ToolOptions& options) {
                options.link =
                    index == 0 ? std::nullopt : std::optional(static_cast<Link>(index - 1));
            });
        });
    m_part->addSpacing(20);
    for (const char* id : {"addWave", "goal", "unlink"})
        addCommand(id);
}

void OptionsBar::addTurns()
{
    beginPart(Option::Turns);
    for (const char* id : {"flipX", "flipY", "rotateRight", "rotateLeft"})
        addCommand(id);
}

} // namespace ringbrick
