#include "editor/tools/aim_path.h"
#include "editor/tools/handles.h"
#include "editor/window/playtest.h"
#include "engine/player/gl_support.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QSlider>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

Vec2 cell(int column, int row)
{
    return {column * 50.0 + 25, row * 20.0 + 10};
}

/// The first letter of each block's kind, for `rows` rows from `firstRow`.
QStringList picture(const Level& level, int firstRow, int rows)
{
    QStringList lines(rows, QString(16, u'.'));
    for (const Block& block : level.blocks)
        lines[static_cast<int>(block.y / 20) - firstRow][static_cast<int>(block.x / 50)] =
            QLatin1Char(block.kind[0]);
    return lines;
}

Vec2 handlePosition(EditorDriver& user, Handle::Role role)
{
    const auto handles = handlesOf(user.window().tools().context(), Handles::All,
                                   1 / user.window().canvas().viewport().scale);
    return std::ranges::find(handles, role, &Handle::role)->position;
}

} // namespace

class DesigningTest : public QObject {
    Q_OBJECT

private slots:
    void threeRingsTakeFourActions()
    {
        EditorDriver user;
        user.press("Ctrl+Shift+L");
        const int start = user.actions();
        user.press("C");
        user.drag({3, 2}, {100, 0});
        user.press("O");
        user.press("O");
        QCOMPARE(user.actions() - start, 4);
        QCOMPARE(user.level().rings, (std::vector<Ring>{{70, 100, 12, "red", {}, 0, 15, 2},
                                                        {130, 160, 18, "red", {}, 0, -15, 2},
                                                        {190, 220, 24, "red", {}, 0, 15, 2}}));
        user.press("F5");
        QCOMPARE(user.window().playtest().isPlaying(), openGlProblem().isEmpty());
        user.press("F5");
        QVERIFY(!user.window().playtest().isPlaying());
    }

    void theSymmetricStageTakesEightActions()
    {
        EditorDriver user;
        user.press("Ctrl+L");
        const int start = user.actions();
        user.press("P");
        user.drag(cell(1, 3), cell(14, 10));
        user.press("M");
        user.press("B");
        user.pickKind("sky");
        user.drag(cell(1, 3) + Vec2{6, -3}, cell(7, 9) + Vec2{-5, 2});
        user.pickKind("tough");
        user.drag(cell(3, 10), cell(5, 10));
        QCOMPARE(user.actions() - start, 8);
        QCOMPARE(picture(user.level(), 3, 8),
                 (QStringList{".srrrrrrrrrrrrs.", ".rsrrrrrrrrrrsr.", ".rrsrrrrrrrrsrr.",
                              ".rrrsrrrrrrsrrr.", ".rrrrsrrrrsrrrr.", ".rrrrrsrrsrrrrr.",
                              ".rrrrrrssrrrrrr.", ".rrtttrrrrtttrr."}));
    }

    void linesFillsAndPickingUp()
    {
        EditorDriver user;
        user.press("Ctrl+L");
        user.press("B");
        user.press("4");
        user.click(cell(0, 3));
        user.click(cell(3, 0), Qt::ShiftModifier);
        user.press("F");
        user.press("3");
        user.click(cell(0, 0));
        QCOMPARE(picture(user.level(), 0, 4),
                 (QStringList{"yyyg............", "yyg.............", "yg..............",
                              "g..............."}));
        // The line's blocks touch only at corners, so each is an area of its own.
        user.click(cell(0, 0), {}, Qt::RightButton);
        user.press("1");
        user.click(cell(2, 1));
        user.click(cell(0, 3), {}, Qt::RightButton);
        user.click(cell(1, 1));
        QCOMPARE(picture(user.level(), 0, 4),
                 (QStringList{"gggg............", "ggr.............", "gg..............",
                              "g..............."}));
        user.press("K");
        QCOMPARE(user.document().selection().size(), 9);
    }

    void dropsArePaintedAndShown()
    {
        EditorDriver user;
        user.press("PgDown");
        user.press("D");
        user.fill("option.drop", "my item");
        QVERIFY(user.window().canvas().hasFocus());
        const Vec2 slot = user.window().tools().context().ringShape(2).slotCenter(1, 0);
        const QImage before = user.window().canvas().grab().toImage();
        user.click(slot);
        QCOMPARE(user.level().rings[2].brickAt(1).value(), (SlotBrick{"red", "my item"}));
        user.press("S");
        user.hover({390, 390});
        QVERIFY(user.window().canvas().grab().toImage() != before);
    }

    void theHoverPreviewShowsTheCopies()
    {
        EditorDriver user;
        user.press("Ctrl+L");
        for (const char* key : {"B", "M", "Shift+M"})
            user.press(key);
        user.hover(cell(2, 5));
        for (const Vec2 copy : {cell(13, 5), cell(2, 24), cell(13, 24)})
            QVERIFY(user.canvasColorAt(copy).red() > 130);
        QVERIFY(user.canvasColorAt(cell(12, 5)).red() < 60);
        QVERIFY(user.level().blocks.empty());
    }

    void ringsArePaintedAtTheShownTime()
    {
        EditorDriver user;
        user.press("Ctrl+Shift+L");
        user.press("C");
        user.drag({}, {200, 0});
        auto* slider = user.window().findChild<QSlider*>("time");
        user.click(*slider); // A click on the groove goes there: half of its minute.
        QCOMPARE_LT(std::abs(user.window().tools().context().time - 30), 0.5);
        slider->setValue(4 * slider->pageStep());
        user.press("E");
        user.click(direction(75) * 185); // The ring has turned 60°, so this is its first slot.
        QVERIFY(!user.level().rings[0].brickAt(0));
        QVERIFY(user.level().brickCount() == 11);
        user.hover({});
        QVERIFY(user.canvasColorAt(direction(75) * 185).red() < 60);
        QVERIFY(user.canvasColorAt(direction(15) * 185).red() > 200);

        user.press("T");
        QTRY_VERIFY(user.window().tools().context().time > 4.1);
        user.press("Shift+T");
        QTest::qWait(60);
        QCOMPARE(user.window().tools().context().time, 0);
    }

    void aRingsCentrePhaseAndCountHaveHandles()
    {
        EditorDriver user;
        user.press("Ctrl+Shift+L");
        user.press("C");
        user.drag({}, {100, 0});
        user.press("S");
        user.drag({}, {52, -38});
        user.drag(handlePosition(user, Handle::Role::Phase), {50, 100});
        user.press("]");
        QCOMPARE(user.level().rings[0], (Ring{70, 100, 13, "red", Vec2{50, -40}, 90, 15, 2}));
        for (int notch = 0; notch < 3; ++notch)
            user.wheel({}, -1, Qt::ShiftModifier);
        QCOMPARE(user.level().rings[0].count, 10);
        user.press("Ctrl+Z");
        QCOMPARE(user.level().rings[0].count, 12);
    }

    void theSelectionIsNudgedFlippedTurnedAndDuplicated()
    {
        EditorDriver user;
        user.press("Ctrl+L");
        user.press("R");
        user.click(cell(4, 10));
        user.press("2");
        user.click(cell(5, 10));
        user.press("Ctrl+A");
        for (const char* key : {"Right", "Down", "X"})
            user.press(key);
        QCOMPARE(user.level().blocks[0], (Block{275, 210, 50, 20, "red"}));
        user.press("Z");
        user.press("Y");
        QCOMPARE(user.level().blocks[0], (Block{265, 170, 20, 50, "red"}));
        user.drag(handlePosition(user, Handle::Role::Turn), Vec2{275, 220} + direction(-58) * 150);
        QCOMPARE(user.level().blocks[1].angle, 30);
        user.press("Ctrl+D");
        QCOMPARE(user.document().selection().blocks, (std::vector{2, 3}));

        user.click(user.level().blocks[0].center() - Vec2{0, 12}, Qt::ShiftModifier);
        QCOMPARE(user.field("block.x")->text(), "");
        QCOMPARE(user.field("block.w")->text(), "20 u");
        user.fill("block.x", "100");
        QCOMPARE(std::ranges::count(user.level().blocks, 100, &Block::x), 3);
    }

    void objectsAreCutAndPastedAsPackText()
    {
        EditorDriver user;
        user.press("PgDown");
        const Ring ring = user.level().rings[3];
        user.click(ring.shape(user.level().arena).slotCenter(2, 0));
        user.press("Ctrl+X");
        QCOMPARE(user.level().rings.size(), 3U);
        CHECK_CONTAINS(QGuiApplication::clipboard()->text(), "\"format\": \"ringbrick\"");

        // As if from another window, whose "sky" is another colour.
        QGuiApplication::clipboard()->setText(
            QGuiApplication::clipboard()->text().replace("#3fb6e8", "#000080"));
        user.press("PgUp");
        user.press("Ctrl+Shift+V");
        user.hover({303, 198});
        user.press("Ctrl+V");
        QCOMPARE(user.level().rings.at(0).shape(user.level().arena).center, (Vec2{400, 300}));
        QCOMPARE(user.level().rings.at(1).center.value(), (Vec2{300, 200}));
        QVERIFY(user.level().rings[1].kind == "sky 2");
        QVERIFY(user.level().rings[1].overrides == ring.overrides);
        QCOMPARE(user.document().pack().kinds.size(), 9U);

        const Pack before = user.document().pack();
        QGuiApplication::clipboard()->setText("shopping list");
        user.press("Ctrl+V");
        QVERIFY(user.document().pack() == before);
        CHECK_CONTAINS(user.status(), "holds no bricks");
    }

    void theAimPathFollowsTheLevel()
    {
        EditorDriver user;
        user.press("Ctrl+L");
        user.press("A");
        user.drag({125, 500}, {125, 400});
        const ToolContext& context = user.window().tools().context();
        CHECK_NEAR(aimPath(context).at(1), (Vec2{125, 8}), 1);
        const auto pathShowsAt = [&](double y) {
            return std::ranges::any_of(std::array{-1, 0, 1}, [&](int x) {
                return user.canvasColorAt({125.0 + x, y}).lightness() > 110;
            });
        };
        QVERIFY(pathShowsAt(110));
        user.press("R");
        user.click(cell(2, 10));
        CHECK_NEAR(aimPath(context).at(1), (Vec2{125, 228}), 1);
        QVERIFY(!pathShowsAt(110));
        QVERIFY(pathShowsAt(310));
        user.press("Esc");
        QVERIFY(!pathShowsAt(310));
    }

    void anyCommandInMidDragIsSafe_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command : {"Ctrl+Z", "Ctrl+Y", "Del", "Esc", "F5", "PgUp"})
            QTest::newRow(command) << command;
    }

    void anyCommandInMidDragIsSafe()
    {
        QFETCH(QString, command);
        EditorDriver user;
        const Pack sample = user.document().pack();
        for (const Tool& tool : user.window().tools().tools()) {

            // One step to undo, and one to redo.
            user.document().reset(sample);
            user.document().setLevelIndex(2);
            for (const char* key : {"Ctrl+A", "Right", "Down", "Ctrl+Z"})
                user.press(key);
            const Pack before = user.document().pack();
            user.press(tool.shortcut);
            user.startDrag(cell(7, 9), cell(3, 17));
            user.press(command);
            user.hover(cell(10, 20));
            user.release();
            if (command == "F5")
                user.press("F5");
            // At most one step has been made or undone. Delete with nothing selected lets the
            // drag go on.
            const int steps = user.document().history().index();
            QVERIFY(steps == 1 ||
                    (steps == 0 ? command == "Ctrl+Z" : command == "Del" || command == "Ctrl+Y"));
            if (steps != 1)
                user.press(steps == 0 ? "Ctrl+Y" : "Ctrl+Z");
            QVERIFY2(user.document().pack() == before, qPrintable(tool.label + u' ' + command));
        }
    }
};

RINGBRICK_SUITE(DesigningTest, QApplication)
#include "designing_test.moc"
