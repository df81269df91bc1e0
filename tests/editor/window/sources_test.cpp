#include "engine/formats/file_io.h"
#include "engine/formats/pack_files.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QComboBox>
#include <QDir>

using namespace ringbrick;
using namespace ringbrick::test;

/// The files that a pack comes from and goes to keep all that they hold.
class SourcesTest : public QObject {
    Q_OBJECT

    static void tryToExportOver(EditorDriver& user, const QString& source)
    {
        user.expectFileDialog(source);
        user.expectMessage(QMessageBox::Yes);
        user.expectMessage();
        user.press("Ctrl+Shift+E");
    }

    static QStringList recoveryFiles() { return QDir(Recovery::folder()).entryList({"*.bricks"}); }

    static void restore(EditorDriver& user)
    {
        user.expectDialog([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        user.window().offerRecovery();
    }

private slots:
    void aLossyExportStillNamesStaleFiles()
    {
        EditorDriver user;
        QVERIFY(QDir().mkdir(user.path("out")));
        writeFile(user.path("out/09-Old.csv"), "1");
        user.expectDialog([](QDialog& question) {
            auto* formats = question.findChild<QComboBox*>();
            formats->setCurrentIndex(formats->findText(gridFormat().label, Qt::MatchStartsWith));
            question.accept();
        });
        user.expectFileDialog(user.path("out"));
        user.expectMessage(QMessageBox::Yes);
        user.expectMessage();
        user.window().actions().find("exportAll")->trigger();
        CHECK_CONTAINS(user.lastMessage(), "09-Old.csv is not part");
    }

    void afterAReloadALevelsNumberIsNotTrusted()
    {
        EditorDriver user;
        // A name that Qt cannot watch.
        const QString file = user.path(pathFromBytes("\xff.bricks"));
        Pack pack = samplePack();
        savePack(pack, file);
        QVERIFY(user.window().file().open(file));
        user.expectFileDialog(user.path("first.json"));
        user.press("Ctrl+Shift+E");
        std::swap(pack.levels[0], pack.levels[1]);
        savePack(pack, file);
        QTRY_VERIFY(user.document().pack() == pack);
        user.expectFileDialog(user.path("other.json"));
        user.press("Ctrl+E");
        QVERIFY(user.dialogsAsExpected());
        QVERIFY(readFile(user.path("first.json")).contains("Archway"));
    }

    void anExportSparesTheImportedFileEvenAfterASaveOrACrash()
    {
        EditorDriver user;
        const QString source = user.path("grid.csv");
        writeFile(source, "1;2\n2;1\n");
        user.expectDialog([](QDialog& dialog) { dialog.accept(); });
        QVERIFY(user.window().file().open(source));
        tryToExportOver(user, source);
        CHECK_CONTAINS(user.lastMessage(), "imported from grid.csv");
        user.expectFileDialog(user.path("mine"));
        user.press("Ctrl+S");
        tryToExportOver(user, source);

        user.fill("name", "Unsaved");
        QTRY_COMPARE(recoveryFiles().size(), 1);
        const QString copy = Recovery::folder() + u'/' + recoveryFiles().at(0);
        QCOMPARE(QFile::permissions(copy) & 0x77, QFile::Permissions());
        QCOMPARE(QFile::permissions(Recovery::folder()) & 0x77, QFile::Permissions());
        QVERIFY(QFile::copy(copy, Recovery::folder() + "/crashed.bricks"));
        user.document().reset(samplePack());
        restore(user);
        tryToExportOver(user, source);
        QCOMPARE(contentOf(source), "1;2\n2;1\n");
        QVERIFY(user.dialogsAsExpected());
    }

    void savingAsksBeforeItDropsComments()
    {
        EditorDriver user;
        const QString path = user.path("noted.bricks");
        savePack(samplePack(), path);
        writeFile(path, readFile(path) + "/* Mind the gap */");
        QVERIFY(user.window().file().open(path));
        CHECK_CONTAINS(user.status(), "has comments");
        user.fill("name", "Changed");
        user.expectMessage(QMessageBox::Cancel);
        user.press("Ctrl+S");
        QVERIFY(readFile(path).contains("Mind the gap"));
        user.expectMessage(QMessageBox::Save);
        user.press("Ctrl+S");
        QCOMPARE(loadPack(path).pack.levels[0].name, "Changed");
        user.press("Ctrl+S");
        QVERIFY(user.dialogsAsExpected());
    }

    void aDotInANameIsNoExtension()
    {
        EditorDriver user;
        user.expectFileDialog(user.path("stage.v2"));
        user.press("Ctrl+Shift+S");
        QCOMPARE(user.document().path(), user.path("stage.v2.bricks"));
        user.expectFileDialog(user.path("stage.v2"), "Game JSON");
        user.press("Ctrl+Shift+E");
        QVERIFY(pathExists(user.path("stage.v2.json")));

        writeFile(user.path("stage.v3.bricks"), "other");
        user.expectFileDialog(user.path("stage.v3"));
        user.expectMessage(QMessageBox::Cancel);
        user.press("Ctrl+Shift+S");
        QCOMPARE(contentOf(user.path("stage.v3.bricks")), "other");
        QVERIFY(user.dialogsAsExpected());
    }

    void aNameThatIsNotUnicodeIsSavedAndRemembered()
    {
        EditorDriver user;
        const QString path = user.path(pathFromBytes("caf\xe9.bricks"));
        savePack(samplePack(), path);
        QVERIFY(user.window().file().open(path));
        CHECK_CONTAINS(user.window().windowTitle(), "café.bricks");
        user.fill("name", "Changed");
        user.press("Ctrl+S");
        QCOMPARE(loadPack(path).pack.levels[0].name, "Changed");
        QCOMPARE(PackFile::recentFiles().value(0), path);
        QVERIFY(isUnicodePath(storedPath(path)));
        std::filesystem::remove(nativePath(path));
    }

    void noLockButARunningEditorsHidesARecoveryFile_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("another host") << QByteArray("1\nringbrick\nelsewhere\nabc\ndef\n");
        QTest::newRow("no lock at all") << QByteArray("\x01\x02 hello");
        QTest::newRow("a folder") << QByteArray("/");
    }
    void noLockButARunningEditorsHidesARecoveryFile()
    {
        QFETCH(QByteArray, lock);
        EditorDriver user;
        const QString file = Recovery::folder() + "/old.bricks";
        makeFolder(Recovery::folder());
        writeFile(file, readFile(sourcePath("tests/data/release_1/files/recovery.bricks")));
        const Pack kept = loadPack(file).pack;
        lock == "/" ? makeFolder(file + ".lock") : writeFile(file + ".lock", lock);
        user.document().reset(packOf(rectLevel()));
        restore(user);
        QVERIFY(user.dialogsAsExpected());
        QVERIFY(user.document().pack() == kept);
    }
};

RINGBRICK_SUITE(SourcesTest, QApplication)
#include "sources_test.moc"
