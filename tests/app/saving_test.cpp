#include "engine/formats/pack_files.h"
#include "engine/game/random.h"
#include "engine/json/pack_json.h"
#include "tests/support/check.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <set>

using namespace ringbrick;
using namespace ringbrick::test;

class SavingTest : public QObject {
    Q_OBJECT

    /// Most of the time that it takes to save is spent on the disk.
    static Pack wordyPack(char letter)
    {
        Pack pack = packOf(quickWin("A"));
        pack.author = std::string(letter == 'a' ? 20'000 : 30'000, letter);
        return pack;
    }

    QTemporaryDir m_folder;

private slots:
    void aKillAtAnyMomentLeavesTheOldOrTheNew()
    {
        const QString path = m_folder.filePath("killed.bricks");
        const std::array packs = {wordyPack('a'), wordyPack('b')};
        savePack(packs[0], path);
        Random random(1);
        std::set<std::string> found;
        for (int round = 0; round < 200; ++round) {
            std::array<int, 2> ends{};
            QCOMPARE(pipe(ends.data()), 0);
            const pid_t saver = fork();
            QVERIFY(saver >= 0);
            if (saver == 0) {
                savePack(packs[round % 2], path);
                close(ends[1]);
                for (int save = round + 1;; ++save)
                    savePack(packs[save % 2], path);
            }
            // Once it has saved, it does nothing else.
            close(ends[1]);
            char byte = 0;
            QCOMPARE(read(ends[0], &byte, 1), 0);
            close(ends[0]);
            usleep(random.below(4'000));
            int status = 0;
            QVERIFY(kill(saver, SIGKILL) == 0);
            QVERIFY(waitpid(saver, &status, 0) == saver);
            QVERIFY(WTERMSIG(status) == SIGKILL);
            found.insert(contentOf(path));
        }
        QVERIFY(found == std::set({writePack(packs[0]), writePack(packs[1])}));
    }

    void aKillHalfwayThroughTheBytesLeavesTheOld()
    {
        savePack(wordyPack('a'), m_folder.filePath("old.bricks"));
        savePack(wordyPack('b'), m_folder.filePath("new.bricks"));
        for (const int bytes : {0, 1, 4'096, 16'384, 30'000}) {
            const Program program{.folder = m_folder.path(), .fatalFileSize = bytes};
            QCOMPARE(program.run("export new.bricks old.bricks").exitCode, -1);
            QVERIFY(contentOf(m_folder.filePath("old.bricks")) == writePack(wordyPack('a')));
        }
        const Program spared{.folder = m_folder.path(), .fatalFileSize = 40'000};
        QCOMPARE(spared.run("export new.bricks old.bricks").exitCode, 0);
        QVERIFY(contentOf(m_folder.filePath("old.bricks")) == writePack(wordyPack('b')));
    }

    void everyLocaleGetsTheSameBytes()
    {
        for (const QString& name : QStringList{"de_DE", "ja_JP"}) {
            if (QProcess::execute("localedef", {"-i", name, "-f", "UTF-8",
                                                m_folder.filePath(name + ".UTF-8")}) != 0)
                QSKIP("The locales cannot be made");
        }
        Pack pack = loadPack(sourcePath("tests/data/every_key_v1.bricks")).pack;
        pack.levels[0].name = "最初の面";
        pack.levels[0].blocks.push_back({100.5, 300.25, 120, 40, pack.kinds[0].name, 0, "骨"});
        pack.levels[0].blocks.push_back({300.5, 300.25, 120, 40, pack.kinds[0].name, 0, "wide"});
        savePack(pack, m_folder.filePath("作品.bricks"));
        const auto outputIn = [&](const QString& locale, const Format& format) {
            const Program program{
                m_folder.path(),
                {{"LOCPATH", m_folder.path()}, {"LC_ALL", locale}, {"LANG", locale}}};
            QFile::remove(m_folder.filePath("出力"));
            const int exitCode =
                program
                    .run(QString("export 作品.bricks 出力 --level 1 --lossy --format ") + format.id)
                    .exitCode;
            return exitCode == 0 ? contentOf(m_folder.filePath("出力")) : std::string();
        };
        for (const Format& format : formats()) {
            if (!format.writes() || format.isFolder() ||
                (format.id == QString("html") && !RINGBRICK_HAS_WEB))
                continue;
            const std::string plain = outputIn("C", format);
            QVERIFY2(!plain.empty(), format.id);
            QVERIFY2(plain == outputIn("de_DE.UTF-8", format), format.id);
            QVERIFY2(plain == outputIn("ja_JP.UTF-8", format), format.id);
        }
        QCOMPARE(Program{m_folder.path()}.run("export 作品.bricks 絵 --format png").exitCode, 0);
        QCOMPARE(QImage(m_folder.filePath("絵/01-最初の面.png")).text("Title"), "最初の面");
    }
};

RINGBRICK_SUITE(SavingTest, QCoreApplication)
#include "saving_test.moc"
