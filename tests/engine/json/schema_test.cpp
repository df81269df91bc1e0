#include "engine/formats/file_io.h"
#include "engine/json/game_fields.h"
#include "engine/json/game_json.h"
#include "engine/json/pack_json.h"
#include "tests/support/check.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

QString schemaPath()
{
    return sourcePath("resources/schema/bricks.schema.json");
}

/// What an independent validator finds wrong with a file; empty when it passes.
QString schemaFaults(const QString& path)
{
    QProcess validator;
    validator.start(JSONSCHEMA_PROGRAM, {"--instance", path, schemaPath()});
    const bool passed = validator.waitForFinished() && validator.exitCode() == 0;
    return passed ? QString() : "failed: " + validator.readAllStandardError();
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

private slots:
    void theShippedSchemasAreTheModels()
    {
        for (const auto& [path, schema] :
             {std::pair{schemaPath(), packSchema()},
              {sourcePath("resources/schema/game.schema.json"), gameSchema()}}) {
            if (qEnvironmentVariableIsSet("RINGBRICK_UPDATE_SCHEMA"))
                writeFile(path, QByteArray::fromStdString(schema));
            QVERIFY2(contentOf(path) == schema, "Run this test with RINGBRICK_UPDATE_SCHEMA=1");
        }
    }

    /// Game JSON has its own terms for shapes, so a new row for a block or a ring needs a line
    /// there.
    void everyFieldReachesGameJson()
    {
        Pack pack = packOf(quickWin(""));
        Level& level = pack.levels[0];
        level.rings = {{40, 60, 8, "red"}};
        const auto changeEach = [&](auto fields, auto& owner) {
            for (const auto& field : fields) {
                level.arena.shape = field.onlyIn.value_or(ArenaShape::Rect);
                const std::string before = writeGameJson(pack, level, Coordinates::AsDesigned);
                field.assign(owner, field.value(owner) + 1);
                QVERIFY2(writeGameJson(pack, level, Coordinates::AsDesigned) != before,
                         field.label);
            }
        };
        changeEach(blockFields(), level.blocks[0]);
        changeEach(ringFields(), level.rings[0]);
        changeEach(kindFields(), pack.kinds[0]);
        for (const FieldGroup& group : levelGroups())
            changeEach(isInGameJson(group) ? group.fields : NumberFields<LevelSettings>(),
                       level.settings());
    }

    void shippedLevelsAreCanonicalAndValid()
    {
        QFileInfoList files = QDir(sourcePath("resources/levels")).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        files.append(QFileInfo(sourcePath("tests/data/every_key_v1.bricks")));
        files.append(QFileInfo(sourcePath("tests/data/every_key_of_a_plot.bricks")));
        for (const QFileInfo& file : files) {
            Warnings warnings;
            QVERIFY(writePack(readPack(contentOf(file.filePath()), warnings)) ==
                    contentOf(file.filePath()));
            QCOMPARE(schemaFaults(file.filePath()), QString());
        }
    }

    void theSchemaRefusesAWrongPack()
    {
        const QTemporaryDir folder;
        QByteArray bytes = readFile(sourcePath("tests/data/every_key_v1.bricks"));
        writeFile(
            folder.filePath("bad"),
            bytes.replace("\"count\": 12", "\"count\": 4000").replace("\"drop\"", "\"dorp\""));
        const QString faults = schemaFaults(folder.filePath("bad"));
        CHECK_CONTAINS(faults, "4000");
        CHECK_CONTAINS(faults, "dorp");
    }
};

RINGBRICK_SUITE(SchemaTest, QCoreApplication)
#include "schema_test.moc"
