#include "engine/formats/file_io.h"
#include "engine/formats/pack_files.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QDesktopServices>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace ringbrick;
using namespace ringbrick::test;

/// The ways out of the editor and the command line. tests/web plays what they write.
class WebExportTest : public QObject {
    Q_OBJECT

public slots:
    void browse(const QUrl& url) { m_browsed = url; }

private slots:
    void aJsonPackHoldsEachLevelAsGameJson()
    {
        EditorDriver user;
        user.expectFileDialog(user.path("one.json"), "JSON pack");
        user.press("Ctrl+Shift+E");
        QCOMPARE(
            QJsonDocument::fromJson(readFile(user.path("one.json")))["levels"].toArray().size(), 1);

        savePack(samplePack(), user.path("a.bricks"));
        const Program program{user.path({})};
        const auto exported = [&](const QString& options) {
            return QJsonDocument::fromJson(
                program.run("export a.bricks - --unit " + options).out.toUtf8());
        };
        const QJsonDocument pack = exported("--format json-pack");
        QCOMPARE(pack["version"], 1);
        QCOMPARE(pack["name"].toString().toStdString(), samplePack().name);
        QCOMPARE(pack["levels"].toArray().size(), 3);
        QCOMPARE(pack["levels"][1], exported("--format json --level 2").object());
        QCOMPARE(program.run("info one.json").exitCode, 0);
    }

    void thePageHasUnsavedWorkOrTheBuildSaysWhatItLacks()
    {
        EditorDriver user;
        user.fill("name", "Not saved");
        user.expectFileDialog(user.path("game"));
        if (!RINGBRICK_HAS_WEB)
            user.expectMessage();
        user.window().actions().find("exportWebPage")->trigger();
        QVERIFY(user.dialogsAsExpected());
        if (!RINGBRICK_HAS_WEB) {
            CHECK_CONTAINS(user.lastMessage(), "wasi-libc");
            return;
        }
        QVERIFY(readFile(user.path("game.html")).contains("\"Not saved\""));
        user.fill("name", "Later");
        user.press("Ctrl+E");
        QVERIFY(readFile(user.path("game.html")).contains("\"Later\""));
        CHECK_CONTAINS(Program{user.path({})}.run("info game.html").err, "read as 3 levels");
    }

    void theBrowserOpensOnThePresentLevel()
    {
        if (!RINGBRICK_HAS_WEB)
            QSKIP("This build has no web player");
        EditorDriver user;
        QDesktopServices::setUrlHandler("file", this, "browse");
        user.press("PgDown");
        user.press("Shift+F5");
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(m_browsed.fragment(), "level=2");
        QVERIFY(readFile(m_browsed.toLocalFile()).contains("data-level=\"2\""));
    }

    void theLibrarySparesAProjectsOwnFiles()
    {
        if (!RINGBRICK_HAS_WEB)
            QSKIP("This build has no web player");
        EditorDriver user;
        makeFolder(user.path("out"));
        user.expectFileDialog(user.path("out"));
        user.window().actions().find("exportLibrary")->trigger();
        QVERIFY(loadPack(user.path("out/pack.bricks")).pack == samplePack());

        savePack(samplePack(), user.path("a.bricks"));
        writeFile(user.path("package.json"), "mine");
        const Program program{user.path({})};
        QCOMPARE(program.run("export a.bricks out --format web").exitCode, 0);
        CHECK_CONTAINS(program.run("export a.bricks . --format web").err,
                       "package.json: this is not from an earlier export");
        QCOMPARE(readFile(user.path("package.json")), "mine");
        QVERIFY(!pathExists(user.path("ringbrick.js")));
        CHECK_CONTAINS(program.run("export out/pack.bricks out --format web --level 1").err,
                       "is the source");
        CHECK_CONTAINS(program.run("export a.bricks - --format web").err, "is a folder");
    }

private:
    QUrl m_browsed;
};

RINGBRICK_SUITE(WebExportTest, QApplication)
#include "web_export_test.moc"
