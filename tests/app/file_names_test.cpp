#include "engine/formats/file_io.h"
#include "engine/formats/pack_files.h"
#include "tests/support/check.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <unistd.h>

using namespace ringbrick;
using namespace ringbrick::test;

/// Where the program reads from and writes to.
class FileNamesTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder->filePath(name); }

private slots:
    void init()
    {
        m_folder.emplace();
        m_program = {m_folder->path()};
        Pack pack = packOf(quickWin("One"));
        pack.levels.push_back(quickWin("Two"));
        savePack(pack, path("a.bricks"));
    }

    void aDashIsStandardOutput()
    {
        QCOMPARE(m_program
                     .runScript(R"(for format in bricks json png tmx; do
                "$0" export a.bricks file --format $format --level 2
                "$0" export a.bricks - --format $format --level 2 | cmp - file
            done)")
                     .exitCode,
                 0);
        const ProgramResult several = m_program.run("export a.bricks - --format json");
        CHECK_CONTAINS(several.err, "needs --level");
        QCOMPARE(several.exitCode, 2);
        QCOMPARE(
            m_program.runScript(R"("$0" export a.bricks - --format bricks >/dev/full)").exitCode,
            2);
        QVERIFY(!pathExists(path("-")));
    }

    void staleFilesAreNamedAndKept()
    {
        QVERIFY(!m_program.run("export a.bricks out --format json").err.contains("warning"));
        writeFile(path("out/notes.json"), "{}");
        Pack pack = loadPack(path("a.bricks")).pack;
        pack.levels[1].name = "Renamed";
        savePack(pack, path("a.bricks"));
        const ProgramResult result = m_program.run("export a.bricks out/ --format json");
        CHECK_CONTAINS(result.err, "02-Two.json is not part of this export");
        QCOMPARE(result.err.count("warning"), 1);
        QCOMPARE(result.exitCode, 0);
        QVERIFY(pathExists(path("out/02-Two.json")));
    }

    void anyNameWorks_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("shown");
        QTest::newRow("Latin-1") << R"($'caf\xe9')" << "café";
        QTest::newRow("colon first") << ":a" << ":a";
        QTest::newRow("colon within") << "file:a" << "file:a";
    }
    void anyNameWorks()
    {
        QFETCH(QString, name);
        QFETCH(QString, shown);
        const ProgramResult result = m_program.runScript("name=" + name + R"(
            "$0" export a.bricks "$name" --format json; test -s "$name/01-One.json"
            "$0" export a.bricks "$name.bricks"; chmod 640 "$name.bricks"
            "$0" export a.bricks "$name.bricks"; cmp a.bricks "$name.bricks"
            stat -c %a "$name.bricks" | grep -qx 640
            "$0" info "$name.bricks"
            cd "./$name"; "$0" export ../a.bricks here.bricks; ls -A | wc -l | grep -qx 3)");
        QVERIFY2(result.exitCode == 0, qPrintable(result.err));
        CHECK_CONTAINS(result.out, shown + ".bricks:");
    }

    void jsonNamesAFileSoThatAScriptCanOpenIt()
    {
        const ProgramResult result =
            m_program.runScript(R"(name=$'\x82\xa0'.bricks; cp a.bricks "$name"
            "$0" check "$name" a.bricks --json)");
        CHECK_CONTAINS(result.out, "/%82%A0.bricks\"");
        CHECK_CONTAINS(result.out, "\"a.bricks\"");
    }

    void aResourceIsNoFile() { QCOMPARE(m_program.run("info :/levels/sample.bricks").exitCode, 2); }

    void aWritableFileInAReadOnlyFolderIsSaved()
    {
        m_program.isUnprivileged = true;
        const ProgramResult result = m_program.runScript(R"(mkdir fixed; seq 9999 >fixed/b.bricks
            chmod 555 fixed; trap 'chmod 755 fixed' EXIT
            "$0" export a.bricks fixed/b.bricks; cmp a.bricks fixed/b.bricks
            "$0" export a.bricks fixed/new.bricks || chmod 444 fixed/b.bricks
            "$0" export a.bricks fixed/b.bricks --level 1 || cmp a.bricks fixed/b.bricks)");
        QVERIFY2(result.exitCode == 0, qPrintable(result.err));
        CHECK_CONTAINS(result.err, "new.bricks: cannot be written: Permission denied");
        CHECK_CONTAINS(result.err, "b.bricks: cannot be written: Permission denied");
    }

    void aFullDiskLeavesSuchAFileAsItWas()
    {
        m_program.isUnprivileged = true;
        savePack(packOf(wallOf(100)), path("a.bricks"));
        const ProgramResult result = m_program.runScript(R"(mkdir fixed; echo old >fixed/b.bricks
            chmod 555 fixed; trap 'chmod 755 fixed' EXIT; trap '' XFSZ; ulimit -f 1
            "$0" export a.bricks fixed/b.bricks)");
        CHECK_CONTAINS(result.err, "File too large");
        QCOMPARE(contentOf(path("fixed/b.bricks")), "old\n");
    }

    void anotherUsersFileInASharedFolderIsSaved()
    {
        if (geteuid() != 0)
            QSKIP("Only root can make another user's file");
        m_program.isUnprivileged = true;
        const ProgramResult result =
            m_program.runScript(R"(mkdir -m 1777 shared; touch shared/b.bricks
            chmod 666 shared/b.bricks; chown -R nobody shared
            "$0" export a.bricks shared/b.bricks; cmp a.bricks shared/b.bricks)");
        QVERIFY2(result.exitCode == 0, qPrintable(result.err));
    }

    void everyFailureHasItsCause()
    {
        const auto said = [this](const QString& script) { return m_program.runScript(script).err; };
        CHECK_CONTAINS(said(R"("$0" export a.bricks no/b.bricks)"), "No such file or directory");
        CHECK_CONTAINS(said(R"("$0" export a.bricks a.bricks/out --format json)"),
                       "Not a directory");
        CHECK_CONTAINS(said(R"("$0" export a.bricks "$(printf %0300d 0).bricks")"), "too long");
        CHECK_CONTAINS(said(R"(trap '' XFSZ; ulimit -f 0; "$0" export a.bricks b.bricks)"),
                       "File too large");
        CHECK_CONTAINS(said(R"("$0" info "")"), "name is empty");
        CHECK_CONTAINS(said(R"(printf '\x89PNG' >b.png; "$0" info b.png)"), "cut short");
    }

    void nothingThatAMapIsMadeOfIsReplaced()
    {
        writeFile(
            path("map.tmx"),
            "<map width='9' height='9' tilewidth='8' tileheight='8'><tileset firstgid='1' "
            "source='set.tsx'/><objectgroup name='bricks'><object gid='1'/></objectgroup></map>");
        writeFile(path("set.tsx"),
                  "<tileset tilewidth='8' tileheight='8'><image source='art.png'/></tileset>");
        writeFile(path("art.png"), "art");
        QVERIFY(QFile::link(path("map.tmx"), path("link.tmx")));
        for (const QString target : {"map.tmx", "link.tmx", "set.tsx --format tmx", "art.png"})
            CHECK_CONTAINS(m_program.run("export map.tmx " + target).err,
                           "is the source, or belongs to it");
        QCOMPARE(contentOf(path("art.png")), "art");
    }

    void droppedCommentsAreToldOf()
    {
        const QByteArray plain = readFile(path("a.bricks")).replace("One", "http://one /* */");
        writeFile(path("a.bricks"), plain);
        QCOMPARE(m_program.run("export a.bricks b.bricks").err, "");
        writeFile(path("a.bricks"), "\n  // Mind the gap\n" + plain);
        CHECK_CONTAINS(m_program.run("export a.bricks b.bricks").err,
                       "line 2, column 3: this comment");
        QCOMPARE(m_program.run("info a.bricks").err, "");
    }

private:
    std::optional<QTemporaryDir> m_folder;
    Program m_program;
};

RINGBRICK_SUITE(FileNamesTest, QCoreApplication)
#include "file_names_test.moc"
