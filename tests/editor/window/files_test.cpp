#include "editor/window/playtest.h"
#include "editor/window/start.h"
#include "engine/formats/file_io.h"
#include "engine/formats/pack_files.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMenu>
#include <QPointer>

using namespace ringbrick;
using namespace ringbrick::test;

// Runs on the offscreen platform, so it also shows that the editor works without OpenGL.
class FilesTest : public QObject {
    Q_OBJECT

    static void makeAChange(EditorDriver& user)
    {
        user.press("R");
        user.click({25, 410});
    }

private slots:
    void theLastPackIsOfferedAtAPlainStart()
    {
        EditorDriver user;
        const auto offerAfterStart = [&](const QString& given = {}) {
            user.document().reset(samplePack());
            user.restart();
            startEditing(user.window(), given);
            return QPointer(user.window().findChild<QAbstractButton*>("reopen"));
        };
        QVERIFY(!offerAfterStart());
        const QString path = user.path("R&D.bricks");
        savePack(starterPack().only(0), path);
        QVERIFY(!offerAfterStart(path));
        QPointer offer = offerAfterStart();
        QCOMPARE(offer->text(), "Reopen R&&D.bricks");
        user.click(*offer);
        QTRY_COMPARE(user.document().path(), path);
        QTRY_VERIFY(!offer);
        offer = offerAfterStart();
        user.press("Ctrl+L");
        QTRY_VERIFY(!offer);

        makeFolder(Recovery::folder());
        savePack(samplePack(), Recovery::folder() + "/left.bricks");
        user.expectMessage(QMessageBox::Discard);
        QVERIFY(!offerAfterStart());
        QVERIFY(QFile::remove(path));
        QVERIFY(!offerAfterStart());
        QVERIFY(user.dialogsAsExpected());
    }

    void playSaysWhyItCannot()
    {
        EditorDriver user;
        user.expectMessage();
        user.press("F5");
        CHECK_CONTAINS(user.lastMessage(), "needs OpenGL");
        QVERIFY(!user.window().playtest().isPlaying());
    }

    void unsavedWorkIsNotDroppedUnasked()
    {
        EditorDriver user;
        makeAChange(user);
        const Pack work = user.document().pack();
        for (const char* keys : {"Ctrl+N", "Ctrl+Q"}) {
            user.expectMessage(QMessageBox::Cancel);
            user.press(keys);
            // Leaving the file dialog without a name is no save.
            user.expectMessage(QMessageBox::Save);
            user.expectDialog([](QDialog& dialog) { dialog.reject(); });
            user.press(keys);
            QVERIFY(user.window().isVisible());
            QVERIFY(user.document().pack() == work);
        }
        user.expectMessage(QMessageBox::Save);
        user.expectFileDialog(user.path("work.bricks"));
        user.press("Ctrl+N");
        QVERIFY(loadPack(user.path("work.bricks")).pack == work);

        makeAChange(user);
        user.expectMessage(QMessageBox::Discard);
        user.press("Ctrl+Q");
        QVERIFY(!user.window().isVisible());
        QVERIFY(user.dialogsAsExpected());
    }

    void undoingToTheSavedStateClearsTheMark()
    {
        EditorDriver user;
        makeAChange(user);
        QVERIFY(user.window().isWindowModified());
        user.press("Ctrl+Z");
        QVERIFY(!user.window().isWindowModified());
    }

    void aBadFileLeavesTheDocumentAlone()
    {
        EditorDriver user;
        makeAChange(user);
        const Pack work = user.document().pack();
        writeFile(user.path("bad.bricks"),
                  R"({"format": "ringbrick", "version": 1, "levels": [{}]})");
        user.expectFileDialog(user.path("bad.bricks"));
        user.expectMessage(QMessageBox::Discard);
        user.expectMessage();
        user.press("Ctrl+O");
        CHECK_CONTAINS(user.lastMessage(),
                       R"(bad.bricks: levels[0]: the required key "arena" is missing)");
        QVERIFY(user.document().pack() == work);
        QVERIFY(user.window().isWindowModified());
        QVERIFY(user.document().history().canUndo());
    }

    void warningsAreShown()
    {
        EditorDriver user;
        writeFile(user.path("odd.bricks"), readFile(sourcePath("tests/data/every_key_v1.bricks"))
                                               .replace("\"lives\"", "\"lifes\""));
        user.expectFileDialog(user.path("odd.bricks"));
        user.expectMessage();
        user.press("Ctrl+O");
        CHECK_CONTAINS(user.lastMessage(), "\"lifes\"");
        QCOMPARE(user.level().name, "Gate");
    }

    void aFailedSaveSaysSoAndKeepsBothVersions()
    {
        EditorDriver user;
        user.expectFileDialog(user.path("work.bricks"));
        user.press("Ctrl+S");
        const QByteArray old = readFile(user.path("work.bricks"));
        makeAChange(user);
        user.expectMessage();
        {
            const FullDisk disk;
            user.press("Ctrl+S");
        }
        CHECK_CONTAINS(user.lastMessage(), "work.bricks: cannot be written");
        QCOMPARE(readFile(user.path("work.bricks")), old);
        QVERIFY(user.window().isWindowModified());
    }

    void exportingSparesOnlyThePacksOwnFile()
    {
        EditorDriver user;
        user.expectFileDialog(user.path("work.bricks"));
        user.press("Ctrl+S");
        user.expectFileDialog(user.path("work.bricks"));
        user.expectMessage(QMessageBox::Yes);
        user.expectMessage();
        user.press("Ctrl+Shift+E");
        CHECK_CONTAINS(user.lastMessage(), "own file");
        QVERIFY(QFile::remove(user.path("work.bricks")));
        user.expectFileDialog(user.path("new.json"));
        user.press("Ctrl+Shift+E");
        QVERIFY(QFile::exists(user.path("new.json")));
    }

    void recentFilesOpenAgain()
    {
        EditorDriver user;
        for (const char* name : {"R&D.bricks", "second.bricks"}) {
            user.expectFileDialog(user.path(name));
            user.press("Ctrl+Shift+S");
        }
        auto* menu = user.window().findChild<QMenu*>("recentFiles");
        menu->popup({});
        QVERIFY(menu->actions().at(0)->text().endsWith("second.bricks"));
        QVERIFY(menu->actions().at(1)->text().endsWith("R&&D.bricks"));
        menu->setActiveAction(menu->actions().at(1));
        QTest::keyClick(menu, Qt::Key_Return);
        QCOMPARE(user.document().path(), user.path("R&D.bricks"));
    }

    void allLevelsAreExportedToAFolder()
    {
        EditorDriver user;
        QVERIFY(QDir().mkdir(user.path("out")));
        for (const bool again : {false, true}) {
            user.expectDialog([](QDialog& formatQuestion) { formatQuestion.accept(); });
            user.expectFileDialog(user.path("out"));
            if (again)
                user.expectMessage(QMessageBox::Cancel);
            user.window().actions().find("exportAll")->trigger();
            QCOMPARE(QDir(user.path("out")).entryList({"*.json"}).size(), 3);
        }
        CHECK_CONTAINS(user.lastMessage(), "already has 3");
    }
};

RINGBRICK_SUITE(FilesTest, QApplication)
#include "files_test.moc"
