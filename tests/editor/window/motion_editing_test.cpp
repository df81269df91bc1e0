#include "editor/document/group_edits.h"
#include "editor/panels/outline_panel.h"
#include "editor/tools/aim_path.h"
#include "editor/tools/handles.h"
#include "engine/physics/level_bodies.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/suite.h"
#include <QApplication>
#include <QDockWidget>
#include <QInputDialog>
#include <QMenu>
#include <QMenuBar>
#include <QSettings>
#include <QSlider>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

/// In a new level, and selected.
void drawAndSelect(EditorDriver& user, Vec2 from, Vec2 to)
{
    user.press("Ctrl+L");
    user.press("P");
    user.drag(from, to);
    user.press("Ctrl+A");
}

/// Two clicks: on the menu, and on its entry.
void chooseFromMotionMenu(EditorDriver& user, const QString& id)
{
    QAction* action = user.window().actions().find(id);
    QMenuBar* bar = user.window().menuBar();
    for (QAction* title : bar->actions()) {
        if (title->menu()->actions().contains(action)) {
            user.click(*bar, bar->actionGeometry(title).center());
            user.click(*title->menu(), title->menu()->actionGeometry(action).center());
        }
    }
}

void fillPathWith(EditorDriver& user, int copies)
{
    user.expectDialog([copies](QDialog& dialog) {
        dynamic_cast<QInputDialog&>(dialog).setIntValue(copies);
        dialog.accept();
    });
    chooseFromMotionMenu(user, "fillPath");
}

Vec2 centerAt(EditorDriver& user, int block, double time)
{
    return LevelBodies(user.level()).blockAt(user.level(), block, time).center;
}

const Motion& motionOfBlock(EditorDriver& user, int block)
{
    return user.level().groups.at(user.level().blocks.at(block).group).motion.value();
}

Vec2 motionHandle(EditorDriver& user, Handle::Role role)
{
    const auto handles = handlesOf(user.window().tools().context(), Handles::OfMotion,
                                   1 / user.window().canvas().viewport().scale);
    return std::ranges::find(handles, role, &Handle::role)->position;
}

/// One block about (125, 110), which slides 200 to the right in two seconds.
void drawSlider(EditorDriver& user)
{
    drawAndSelect(user, {110, 105}, {140, 115});
    user.press("W");
    user.drag({125, 110}, {325, 110});
}

} // namespace

class MotionEditingTest : public QObject {
    Q_OBJECT

private slots:
    void aSlidingRowTakesTwoActions()
    {
        EditorDriver user;
        drawAndSelect(user, {25, 110}, {375, 110});
        const Level before = user.level();
        const int start = user.actions();
        user.press("W");
        user.drag({125, 110}, {527, 118});
        QCOMPARE(user.actions() - start, 2);
        QCOMPARE(centerAt(user, 7, 2), (Vec2{775, 110}));
        user.press("Ctrl+Z");
        QVERIFY(user.level() == before);
    }

    void aWaveTakesTwoActions()
    {
        EditorDriver user;
        drawAndSelect(user, {25, 110}, {775, 110});
        const int start = user.actions();
        chooseFromMotionMenu(user, "wave");
        QCOMPARE(user.actions() - start, 2);
        CHECK_NEAR(centerAt(user, 0, 0), (Vec2{25, 110}), 1e-9);
        CHECK_NEAR(centerAt(user, 4, 0), (Vec2{225, 130}), 1e-9);
        CHECK_NEAR(centerAt(user, 8, 0), (Vec2{425, 150}), 1e-9);
    }

    void aWallsWaveKeepsItsColumns()
    {
        EditorDriver user;
        drawAndSelect(user, {25, 110}, {175, 150});
        chooseFromMotionMenu(user, "wave");
        QCOMPARE(motionOfBlock(user, 0).spread, 90);
        for (int row = 0; row < 3; ++row)
            CHECK_NEAR(centerAt(user, 6 + row, 0), (Vec2{125, 150.0 + 20 * row}), 1e-9);
        QVERIFY(handlesOf(user.window().tools().context(), Handles::All, 1).empty());
        chooseFromMotionMenu(user, "spin");
        QCOMPARE(motionOfBlock(user, 0).spread, 0);
    }

    void aGroupTurnsWhereTheTimeBarShowsIt()
    {
        EditorDriver user;
        drawSlider(user);
        auto* slider = user.window().findChild<QSlider*>("time");
        user.click(*slider, QPoint(slider->width() / 4, slider->height() / 2));
        CHECK_NEAR(user.window().tools().context().time, 2, 0.1);
        user.press("Z");
        CHECK_NEAR(centerAt(user, 0, 2), (Vec2{325, 110}), 1e-9);
    }

    void aTrainOfTwelveTakesSevenActions()
    {
        EditorDriver user;
        drawAndSelect(user, {110, 105}, {140, 115});
        const int start = user.actions();
        user.press("W");
        user.drag({125, 110}, {625, 110});
        user.click({625, 310}, Qt::ShiftModifier);
        user.click({125, 310}, Qt::ShiftModifier);
        fillPathWith(user, 12);
        QVERIFY(user.dialogsAsExpected());
        QCOMPARE(user.actions() - start + 1, 7); // With the number that is typed.
        QCOMPARE(user.level().blocks.size(), 12U);
        QCOMPARE(motionOfBlock(user, 0).period, 7);
        CHECK_NEAR(centerAt(user, 3, 0), (Vec2{475, 110}), 1e-6);
        CHECK_NEAR(centerAt(user, 6, 0), (Vec2{625, 310}), 1e-6);
    }

    void aSlidingBossWithATurningShieldTakesSixActions()
    {
        EditorDriver user;
        drawAndSelect(user, {175, 210}, {225, 230});
        user.press("B");
        user.click({175, 290});
        user.click({225, 290});
        user.press("Ctrl+A");
        const int start = user.actions();
        user.press("W");
        user.drag({175, 210}, {575, 210});
        user.drag({120, 270}, {280, 320});
        chooseFromMotionMenu(user, "spin");
        user.drag(motionHandle(user, Handle::Role::Pivot), {200, 220});
        QCOMPARE(user.actions() - start, 6);
        const auto drawnAt = [&](Vec2 center) {
            const std::vector<Block>& blocks = user.level().blocks;
            return static_cast<int>(std::ranges::find(blocks, center, &Block::center) -
                                    blocks.begin());
        };
        CHECK_NEAR(centerAt(user, drawnAt({175, 210}), 2), (Vec2{575, 210}), 1e-9);
        // A quarter turn about the boss, which has come 400.
        CHECK_NEAR(centerAt(user, drawnAt({175, 290}), 2), (Vec2{530, 195}), 1e-9);
    }

    void handlesShapeEachMotion()
    {
        EditorDriver user;
        drawSlider(user);
        user.drag(motionHandle(user, Handle::Role::NewPathPoint), {225, 210});
        QCOMPARE(motionOfBlock(user, 0).points.at(1).offset, (Vec2{100, 100}));
        user.fill("path.pause", "1");
        QCOMPARE(motionOfBlock(user, 0).points.at(1).pause, 1);
        QCOMPARE(motionOfBlock(user, 0).period, 6);
        user.click({225, 210});
        user.press("Del");
        QCOMPARE(motionOfBlock(user, 0).points.size(), 2U);
        QCOMPARE(motionOfBlock(user, 0).period, 4);

        chooseFromMotionMenu(user, "orbit");
        user.drag(motionHandle(user, Handle::Role::OrbitEnd), {325, 110});
        CHECK_NEAR(centerAt(user, 0, motionOfBlock(user, 0).period / 2), (Vec2{325, 110}), 1e-9);
        user.drag(motionHandle(user, Handle::Role::OrbitEnd), {525, 110});
        QCOMPARE(motionOfBlock(user, 0).period, 7);

        chooseFromMotionMenu(user, "swing");
        const Vec2 pivot = motionOfBlock(user, 0).pivot;
        user.drag(motionHandle(user, Handle::Role::SwingEnd), pivot + Vec2{70, 70});
        QCOMPARE(std::abs(motionOfBlock(user, 0).angle), 45);

        chooseFromMotionMenu(user, "standStill");
        QCOMPARE(centerAt(user, 0, 1), (Vec2{125, 110}));
    }

    void aTypedPeriodStaysWhenThePathGrows()
    {
        EditorDriver user;
        drawSlider(user);
        user.fill("path.period", "3");
        user.click({725, 410}, Qt::ShiftModifier);
        QCOMPARE(motionOfBlock(user, 0).points.size(), 3U);
        QCOMPARE(motionOfBlock(user, 0).period, 3);
    }

    void aLayoutOfRelease1GetsTheOutlineAsATab()
    {
        EditorDriver user;
        const auto dock = [&](const char* name) {
            return user.window().findChild<QDockWidget*>(name);
        };
        QVERIFY(dock("levelsDock")->width() >= dock("levelsDock")->widget()->sizeHint().width());
        user.window().addDockWidget(Qt::RightDockWidgetArea, dock("levelsDock"));
        dock("outlineDock")->setObjectName("unknownToTheNextWindow");
        user.restart([] { QSettings().remove("window/hasOutline"); });
        QCOMPARE(user.window().dockWidgetArea(dock("levelsDock")), Qt::RightDockWidgetArea);
        QCOMPARE(user.window().tabifiedDockWidgets(dock("levelsDock")), QList{dock("outlineDock")});
    }

    void editsCarryTheMotionAlong()
    {
        EditorDriver user;
        drawSlider(user);
        const auto wayOf = [&](int block) {
            return centerAt(user, block, 2) - centerAt(user, block, 0);
        };
        user.press("X");
        QCOMPARE(wayOf(0), (Vec2{-200, 0}));
        user.press("Z");
        CHECK_NEAR(wayOf(0), (Vec2{0, -200}), 1e-9);
        user.press("Ctrl+D");
        QVERIFY(user.level().blocks.at(1).group != user.level().blocks[0].group);
        QCOMPARE(wayOf(1), wayOf(0));

        user.press("Ctrl+C");
        user.press("Ctrl+L");
        user.press("Ctrl+V");
        QCOMPARE(user.level().groups.size(), 1U);
        CHECK_NEAR(wayOf(0), (Vec2{0, -200}), 1e-9);

        chooseFromMotionMenu(user, "swing");
        const Vec2 arm = motionOfBlock(user, 0).pivot - user.level().blocks[0].center();
        user.press("Right");
        QCOMPARE(motionOfBlock(user, 0).pivot - user.level().blocks[0].center(), arm);
    }

    void symmetryMirrorsAMotion()
    {
        EditorDriver user;
        user.press("Ctrl+L");
        user.press("M");
        user.press("B");
        user.click({125, 110});
        user.press("W");
        user.drag({125, 110}, {325, 210});
        QCOMPARE(centerAt(user, 0, 2), (Vec2{325, 210}));
        QCOMPARE(centerAt(user, 1, 2), (Vec2{475, 210}));
    }

    void symmetryNeitherAddsNorTakesBricks()
    {
        EditorDriver user;
        drawAndSelect(user, {660, 105}, {690, 115});
        user.press("W");
        user.drag({675, 110}, {675, 310});
        fillPathWith(user, 4);
        user.press("B");
        user.click({125, 110});
        user.click({225, 410});
        user.press("M");
        user.press("W");
        user.drag({125, 110}, {325, 110});
        user.drag({225, 410}, {325, 410});
        QCOMPARE(user.level().blocks.size(), 6U);
        QCOMPARE(centerAt(user, 0, 2), (Vec2{675, 310}));
    }

    void symmetryFillsBothPaths()
    {
        EditorDriver user;
        user.press("Ctrl+L");
        user.press("M");
        user.press("B");
        user.click({125, 110});
        user.press("W");
        user.drag({125, 110}, {125, 310});
        fillPathWith(user, 3);
        QCOMPARE(user.level().blocks.size(), 6U);
        QCOMPARE(user.level().groups.size(), 2U);
    }

    void erasingFromAWaveLeavesAGap()
    {
        EditorDriver user;
        drawAndSelect(user, {25, 110}, {375, 110});
        chooseFromMotionMenu(user, "wave");
        const Vec2 last = centerAt(user, 7, 1);
        user.press("E");
        user.click(centerAt(user, 2, 0));
        user.click(centerAt(user, 1, 0));
        QCOMPARE(user.level().blocks.size(), 6U);
        QCOMPARE(centerAt(user, 5, 1), last);
    }

    void aHiddenChildDoesNotLeaveItsParentsPivotBehind()
    {
        EditorDriver user;
        drawAndSelect(user, {125, 210}, {225, 210});
        chooseFromMotionMenu(user, "spin");
        user.document().perform("Hide", [&] {
            user.document().setSelection({{2}});
            changeGroup(user.document(), groupSelection(user.document()),
                        [](Group& group) { group.hiddenInEditor = true; });
        });
        user.press("Ctrl+A");
        user.press("Right");
        QCOMPARE(motionOfBlock(user, 0).pivot, (Vec2{200, 210}));
        QCOMPARE(user.level().blocks[2].center(), (Vec2{250, 210}));
    }

    void pausesAreHeldWithinTheLongestPeriod()
    {
        EditorDriver user;
        drawSlider(user);
        user.fill("path.pause", "50000");
        QCOMPARE(motionOfBlock(user, 0).period, 86'400);
        QVERIFY(motionOfBlock(user, 0).pausedSeconds() < 86'400);
    }

    void theCanvasAndTheAimLineFollowTheTimeBar()
    {
        EditorDriver user;
        drawSlider(user);
        user.press("V");
        user.click({600, 400});
        const QColor brick = user.canvasColorAt({110, 105});
        user.window().tools().setTime(2);
        QCOMPARE(user.canvasColorAt({310, 105}), brick);
        QVERIFY(user.canvasColorAt({110, 105}) != brick);
        user.click({310, 105});
        QCOMPARE(user.document().selection().blocks, std::vector{0});

        // The shot takes a quarter of a second.
        user.window().tools().setTime(1.75);
        user.press("A");
        user.drag({325, 228}, {325, 150});
        CHECK_NEAR(aimPath(user.window().tools().context()).at(1), (Vec2{325, 128}), 1);
    }

    void theOutlineNamesNestsLocksAndHides()
    {
        EditorDriver user;
        drawAndSelect(user, {25, 110}, {75, 110});
        const QColor brick = user.canvasColorAt({20, 108});
        user.press("Ctrl+J");
        user.fill("group.name", "<b>row");
        OutlinePanel& outline = user.window().outline();
        QTRY_VERIFY(outline.itemOf("<b>row"));
        user.press("Ctrl+J");
        const std::string outer = user.level().groups.at("<b>row").parent;
        QTRY_VERIFY(outline.itemOf(outer));
        QCOMPARE(outline.itemOf("<b>row")->parent(), outline.itemOf(outer));

        const auto clickColumn = [&](int column) {
            user.click(
                *outline.viewport(),
                outline.visualRect(outline.indexFromItem(outline.itemOf(outer), column)).center());
        };
        clickColumn(2);
        user.press("V");
        user.click({600, 400});
        user.click({25, 110});
        QVERIFY(user.document().selection().isEmpty());
        clickColumn(2);
        clickColumn(1);
        QVERIFY(user.canvasColorAt({20, 108}) != brick);
        user.press("Ctrl+Z");
        QCOMPARE(user.canvasColorAt({20, 108}), brick);

        clickColumn(0);
        QCOMPARE(user.document().selection().blocks.size(), 2U);
        QTest::failOnWarning(QRegularExpression("closeEditor"));
        outline.editItem(outline.itemOf(outer));
        user.type("all");
        user.press("Return");
        QTRY_VERIFY(outline.itemOf("all"));
        user.press("Ctrl+Shift+J");
        QCOMPARE(user.level().groups.size(), 1U);
    }
};

RINGBRICK_SUITE(MotionEditingTest, QApplication)
#include "motion_editing_test.moc"
