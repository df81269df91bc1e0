#include "tests/fuzz/targets.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

using namespace ringbrick::test;

/// Runs the fuzzers' seeds, and what they have found. An input named "refused-…" must not load.
class InputsTest : public QObject {
    Q_OBJECT

private slots:
    void eachKeepsThePromises()
    {
        const QDir root(sourcePath("tests/data/fuzz"));
        QCOMPARE(root.entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(),
                 std::ssize(fuzzTargets()));
        for (const FuzzTarget& target : fuzzTargets()) {
            const QFileInfoList files =
                QDir(root.filePath(QString::fromStdString(std::string(target.name))))
                    .entryInfoList(QDir::Files);
            QVERIFY(!files.isEmpty());
            for (const QFileInfo& file : files)
                QVERIFY2(target.run(contentOf(file.filePath())) !=
                             file.fileName().startsWith("refused-"),
                         qPrintable(file.filePath()));
        }
    }
};

RINGBRICK_SUITE(InputsTest, QCoreApplication)
#include "inputs_test.moc"
