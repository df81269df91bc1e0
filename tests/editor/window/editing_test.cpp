#include "editor/panels/levels_panel.h"
#include "editor/panels/number_box.h"
#include "engine/picture/board_colors.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>

using namespace ringbrick;
using namespace ringbrick::test;

class EditingTest : public QObject {
    Q_OBJECT

    /// An empty rect level but for a selected ring of radii 70 and 100 about (400, 200).
    static void drawRing(EditorDriver& user)
    {
        user.press("Ctrl+N");
        user.press("C");
        user.drag({400, 200}, {500, 200});
    }

    /// An empty rect level but for four blocks from (100, 100) to (300, 120).
    static void drawRow(EditorDriver& user)
    {
        user.press("Ctrl+N");
        user.press("R");
        user.drag({110, 105}, {290, 130});
        user.press("S");
    }

private slots:
    void theBlockToolPreviewsAndSnaps()
    {
        EditorDriver user;
        user.press("Ctrl+N");
        user.clickButton("tool.block");
        user.pickKind("green");
        QCOMPARE(user.canvasColorAt({125, 110}), boardColors::floor);
        user.hover({140, 117});
        QVERIFY(user.canvasColorAt({125, 110}).green() > 100);
        QVERIFY(user.level().blocks.empty());
        user.click({140, 117});
        QCOMPARE(user.level().blocks, (std::vector<Block>{{100, 100, 50, 20, "green"}}));
        user.click({333, 333}, Qt::ControlModifier);
        CHECK_NEAR(user.level().blocks.at(1).center(), (Vec2{333, 333}), 1.5);
        user.pickKind("steel");
        user.click({140, 117});
        QCOMPARE(user.level().blocks.size(), 2U);
        QCOMPARE(user.level().blocks[0].kind, "steel");
    }

    void selectMoveResizeAndDelete()
    {
        EditorDriver user;
        drawRow(user);
        user.click({125, 110});
        user.click({225, 110}, Qt::ShiftModifier);
        QCOMPARE(user.document().selection().blocks, (std::vector{0, 2}));
        user.drag({225, 110}, {252, 148});
        QCOMPARE(user.level().blocks[0], (Block{125, 140, 50, 20, "red"}));
        QCOMPARE(user.level().blocks[1], (Block{150, 100, 50, 20, "red"}));

        user.drag({320, 60}, {270, 105});
        QCOMPARE(user.document().selection().blocks, std::vector{3});
        user.drag({305, 125}, {355, 135});
        QCOMPARE(user.level().blocks[3], (Block{250, 100, 100, 30, "red"}));
        user.press("Del");
        QCOMPARE(user.level().blocks.size(), 3U);
        user.press("Ctrl+A");
        user.press("Del");
        QVERIFY(user.level().blocks.empty());
        QCOMPARE(user.document().history().count(), 5);
        user.press("Ctrl+Z");
        QCOMPARE(user.document().selection().size(), 3);
    }

    void ringHandlesChangeTheRadii()
    {
        EditorDriver user;
        drawRing(user);
        user.drag({500, 200}, {551, 200});
        user.drag({400, 130}, {400, 161});
        QCOMPARE(user.level().rings.size(), 1U);
        QCOMPARE(user.level().rings[0].outer, 150);
        QCOMPARE(user.level().rings[0].inner, 40);
        QCOMPARE(user.window().findChild<NumberBox*>("ring.inner")->text(), "40 u");
        user.drag({440, 200}, {700, 200});
        QCOMPARE(user.level().rings[0].inner, 140);
    }

    void slotsArePaintedAndErased()
    {
        EditorDriver user;
        drawRing(user);
        const RingShape ring = user.level().rings[0].shape(user.level().arena);
        user.press("E");
        user.drag(ring.slotCenter(11, 0), ring.slotCenter(1, 0));
        QCOMPARE(user.level().brickCount(), 9);
        user.press("B");
        user.pickKind("sky");
        user.drag(ring.slotCenter(0, 0), {700, 280});
        QCOMPARE(user.level().rings[0].brickAt(0).value().kind, "sky");
        QCOMPARE(user.level().brickCount(), 10);
        QCOMPARE(user.canvasColorAt(ring.slotCenter(0, 0)), QColor("#3fb6e8"));
    }

    void theCanvasFollowsTypingWhichIsOneStep()
    {
        EditorDriver user;
        drawRing(user);
        user.press("E");
        user.click(user.level().rings[0].shape(user.level().arena).slotCenter(3, 0));
        const Ring before = user.level().rings[0];

        user.click(*user.window().findChild<NumberBox*>("ring.outer"));
        user.type("160");
        QCOMPARE(user.canvasColorAt({540, 230}), QColor("#e5484d"));
        QCOMPARE(user.level().rings[0].inner, 70); // The passing "1" and "16" left no mark.
        user.press("Tab");
        user.type("24");
        QCOMPARE(user.level().brickCount(), 22);
        user.press("Ctrl+Z");
        QCOMPARE(user.window().findChild<NumberBox*>("ring.count")->text(), "12");
        user.press("Ctrl+Z");
        QCOMPARE(user.level().rings[0], before);
    }

    void fieldsKeepValuesReadable()
    {
        EditorDriver user;
        drawRing(user);
        const Ring& ring = user.level().rings[0];
        user.fill("ring.inner", "200");
        QVERIFY(ring.inner == 200);
        QVERIFY(ring.outer == 230);
        user.fill("ring.phase", "7,5");
        QCOMPARE(ring.phase, 7.5);
        user.fill("ring.phase", "9x");
        QCOMPARE(ring.phase, 7.5);
        user.fill("ring.outer", "1,000");
        QCOMPARE(ring.outer, 1000);
        user.click(*user.window().findChild<NumberBox*>("ring.spin"));
        user.press("End");
        user.type("0");
        QCOMPARE(ring.spin, 150);
        user.press("Esc");
        QCOMPARE(ring.spin, 15);
        user.fill("ring.count", "99999");
        QVERIFY(ring.count == 3600);
        QVERIFY(ring.gap < 0.1);
        QVERIFY(user.window().canvas().hasFocus());
    }

    void deleteDuringARingDragOnlyCancelsIt()
    {
        EditorDriver user;
        user.press("Ctrl+A");
        user.press("C");
        user.startDrag({400, 450}, {460, 450});
        user.press("Del");
        user.release();
        QVERIFY(!user.window().isWindowModified());
        QVERIFY(user.level().rings.empty());
    }

    void arenaBallAndPaddleAreSet()
    {
        EditorDriver user;
        drawRow(user);
        user.fill("arena.width", "1000");
        QCOMPARE(user.level().paddleWidth(), 150);
        QCOMPARE(user.level().gridWidth(), 50);
        user.fill("paddle.width", "60");
        user.fill("ball.radius", "900");
        QVERIFY(user.level().paddleWidth() == 60);
        QVERIFY(user.level().ballRadius() == 150);
        user.fill("ball.radius", "");
        QCOMPARE(user.level().ballRadius(), 8);
        user.fill("name", "Best stage");
        QCOMPARE(user.window().findChild<LevelsPanel*>()->list().currentIndex().data(),
                 "1  Best stage");

        QTest::keyClick(user.window().findChild<QComboBox*>("arena.shape"), Qt::Key_Down);
        QVERIFY(user.level().arena.isRound());
        QCOMPARE(user.level().blocks[0].center(), (Vec2{125 - 500, 110 - 300}));
        QVERIFY(user.window().findChild<NumberBox*>("arena.radius")->isVisible());
        QVERIFY(!user.window().findChild<NumberBox*>("arena.width")->isVisible());
    }

    void zoomKeepsThePointUnderTheCursor()
    {
        EditorDriver user;
        Canvas& canvas = user.window().canvas();
        const QPointF pixel(200, 150);
        const Vec2 point = canvas.viewport().toLevel(pixel);
        QWheelEvent wheel(pixel, canvas.mapToGlobal(pixel), {}, {0, 240}, {}, {}, Qt::NoScrollPhase,
                          false);
        QCoreApplication::sendEvent(&canvas, &wheel);
        CHECK_NEAR(canvas.zoom(), 1.44, 1e-9);
        CHECK_NEAR(canvas.viewport().toLevel(pixel), point, 1e-9);
        user.drag(point, point + Vec2{100, 50}, {}, Qt::MiddleButton);
        CHECK_NEAR(canvas.viewport().toLevel(pixel), (point - Vec2{100, 50}), 1);
        user.press("Ctrl+0");
        QCOMPARE(canvas.zoom(), 1);
        QVERIFY(!user.window().isWindowModified());
    }

    void levelsAreAddedPickedAndRemoved()
    {
        EditorDriver user;
        const Pack sample = user.document().pack();
        user.clickButton("newRoundLevel");
        QVERIFY(user.level().arena.isRound());
        QVERIFY(user.document().levelIndex() == 1);
        QListView& list = user.window().findChild<LevelsPanel*>()->list();
        user.click(*list.viewport(), list.visualRect(list.model()->index(2, 0)).center());
        QCOMPARE(user.level().name, sample.levels[1].name);
        user.clickButton("duplicateLevel");
        user.press("Ctrl+Shift+PgDown");
        QCOMPARE(user.document().pack().levels.back().name, sample.levels[1].name + " 2");
        user.clickButton("deleteLevel");
        QCOMPARE(list.currentIndex().row(), 3);
        for (int step = 0; step < 4; ++step)
            user.press("Ctrl+Z");
        QVERIFY(user.document().pack() == sample);
        QVERIFY(list.currentIndex().row() == 0);
    }

    void kindsAreRenamedAndDeletedWhileInUse()
    {
        EditorDriver user;
        drawRow(user);
        user.expectDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), "steel");
            QTest::keyClick(&dialog, Qt::Key_Return); // Refused: the name is taken.
            QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), "y");
            QTest::keyClick(dialog.findChild<NumberBox*>("hits"), Qt::Key_Up);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        user.clickButton("editKind");
        QCOMPARE(user.level().blocks[3].kind, "steely");
        QCOMPARE(user.document().pack().kinds[0].hits, 2);
        user.expectDialog([](QDialog& dialog) { dialog.accept(); });
        user.clickButton("deleteKind");
        QCOMPARE(user.level().blocks[3].kind, "orange");
        QVERIFY(user.dialogsAsExpected());
    }
};

RINGBRICK_SUITE(EditingTest, QApplication)
#include "editing_test.moc"
