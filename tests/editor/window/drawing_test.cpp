#include "editor/document/curve_edits.h"
#include "editor/tools/grid.h"
#include "editor/window/options_bar.h"
#include "engine/analysis/problems.h"
#include "engine/ui/language.h"
#include "tests/editor/tools/tool_bench.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QSettings>
#include <QStatusBar>
#include <QToolButton>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

/// With the one that makes the level.
constexpr int mostActions = 8;

QString problemsOf(EditorDriver& user)
{
    QStringList messages;
    for (const Problem& problem : findProblems(user.level(), user.document().pack().kinds))
        messages.append(QString::fromStdString(problem.message()));
    return messages.join("; ");
}

std::map<double, std::vector<Block>> blocksByRow(const Level& level)
{
    std::map<double, std::vector<Block>> rows;
    for (const Block& block : level.blocks)
        rows[block.y].push_back(block);
    return rows;
}

/// The bars that have had to hide something, or to grow.
QStringList crowdedBars(EditorDriver& user)
{
    QStringList crowded;
    for (const QToolBar* bar : user.window().findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
        if (bar->sizeHint().width() > bar->width())
            crowded.append(bar->objectName() + " with " + user.window().tools().tool().id);
    }
    return crowded;
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void aBondWithGapsAndAKindPerRow()
    {
        EditorDriver user;
        user.press("Ctrl+L");
        user.press("P");
        user.fill("option.width", "800/13");
        user.fill("option.gap", "4");
        user.tick("option.stagger");
        user.choose("option.pattern", "By rows");
        user.drag({3, 90}, {797, 230});
        QCOMPARE(user.actions(), mostActions);

        const auto rows = blocksByRow(user.level());
        QCOMPARE(rows.size(), 8U);
        for (int row = 0; const auto& [y, blocks] : rows) {
            QCOMPARE(y, 82.0 + 20 * row);
            // A staggered row has twelve and two halves.
            QCOMPARE(initialsOf(blocks), QString(13 + row % 2, QLatin1Char("roygsvro"[row])));
            CHECK_NEAR(blocks.front().x, 2, 1e-6);
            CHECK_NEAR(blocks.back().x + blocks.back().w, 798, 1e-6);
            for (std::size_t index = 1; index < blocks.size(); ++index)
                CHECK_NEAR(blocks[index].x - blocks[index - 1].x - blocks[index - 1].w, 4, 1e-6);
            ++row;
        }
        QCOMPARE(problemsOf(user), "");
    }

    void twoWavesOf24Bricks()
    {
        EditorDriver user;
        user.press("Ctrl+L");
        user.press("U");
        user.choose("option.curve", "Wave");
        user.fill("option.count", "24");
        user.drag({50, 120}, {750, 120});
        user.drag({50, 240}, {750, 240});
        QCOMPARE(user.actions(), mostActions - 1);
        QCOMPARE(user.document().groups().countOf("Wave 1"), 24);
        QCOMPARE(user.document().groups().countOf("Wave 2"), 24);
        QVERIFY(user.document().groups().boundsOf("Wave 1").size().y > 90);
        QCOMPARE(problemsOf(user), "");

        // On the way, the 3 lays hundreds of blocks.
        user.fill("wave.spacing", "35");
        QCOMPARE(selectedCurve(user.document())->spacing, 35);
        user.fill("wave.count", "30");
        user.choose("laying", "Upright");
        user.choose("block.shape", "Disc");
        user.choose("curve.type", "Arc");
        QCOMPARE(user.document().selection().size(), 30);
        QCOMPARE(presetOf(user.level().blocks.back()), 1);
        QCOMPARE(selectedCurve(user.document())->points.size(), 3U);
        user.choose("curve.type", "Circle");
        user.fill("circle.radius", "120");
        CHECK_NEAR(length(user.level().blocks.back().center() - Vec2{400, 240}), 120, 1e-6);
    }

    void threeCheckeredRingsWithThreeGates()
    {
        EditorDriver user;
        user.press("Ctrl+Shift+L");
        user.press("C");
        user.fill("option.gates", "3");
        user.choose("option.pattern", "Checker");
        user.drag({0, 0}, {110, 0});
        user.press("O");
        user.press("O");
        QCOMPARE(user.actions(), mostActions);

        const std::array kinds = {"red", "orange"};
        QCOMPARE(user.level().rings.size(), 3U);
        for (int row = 0; const Ring& ring : user.level().rings) {
            for (int slot = 0; slot < ring.count; ++slot) {
                const bool isGate = slot % (ring.count / 3) == 0;
                QCOMPARE(ring.brickAt(slot).value_or(SlotBrick()).kind,
                         isGate ? "" : kinds[(row + slot) % 2]);
            }
            ++row;
        }
        QCOMPARE(problemsOf(user), "");
    }

    void helloInAGradient()
    {
        EditorDriver user;
        user.press("Ctrl+L");
        user.press("L");
        user.fill("option.text", "Hello");
        user.choose("option.pattern", "Gradient across");
        user.click({400, 170});
        QCOMPARE(user.actions(), mostActions - 2);

        QStringList picture(7, QString(32, u' '));
        for (const Block& block : user.level().blocks)
            picture[qRound(block.y / 20) - 5][qRound(block.x / 25)] = QLatin1Char(block.kind[0]);
        for (QString& line : picture)
            line = line.trimmed();
        QCOMPARE(picture, (QStringList{"r   o oooyy y    g     vvv", "r   o o     y    g    v   v",
                                       "r   o o     y    g    v   v", "rrrro oooy  y    g    v   v",
                                       "r   o o     y    g    v   v", "r   o o     y    g    v   v",
                                       "r   o oooyy yggg gsss  vvv"}));
        QCOMPARE(problemsOf(user), "");
    }

    void sixtyStaggeredPegs()
    {
        EditorDriver user;
        user.press("Ctrl+L");
        user.press("P");
        user.choose("option.shape", "Disc");
        user.tick("option.stagger");
        user.fill("option.height", "50");
        user.fill("option.gap", "30");
        user.drag({110, 110}, {660, 310});
        QCOMPARE(user.actions(), mostActions);

        QCOMPARE(user.level().blocks.size(), 60U);
        for (int row = 0; const auto& [y, blocks] : blocksByRow(user.level())) {
            QCOMPARE(blocks.size(), 12U);
            QCOMPARE(blocks[0].center(), (Vec2{row % 2 == 0 ? 125.0 : 100.0, 125.0 + 50 * row}));
            QCOMPARE(blocks[0].outline().radius(), 10);
            ++row;
        }
        QCOMPARE(problemsOf(user), "");
    }

    void otherLettersComeFromTheSystemsFont()
    {
        EditorDriver user;
        user.press("Ctrl+L");
        user.press("L");
        QInputMethodEvent typed;
        typed.setCommitString("Жé");
        QCoreApplication::sendEvent(QApplication::focusWidget(), &typed);
        user.drag({100, 100}, {700, 300});
        QVERIFY(user.level().blocks.size() > 30);
        const Bounds bounds = Selection::everythingIn(user.level()).boundsIn(user.level());
        CHECK_NEAR(bounds.min, (Vec2{100, 100}), 1e-6);
        CHECK_NEAR(bounds.max, (Vec2{700, 300}), 1e-6);

        user.window().tools().changeOptions(
            [](ToolOptions& options) { options.text = "\U0010FF00"; });
        user.click({400, 450});
        QCOMPARE(user.document().history().undoText(), "Write Text");
        QCOMPARE(user.document().history().count(), 2);
        QVERIFY(std::ranges::any_of(user.window().findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().contains("No font");
        }));
    }

    void choosingKindsLeavesTheSelectionUntilItIsPainted()
    {
        EditorDriver user;
        user.press("Ctrl+L");
        user.press("R");
        user.drag({10, 110}, {260, 110});
        user.press("Ctrl+A");
        user.press("3");
        user.pickKind("sky");
        user.pickKind("orange", Qt::ControlModifier);
        user.pickKind("green", Qt::ControlModifier);
        QCOMPARE(initialsOf(user.level().blocks), "rrrrrr");
        QCOMPARE(user.window().findChild<QComboBox*>("option.pattern")->currentText(), "Alternate");
        user.clickButton("paintSelection");
        QCOMPARE(initialsOf(user.level().blocks), "sogsog");

        user.press("1");
        user.pickKind("yellow", Qt::ShiftModifier);
        user.fill("option.every", "2");
        user.clickButton("selectEveryNth");
        user.press("6");
        QCOMPARE(initialsOf(user.level().blocks), "sogsog");
        user.press("Shift+B");
        QCOMPARE(initialsOf(user.level().blocks), "vovsvg");
    }

    void theGridIsFittedToTheMirrorsInOneClick()
    {
        EditorDriver user;
        user.press("Ctrl+L");
        user.press("P");
        user.fill("option.width", "60");
        user.fill("option.gap", "100");
        QCOMPARE(user.level().gridGap, 18);
        user.press("Ctrl+Z");
        // The tick takes the keyboard out of the field, or the M would be typed there.
        user.click(*user.field("option.gap"));
        user.tick("option.stagger");
        user.press("M");
        user.press("Shift+M");
        user.tick("option.fitGrid");
        QVERIFY(!user.window().findChild<QWidget*>("option.fitGrid")->isVisible());
        user.drag({200, 250}, {420, 300});
        const std::vector<Block> mirrored = user.level().blocks;
        user.press("M");
        user.press("Shift+M");
        for (const Block& block : mirrored)
            QCOMPARE(Grid(user.window().tools().context(), {}).cellAt(block.center()), block);
        QVERIFY(mirrored.size() > 35);
    }

    void aCoveredBlockIsReachedMovedAndRaised()
    {
        EditorDriver user;
        user.press("Ctrl+L");
        user.press("R");
        user.click({110, 110});
        user.press("Ctrl+A");
        user.press("Ctrl+C");
        user.press("Ctrl+Shift+V");
        user.press("4");
        user.press("Shift+B");
        user.click({125, 110});
        QCOMPARE(user.document().selection(), (Selection{{0}}));
        user.drag({125, 110}, {150, 110});
        QCOMPARE(user.level().blocks[0], (Block{125, 100, 50, 20, "red"}));
        user.press("Ctrl+]");
        QCOMPARE(initialsOf(user.level().blocks), "gr");
        user.press("Ctrl+End");
        QCOMPARE(initialsOf(user.level().blocks), "rg");
    }

    void aSelectionIsCentredAsAWhole()
    {
        EditorDriver user;
        user.press("Ctrl+L");
        user.press("P");
        user.drag({10, 10}, {110, 30});
        user.press("Ctrl+A");
        user.press("H");
        QCOMPARE(user.level().blocks[0], (Block{325, 0, 50, 20, "red"}));
        user.press("Shift+H");
        QCOMPARE(user.level().blocks[5], (Block{425, 300, 50, 20, "red"}));
    }

    void everyToolFitsInBothLanguages()
    {
        EditorDriver user;
        const auto restore = qScopeGuard([] {
            QSettings().clear();
            applyLanguage();
        });
        for (const char* language : {"en", "ja"}) {
            user.expectMessage();
            user.window().findChild<QAction*>(QString("language.") + language)->trigger();
            applyLanguage();
            user.restart();
            ToolBox& tools = user.window().tools();
            tools.setPattern(Pattern::Random);
            user.fill("grid.width", "60");
            user.press("M");
            const QSize canvas = user.window().canvas().size();
            for (const Tool& tool : tools.tools()) {
                tools.setTool(tool.id);
                user.hover({1, 1});
                QCOMPARE(crowdedBars(user), QStringList());
                QCOMPARE(user.window().size(), QSize(1280, 720));
                QCOMPARE(user.window().canvas().size(), canvas);
            }
        }
    }

    void aLayoutWithoutTheOptionsBarGivesItARow()
    {
        EditorDriver user;
        user.restart([] {
            QMainWindow earlier;
            earlier.addToolBar("")->setObjectName("toolBar");
            QSettings().setValue("window/layout", earlier.saveState());
        });
        QVERIFY(user.window().toolBarBreak(user.window().findChild<OptionsBar*>()));
        QCOMPARE(crowdedBars(user), QStringList());
    }
};

RINGBRICK_SUITE(DrawingTest, QApplication)
#include "drawing_test.moc"
