#include "editor/document/clipboard.h"
#include "editor/document/pack_edits.h"
#include "editor/document/stamp.h"
#include "editor/panels/levels_panel.h"
#include "editor/panels/stamps_panel.h"
#include "engine/analysis/problems.h"
#include "engine/formats/file_io.h"
#include "engine/level/limits.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QClipboard>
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

double deepestOverlap(const PosedLevel& posed)
{
    std::vector<ConvexShape> shapes;
    double depth = 0;
    for (int index = 0; const Block& block : posed.level().blocks) {
        ConvexShape shape = block.outlineIn(posed.box(index++));
        for (const ConvexShape& other : shapes) {
            if (shape.bounds().touches(other.bounds()))
                depth = std::max(depth, -gapBetween(shape, other));
        }
        shapes.push_back(std::move(shape));
    }
    return depth;
}

/// A level of one red block for each letter.
Pack packOfLetters(std::string_view letters)
{
    Pack pack{{}, testKinds(), {}};
    for (const char letter : letters) {
        Level& level = pack.levels.emplace_back();
        level.name = {letter};
        level.blocks = {{100, 100, 50, 20, "red"}};
    }
    return pack;
}

/// With a star after each that the list marks.
QString levelNames(EditorDriver& user)
{
    QStringList names;
    for (int row = 0; const Level& level : user.document().pack().levels) {
        const bool isMarked = user.window().levels().list().selectionModel()->isRowSelected(row++);
        names.append(toQt(level.name) + (isMarked ? "*" : ""));
    }
    return names.join(u',');
}

void clickLevel(EditorDriver& user, int row, Qt::KeyboardModifiers modifiers = {})
{
    QListView& list = user.window().levels().list();
    const QModelIndex index = list.model()->index(row, 0);
    list.scrollTo(index);
    QTest::mouseClick(user.window().windowHandle(), Qt::LeftButton, modifiers,
                      list.viewport()->mapTo(&user.window(), list.visualRect(index).center()));
    QTest::qWait(1);
}

/// What the views do in a drag, whose own event loop takes no simulated events.
void dragLevels(LevelsPanel& from, LevelsPanel& to, int row)
{
    const std::unique_ptr<QMimeData> data(
        from.list().model()->mimeData(from.list().selectionModel()->selectedIndexes()));
    QVERIFY(to.list().model()->dropMimeData(data.get(), Qt::MoveAction, row, 0, {}));
    QTest::qWait(1);
}

} // namespace

class ReuseTest : public QObject {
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
        QCOMPARE(startingBounds(user.level()).center(), (Vec2{200, 210}));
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
                CHECK_NEAR(startingBounds(user.level()).size().x / arena.bounds().size().x,
                           startingBounds(stamp.levels[0]).size().x / 800, 1e-6);
                for (const Problem& problem :
                     findProblems(user.level(), user.document().pack().kinds))
                    QVERIFY2(problem.flaw.code == "pinch",
                             (name + ": " + problem.message()).c_str());
                for (const double time : {0.0, 0.7, 1.9})
                    QVERIFY2(deepestOverlap(user.document().levelAt(time)) <
                                 arena.shorterSide() / 1e4,
                             name.c_str());
                user.press("Ctrl+Z");
            }
        }
        const LevelSettings low{.arena = {ArenaShape::Rect, 2'000, 100}};
        CHECK_NEAR(startingBounds(fittedStamp(builtInStamps()[0].levels[0], low)).size().y, 100,
                   1e-6);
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
        savePack(packOfLetters("N"), noted);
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

    void severalLevelsAreMovedDuplicatedAndDeletedInOneStep()
    {
        EditorDriver user;
        user.document().reset(packOfLetters("ABCDE"));
        user.press("PgDown");
        clickLevel(user, 3, Qt::ShiftModifier);
        QCOMPARE(levelNames(user), "A,B*,C*,D*,E");
        clickLevel(user, 2, Qt::ControlModifier);
        QCOMPARE(levelNames(user), "A,B*,C,D*,E");
        QCOMPARE(user.level().name, "D");
        user.press("Ctrl+Shift+PgUp");
        QCOMPARE(levelNames(user), "B*,A,D*,C,E");
        QVERIFY(!user.window().actions().find("moveLevelUp")->isEnabled());
        dragLevels(user.window().levels(), user.window().levels(), 4);
        QCOMPARE(levelNames(user), "A,C,B*,D*,E");
        QCOMPARE(user.level().name, "D");
        user.press("Ctrl+D");
        QCOMPARE(levelNames(user), "A,C,B,D,B 2*,D 2*,E");
        user.press("Del");
        QCOMPARE(levelNames(user), "A,C,B,D,E*");
        QCOMPARE(user.document().history().count(), 4);
        for (int step = 0; step < 4; ++step)
            user.press("Ctrl+Z");
        QCOMPARE(user.document().pack(), packOfLetters("ABCDE"));

        clickLevel(user, 0);
        clickLevel(user, 4, Qt::ShiftModifier);
        user.press("Del");
        CHECK_CONTAINS(user.status(), "at least one level");
        // Once the canvas is worked on, the key no longer means levels.
        clickLevel(user, 1, Qt::ControlModifier);
        user.click(Vec2{400, 400});
        user.press("Del");
        QCOMPARE(user.document().pack(), packOfLetters("ABCDE"));
    }

    void levelsTravelBetweenPacksWithTheirKinds()
    {
        EditorDriver user;
        user.document().reset(packOfLetters("ABC"));
        clickLevel(user, 0);
        clickLevel(user, 2, Qt::ControlModifier);
        user.press("Ctrl+X");
        QCOMPARE(levelNames(user), "B*");

        Pack other = packOfLetters("AZ");
        other.kinds[0].hits = 7;
        user.document().reset(other);
        user.press("Ctrl+V");
        QCOMPARE(levelNames(user), "A,A 2*,C*,Z");
        QCOMPARE(user.level().blocks[0].kind, "red 2");
        QCOMPARE(user.document().pack().kinds.size(), other.kinds.size() + 1);

        MainWindow second;
        dragLevels(user.window().levels(), second.levels(), 1);
        QCOMPARE(second.document().pack().levels[2].name, "C");
        QCOMPARE(second.levels().selected(), (std::vector{1, 2}));
        QCOMPARE(levelNames(user), "A,A 2*,C*,Z");
        user.press("Ctrl+Z");
        QCOMPARE(user.document().pack(), other);

        auto* torn = new QMimeData;
        torn->setData(levelsMimeType, "{");
        QGuiApplication::clipboard()->setMimeData(torn);
        user.press("Ctrl+V");
        CHECK_CONTAINS(user.status(), "could not be read (line 1");
        QCOMPARE(user.document().pack(), other);
    }

    void aFileIsImportedAfterTheCurrentLevel()
    {
        EditorDriver user;
        user.document().reset(packOfLetters("AB"));
        const auto importFile = [&](const QString& name, int messages) {
            user.expectFileDialog(user.path(name));
            for (int message = 0; message < messages; ++message)
                user.expectMessage();
            user.press("Alt+F");
            user.press("I");
        };
        savePack(packOfLetters("XY"), user.path("more.bricks"));
        importFile("more.bricks", 0);
        QCOMPARE(levelNames(user), "A,X*,Y*,B");
        writeFile(user.path("grid.txt"), "Title here\n12\n21\n");
        importFile("grid.txt", 1);
        CHECK_CONTAINS(user.lastMessage(), "taken as its title");
        QCOMPARE(levelNames(user), "A,X,Title here*,Y,B");
        QCOMPARE(user.document().history().count(), 2);

        const Pack before = user.document().pack();
        writeFile(user.path("torn.bricks"), "{\"format\": \"ringbrick\",");
        importFile("torn.bricks", 1);
        CHECK_CONTAINS(user.lastMessage(), "torn.bricks: line 1");
        savePack(packOfLetters(std::string(limits::levels, 'L')), user.path("full.bricks"));
        importFile("full.bricks", 0);
        CHECK_CONTAINS(user.status(), "taken back");
        QCOMPARE(user.document().pack(), before);
        QVERIFY(user.dialogsAsExpected());
    }
};

RINGBRICK_SUITE(ReuseTest, QApplication)
#include "reuse_test.moc"
