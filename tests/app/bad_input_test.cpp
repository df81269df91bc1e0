#include "engine/formats/file_io.h"
#include "engine/formats/pack_files.h"
#include "tests/support/check.h"
#include "tests/support/hostile_files.h"
#include "tests/support/levels.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace ringbrick;
using namespace ringbrick::test;

class BadInputTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const Program m_program{.folder = m_folder.path(), .memoryCap = std::uint64_t{2} << 30};

private slots:
    void initTestCase() { writeHostileCompanions(m_folder.path()); }

    void eachIsRefusedByName_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const HostileFile& file : hostileFiles())
            QTest::newRow(file.name) << index++;
    }

    void eachIsRefusedByName()
    {
        QFETCH(int, index);
        const HostileFile file = hostileFiles()[index];
        writeFile(m_folder.filePath("input"), file.content());
        const ProgramResult result = m_program.run(file.command + QString(" input"));
        CHECK_CONTAINS(result.err, "ringbrick: input: ");
        CHECK_CONTAINS(result.err, file.refusal);
        QCOMPARE(result.exitCode, 2);
    }

    void pipesAndDevicesAreRefused()
    {
        savePack(packOf(quickWin("A")), m_folder.filePath("a.bricks"));
        for (const char* arguments : {"info pipe", "check /dev/zero", "replay pipe",
                                      "export a.bricks pipe --format json"}) {
            const ProgramResult result = m_program.run(arguments);
            CHECK_CONTAINS(result.err, "a pipe or a device");
            QCOMPARE(result.exitCode, 2);
        }
    }

    void anExportThatRepeatsTooMuchIsRefused()
    {
        Pack pack = packOf(wallOf(10'000));
        pack.kinds[0].properties["story"] = std::string(1 << 20, 'a');
        savePack(pack, m_folder.filePath("wordy.bricks"));
        CHECK_CONTAINS(m_program.run("export wordy.bricks wordy.json").err, "limit of 64 MiB");
        QVERIFY(!QFileInfo::exists(m_folder.filePath("wordy.json")));
    }

    void theLargestLevelConvertsIn200Megabytes()
    {
        if (RINGBRICK_SANITIZED || QStandardPaths::findExecutable("time").isEmpty())
            QSKIP("This needs GNU time, and no sanitizer");
        savePack(packOf(wallOf(100'000)), m_folder.filePath("wall.bricks"));
        const Program measured{.folder = m_folder.path(), .measuresMemory = true};
        for (const char* files : {"wall.bricks wall.tmx", "wall.tmx wall.tmj", "wall.tmj wall.csv",
                                  "wall.csv wall.json"}) {
            const ProgramResult result = measured.run(QString("export ") + files);
            QVERIFY2(result.exitCode == 0, qPrintable(files + result.err));
            QVERIFY2(result.peakMegabytes > 10, qPrintable(files + result.err));
            QVERIFY2(result.peakMegabytes < 200, qPrintable(files + result.err));
        }
    }
};

RINGBRICK_SUITE(BadInputTest, QCoreApplication)
#include "bad_input_test.moc"
