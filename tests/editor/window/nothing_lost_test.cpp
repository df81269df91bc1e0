#include "engine/formats/file_io.h"
#include "engine/formats/pack_files.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QProcess>
#include <QPushButton>

#include <iostream>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

QStringList copies(const QString& pattern = "*.bricks")
{
    return QDir(Recovery::folder()).entryList({pattern}, QDir::Files);
}

/// Another editor, in a process of its own, that has renamed the second level and not saved.
class OtherEditor {
public:
    explicit OtherEditor(const QString& file = {})
    {
        // It cannot tidy up after itself.
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", m_litter.path());
        m_process.setProcessEnvironment(environment);
        m_process.start(QCoreApplication::applicationFilePath(),
                        {"other_editor", qEnvironmentVariable("XDG_STATE_HOME"), file});
    }

    ~OtherEditor() { kill(); }
    Q_DISABLE_COPY_MOVE(OtherEditor)

    /// Whether the edit reached a recovery file within the promised five seconds.
    bool keptACopy()
    {
        return m_process.waitForReadyRead(30'000) &&
               QTest::qWaitFor([] { return !copies().isEmpty(); }, 5'000);
    }

    void kill()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    static int run(const QStringList& arguments)
    {
        EditorDriver user(arguments.at(1));
        if (!arguments.at(2).isEmpty())
            user.window().file().open(arguments.at(2));
        user.press("PgDown");
        user.fill("name", "Unsaved");
        std::cout << "edited\n" << std::flush;
        QTest::qWait(60'000);
        return 1;
    }

private:
    QTemporaryDir m_litter;
    QProcess m_process;
};

void pressDefault(QDialog& dialog)
{
    QTest::keyClick(&dialog, Qt::Key_Return);
}

void saveAs(EditorDriver& user, const QString& path)
{
    user.expectFileDialog(path);
    user.press("Ctrl+Shift+S");
}

void renameOutside(const QString& path, const std::string& name)
{
    Pack pack = loadPack(path).pack;
    pack.levels[1].name = name;
    savePack(pack, path);
}

} // namespace

class NothingLostTest : public QObject {
    Q_OBJECT

private slots:
    void untitledWorkIsOfferedAfterAKillButNotBefore()
    {
        EditorDriver user;
        OtherEditor other;
        QVERIFY(other.keptACopy());
        user.window().offerRecovery();
        QVERIFY(user.dialogsAsExpected());
        QVERIFY(user.level().name == "Archway");

        other.kill();
        user.expectDialog([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
        user.window().offerRecovery();
        QVERIFY(user.level().name == "Archway");
        QVERIFY(copies().size() == 1);

        user.expectDialog(pressDefault);
        user.window().offerRecovery();
        QCOMPARE(user.level().name, "Unsaved");
        QVERIFY(user.window().isWindowModified());
        QVERIFY(user.document().path().isEmpty());
        QCOMPARE(copies().size(), 1); // Its own by now.
        saveAs(user, user.path("safe.bricks"));
        QTRY_VERIFY(copies().isEmpty());
    }

    void recoveryNeverOverwritesASavedFile()
    {
        for (const bool savedSince : {false, true}) {
            EditorDriver user;
            const QString path = user.path("面 \"1\".bricks");
            savePack(samplePack(), path);
            {
                OtherEditor other(path);
                QVERIFY(other.keptACopy());
            }
            if (savedSince) {
                renameOutside(path, "Newer");
                QFile file(path);
                QVERIFY(file.open(QIODevice::Append));
                QVERIFY(
                    file.setFileTime(QDate(2001, 1, 1).startOfDay(), QFile::FileModificationTime));
            }
            const QByteArray saved = readFile(path);
            user.expectDialog(pressDefault);
            user.window().offerRecovery();
            QCOMPARE(user.level().name, "Unsaved");
            QCOMPARE(readFile(path), saved);
            QCOMPARE(user.document().path(), savedSince ? QString() : path);
        }
    }

    void aDamagedCopyIsSetAsideAndAnOldOneOpens()
    {
        EditorDriver user;
        QVERIFY(QDir().mkpath(Recovery::folder()));
        writeFile(Recovery::folder() + "/bad.bricks", "// Unsaved work: {}\n{\"format\": ");
        user.window().offerRecovery();
        QVERIFY(user.dialogsAsExpected());
        QVERIFY(copies().isEmpty());
        QCOMPARE(copies("*.damaged").size(), 1);
        CHECK_CONTAINS(user.status(), "set aside");

        writeFile(Recovery::folder() + "/old.bricks",
                  R"(// Unsaved work: {"path": "/gone/pack.bricks", "digest": "00", "level": 1}
            {"format": "ringbrick", "version": 1, "levels": [{"arena": {"shape": "circle", "radius": 7}}]})");
        user.expectDialog(pressDefault);
        user.window().offerRecovery();
        QVERIFY(user.level().arena.radius == 7);
        QVERIFY(user.document().path() == "/gone/pack.bricks");
    }

    void workThatWasLetGoIsNotOffered()
    {
        EditorDriver user;
        user.fill("name", "Doomed");
        QTRY_COMPARE(copies().size(), 1);
        user.expectMessage(QMessageBox::Discard);
        user.restart();
        QVERIFY(copies("?*.?*").isEmpty());
    }

    void theCopyKeepsUpWithSteadyTypingAndCancelledDrags()
    {
        EditorDriver user;
        user.click(*user.window().findChild<QWidget*>("author"));
        QVERIFY(QTest::qWaitFor(
            [&] {
                user.type("a");
                QTest::qWait(100);
                return !copies().isEmpty();
            },
            5'000));
        const auto bricksInCopy = [] {
            return loadPack(Recovery::folder() + u'/' + copies().at(0)).pack.levels[0].brickCount();
        };
        user.press("Return");
        user.press("E");
        user.click({125, 90});
        user.startDrag({175, 90}, {225, 90});
        QTRY_COMPARE(bricksInCopy(), 65);
        user.press("Esc");
        user.release();
        QTRY_COMPARE(bricksInCopy(), 67);
    }

    void aRepeatedExportSparesThePacksOwnFile()
    {
        EditorDriver user;
        const QString path = user.path("pack.bricks");
        user.expectFileDialog(path);
        user.press("Ctrl+E");
        user.expectFileDialog(path);
        user.expectMessage(QMessageBox::Yes);
        user.press("Ctrl+S");
        user.expectMessage();
        user.press("Ctrl+E");
        QCOMPARE(loadPack(path).pack.levels.size(), 3U);
    }

    void aCleanFileReloadsEachTimeItChanges()
    {
        EditorDriver user;
        saveAs(user, user.path("pack.bricks"));
        user.press("PgDown");
        for (const char* name : {"Once", "Twice"}) {
            renameOutside(user.path("pack.bricks"), name);
            QTRY_COMPARE(user.level().name, name);
            QVERIFY(!user.window().isWindowModified());
        }
        user.press("Ctrl+Z");
        QCOMPARE(user.level().name, "Once");
        user.fill("name", "Mine");
        user.press("Ctrl+S");
        QTest::qWait(400);
        QVERIFY(user.document().history().canUndo());
        QVERIFY(user.dialogsAsExpected());
    }

    void aModifiedFileAsks()
    {
        EditorDriver user;
        const QString path = user.path("pack.bricks");
        saveAs(user, path);
        user.press("PgDown");
        user.fill("name", "Mine");
        user.expectDialog(pressDefault);
        renameOutside(path, "Theirs");
        QTRY_VERIFY(user.dialogsAsExpected());
        QCOMPARE(user.level().name, "Mine");

        user.expectDialog([](QDialog& dialog) {
            for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
                if (button->text() == "&Reload")
                    button->click();
            }
        });
        renameOutside(path, "Theirs again");
        QTRY_COMPARE(user.level().name, "Theirs again");
    }

    void aFileBrokenOrRemovedOutsideLeavesThePackUnsaved()
    {
        EditorDriver user;
        const QString path = user.path("pack.bricks");
        saveAs(user, path);
        writeFile(path, "<<<<<<< merge conflict");
        QTRY_VERIFY(user.window().isWindowModified());
        user.expectMessage(QMessageBox::Save);
        user.press("Ctrl+S");
        CHECK_CONTAINS(user.lastMessage(), "Save over it?");
        QVERIFY(!user.window().isWindowModified());
        QVERIFY(QFile::remove(path));
        QTRY_VERIFY(user.window().isWindowModified());
        QVERIFY(user.document().pack() == samplePack());
        savePack(samplePack(), path);
        QTRY_VERIFY(!user.window().isWindowModified());
    }

    void aHalfTypedValueIsSaved()
    {
        EditorDriver user;
        saveAs(user, user.path("pack.bricks"));
        user.click(*user.field("ball.speed"));
        user.type("55");
        user.press("Ctrl+S");
        QCOMPARE(loadPack(user.path("pack.bricks")).pack.levels[0].ballSpeed(), 55);
        user.press("F2");
        user.type("Half");
        user.press("Ctrl+S");
        QCOMPARE(loadPack(user.path("pack.bricks")).pack.levels[0].name, "Half");
    }
};

namespace {

int runOtherEditor(int argc, char** argv)
{
    const QApplication application(argc, argv);
    return OtherEditor::run(QApplication::arguments());
}

} // namespace

const Suite otherEditor("other_editor", runOtherEditor);

RINGBRICK_SUITE(NothingLostTest, QApplication)
#include "nothing_lost_test.moc"
