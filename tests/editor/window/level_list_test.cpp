#include "editor/document/clipboard.h"
#include "editor/document/pack_edits.h"
#include "editor/panels/levels_panel.h"
#include "engine/formats/file_io.h"
#include "engine/level/limits.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QListView>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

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

class LevelListTest : public QObject {
    Q_OBJECT

private slots:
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
        user.expectFileDialog(user.path("grid.txt"));
        user.expectDialog([](QDialog& preview) { preview.accept(); });
        user.press("Alt+F");
        user.press("I");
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

RINGBRICK_SUITE(LevelListTest, QApplication)
#include "level_list_test.moc"
