#include "editor/document/clipboard.h"
#include "editor/document/level_objects.h"
#include "editor/document/pack_edits.h"
#include "editor/document/stamp.h"
#include "editor/panels/stamps_panel.h"
#include "engine/analysis/problems.h"
#include "engine/formats/file_io.h"
#include "engine/level/limits.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QListView>
#include <QSettings>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

QModelIndex stampRow(EditorDriver& user, const QString& name)
{
    user.window().stamps().parentWidget()->raise();
    QCoreApplication::processEvents();
    const QAbstractItemModel& rows = *user.window().stamps().list().model();
    return rows.match(rows.index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly).value(0);
}

void clickStamp(EditorDriver& user, const QString& name)
{
    const QModelIndex row = stampRow(user, name);
    QVERIFY2(row.isValid(), qPrintable(name));
    QListView& list = user.window().stamps().list();
    list.scrollTo(row);
    user.click(*list.viewport(), list.visualRect(row).center());
}

void expectStampName(EditorDriver& user, const QString& name)
{
    user.expectDialog([name](QDialog& dialog) {
        auto* field = dialog.findChild<QLineEdit*>();
        field->setText(name);
        QTest::keyClick(field, Qt::Key_Return);
    });
}

void saveAllAsStamp(EditorDriver& user, const QString& name)
{
    user.press("Ctrl+A");
    expectStampName(user, name);
    user.window().actions().find("saveStamp")->trigger();
}

QStringList stampFileNames()
{
    return QDir(StampLibrary::folder())
        .entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden);
}

} // namespace

class StampsTest : public QObject {
    Q_OBJECT

private slots:
    void aStampShowsUnderThePointerAndEachClickIsOneStep()
    {
        EditorDriver user;
        user.document().reset({{}, {}, {rectLevel()}});
        clickStamp(user, "Heart");
        const QColor floor = user.canvasColorAt({260, 190});
        user.hover({203, 212});
        const QColor faint = user.canvasColorAt({260, 190});
        QVERIFY(faint.red() > floor.red() + 60);
        user.click(Vec2{203, 212});
        QVERIFY(user.canvasColorAt({260, 190}).red() > faint.red() + 40);
        QCOMPARE(boundsOfAll(user.level()).center(), (Vec2{200, 210}));
        const Pack once = user.document().pack();
        QCOMPARE(once.kinds.size(), 2U);
        user.click(Vec2{203, 212});
        QCOMPARE(user.level().brickCount(), once.levels[0].brickCount());
        user.click(Vec2{600, 210});
        QCOMPARE(user.level().brickCount(), 2 * once.levels[0].brickCount());
        QCOMPARE(user.document().history().count(), 3);
        user.press("Esc");
        QCOMPARE(user.window().tools().tool().id, "select");
        for (int step = 0; step < 3; ++step)
            user.press("Ctrl+Z");
        QCOMPARE(user.document().pack(), (Pack{{}, {}, {rectLevel()}}));
    }

    void aStampReplacesOnlyWhatItLandsOn()
    {
        EditorDriver user;
        Level level = rectLevel();
        level.groups["frame"].locked = true;
        // In the pyramid; in its bounds but beside it; in it but locked.
        level.blocks = {{375, 200, 50, 20, "steel"},
                        {275, 100, 50, 20, "steel"},
                        blockIn("frame", {375, 260, 50, 20, "steel"})};
        user.document().reset(packOf(level));
        clickStamp(user, "Pyramid");
        user.click(Vec2{400, 200});
        QCOMPARE(user.level().brickCount(), 2 + 25);
        QCOMPARE(user.level().blocks[0], level.blocks[1]);
        QCOMPARE(user.level().blocks[1], level.blocks[2]);
    }

    void aStampIsMirroredFlippedAndTurned()
    {
        EditorDriver user;
        user.press("Ctrl+L");
        clickStamp(user, "Windmill");
        user.press("M");
        user.click(Vec2{200, 200});
        const auto spinOf = [&](const char* group) {
            return user.level().groups.at(group).motion->spin;
        };
        QCOMPARE(spinOf("Windmill 2"), -spinOf("Windmill"));
        QCOMPARE(user.level().groups.at("Windmill 2").motion->pivot, (Vec2{600, 200}));
        user.press("Ctrl+Z");
        user.click(Vec2{400, 200});
        QCOMPARE(user.level().groups.size(), 1U);
        user.press("Ctrl+Z");
        user.press("M");

        clickStamp(user, "Rocket");
        const auto flameAfter = [&](const char* key) {
            user.press(key);
            user.click(Vec2{400, 300});
            const Vec2 way = user.level().blocks.back().center() - Vec2{400, 300};
            user.press("Ctrl+Z");
            return way;
        };
        CHECK_NEAR(flameAfter("Z"), (Vec2{-92, 0}), 13);
        CHECK_NEAR(flameAfter("X"), (Vec2{92, 0}), 13);
        CHECK_NEAR(flameAfter("Shift+Z"), (Vec2{0, -92}), 13);
        CHECK_NEAR(flameAfter("Y"), (Vec2{0, 92}), 13);
    }

    void everyBuiltInStampIsSoundInAnyArena()
    {
        EditorDriver user;
        QVERIFY(builtInStamps().size() >= 12);
        for (const Arena arena :
             {Arena{}, {ArenaShape::Rect, 8, 6}, {ArenaShape::Circle, 0, 0, 4'000}}) {
            user.document().reset({{}, {}, {{{.arena = arena}}}});
            for (const Pack& stamp : builtInStamps()) {
                const std::string& name = stamp.levels[0].name;
                clickStamp(user, toQt(name));
                user.click(arena.center() - Vec2{0, arena.shorterSide() / 8});
                QCOMPARE(user.level().brickCount(), stamp.levels[0].brickCount());
                CHECK_NEAR(boundsOfAll(user.level()).size().x / arena.bounds().size().x,
                           boundsOfAll(stamp.levels[0]).size().x / 800, 1e-6);
                for (const Problem& problem :
                     findProblems(user.level(), user.document().pack().kinds))
                    QVERIFY2(problem.flaw.code == "pinch",
                             (name + ": " + problem.message()).c_str());
                user.press("Ctrl+Z");
            }
        }
        const LevelSettings low{.arena = {ArenaShape::Rect, 2'000, 100}};
        CHECK_NEAR(boundsOfAll(fittedStamp(builtInStamps()[0].levels[0], low)).size().y, 100, 1e-6);
    }

    void aStampsCurveIsScaledWithItsBricks()
    {
        Level stamp = rectLevel();
        stamp.groups["row"].curve = Curve{.points = {{100, 100}, {300, 100}}};
        stamp.blocks = {blockIn("row", {100, 90, 50, 20, "red"})};
        const Level half = fittedStamp(stamp, {.arena = {ArenaShape::Rect, 400, 300}});
        QCOMPARE(
            half.groups.at("row").curve,
            (Curve{.points = {{50, 50}, {150, 50}}, .spacing = 25, .width = 25, .height = 10}));
    }

    void aSavedStampLastsAndCarriesItsKindsAndMotion()
    {
        EditorDriver user;
        Level level = rectLevel();
        level.groups["arm"].motion = spinning({125, 110}, 90);
        level.blocks = {{.x = 100, .y = 100, .w = 50, .h = 20, .kind = "charge", .group = "arm"}};
        user.document().reset(packOf(level));
        const QString name = "../<b>腕</b> & %1";
        saveAllAsStamp(user, name);
        saveAllAsStamp(user, name);
        saveAllAsStamp(user, "..");
        QCOMPARE(stampFileNames(),
                 (QStringList{"b-腕-b-1-2.bricks", "b-腕-b-1.bricks", "stamp.bricks"}));
        QCOMPARE(loadPack(StampLibrary::folder() + "/stamp.bricks").pack.kinds.size(), 1U);

        user.restart();
        user.press("Ctrl+L");
        CHECK_CONTAINS(stampRow(user, name).data(Qt::ToolTipRole).toString(), "&lt;b&gt;");
        clickStamp(user, name);
        user.click(Vec2{325, 210});
        QCOMPARE(user.level().groups.at("arm").motion, spinning({325, 210}, 90));
        QVERIFY(KindIndex(user.document().pack().kinds).at("charge").explosive);

        expectStampName(user, "Arm");
        user.clickButton("renameStamp");
        clickStamp(user, "Arm");
        user.expectMessage(QMessageBox::Cancel);
        user.clickButton("deleteStamp");
        QCOMPARE(stampFileNames().size(), 3);
        user.expectMessage(QMessageBox::Yes);
        user.clickButton("deleteStamp");
        QCOMPARE(stampFileNames().size(), 2);
        QVERIFY(!stampRow(user, "Arm").isValid());
        QCOMPARE(user.window().tools().tool().id, "select");
        clickStamp(user, "Heart");
        QVERIFY(!user.window().findChild<QAction*>("deleteStamp")->isEnabled());
        QVERIFY(user.dialogsAsExpected());
    }

    void aStampThatCannotBeReadOrWrittenIsReportedAndKept()
    {
        EditorDriver user;
        makeFolder(StampLibrary::folder());
        writeFile(StampLibrary::folder() + "/torn.bricks", "{\n\"format\": ");
        const QString noted = StampLibrary::folder() + "/noted.bricks";
        savePack({{}, testKinds(), {{{.name = "N"}, {{100, 100, 50, 20, "red"}}}}}, noted);
        const std::string text = "// Mine\n" + contentOf(noted);
        writeFile(noted, QByteArray::fromStdString(text));
        clickStamp(user, "torn");
        CHECK_CONTAINS(user.status(), "torn.bricks: line 2");
        QCOMPARE(user.window().tools().tool().id, "select");

        clickStamp(user, "N");
        expectStampName(user, "Other");
        user.expectMessage();
        user.clickButton("renameStamp");
        CHECK_CONTAINS(user.lastMessage(), "comments");
        QCOMPARE(contentOf(noted), text);

        user.press("Ctrl+A");
        expectStampName(user, "Big");
        user.expectMessage();
        {
            const FullDisk full;
            user.window().actions().find("saveStamp")->trigger();
        }
        CHECK_CONTAINS(user.lastMessage(), "The stamp was not saved");
        QCOMPARE(stampFileNames(), (QStringList{"noted.bricks", "torn.bricks"}));
    }

    void anEarlierLayoutGetsTheStampsDockBehindBricks()
    {
        EditorDriver user;
        const auto dock = [&](const char* name) {
            return user.window().findChild<QDockWidget*>(name);
        };
        user.window().addDockWidget(Qt::RightDockWidgetArea, dock("bricksDock"));
        user.window().removeDockWidget(dock("stampsDock"));
        user.restart([] { QSettings().remove("window/hasStamps"); });
        QCOMPARE(user.window().dockWidgetArea(dock("bricksDock")), Qt::RightDockWidgetArea);
        QCOMPARE(user.window().tabifiedDockWidgets(dock("bricksDock")), {dock("stampsDock")});
        QVERIFY(!dock("bricksDock")->visibleRegion().isEmpty());
    }
};

RINGBRICK_SUITE(StampsTest, QApplication)
#include "stamps_test.moc"
