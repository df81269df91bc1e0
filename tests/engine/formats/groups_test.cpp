#include "engine/json/pack_json.h"
#include "tests/support/check.h"
#include "tests/support/converting.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"
#include <QGuiApplication>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

Pack everyMotion()
{
    Warnings warnings;
    Pack pack = readPack(contentOf(sourcePath("tests/data/every_motion.bricks")), warnings);
    return warnings.empty() ? pack : Pack();
}

QString refusalOfGroups(const QString& groups, const QString& groupOfBlock = "")
{
    return Converter().refusal(
        QString(
            R"({"format": "ringbrick", "version": 2, "kinds": {"a": {"color": "#fff"}}, "levels": [{
        "arena": {"shape": "rect", "width": 800, "height": 600}, "groups": {%1},
        "blocks": [{"x": 0, "y": 0, "w": 9, "h": 9, "kind": "a", "group": "%2"}]}]})")
            .arg(groups, groupOfBlock)
            .toUtf8());
}

QString refusalOfMotion(const QString& keys)
{
    return refusalOfGroups(R"("g": {"motion": {)" + keys + "}}");
}

QString chainOfGroups(int depth)
{
    QString groups = R"("1": {})";
    for (int level = 2; level <= depth; ++level)
        groups += QString(R"(, "%1": {"parent": "%2"})").arg(level).arg(level - 1);
    return groups;
}

} // namespace

class GroupsTest : public QObject {
    Q_OBJECT

private slots:
    void aFileWithGroupsIsVersion2AndReadsBack()
    {
        const Pack pack = everyMotion();
        QCOMPARE(pack.levels.at(0).groups.size(), 7U);
        const std::string text = writePack(pack);
        CHECK_CONTAINS(QString::fromStdString(text), R"("version": 2)");
        Warnings warnings;
        QVERIFY(readPack(text, warnings) == pack);
        CHECK_CONTAINS(QString::fromStdString(writePack(packOf(quickWin("")))), R"("version": 1)");
    }

    void groupsSurviveTiled()
    {
        Converter converter;
        // Each kind is a layer of its own, and a block's place in its group must survive that.
        Pack pack = everyMotion();
        pack.kinds.push_back({"blue", {0, 0, 255}});
        Level& level = pack.levels.at(0);
        level.blocks[1].kind = "blue";
        for (const char* format : {"tmx", "tmj"}) {
            const LoadedPack back = converter.load(converter.exported(pack, format));
            QCOMPARE(joined(back.warnings), "");
            QVERIFY(back.pack.levels.at(0).groups == level.groups);
            QVERIFY(back.pack.levels.at(0) == level);
        }
    }

    void anExportWithoutMotionSaysSo()
    {
        Converter converter;
        Level level = rectLevel();
        level.groups["g"].motion = sliding({100, 0}, 4);
        level.blocks = {blockIn("g", {50, 60, 50, 20, "red"})};
        for (const char* format : {"csv", "lbreakout", "kbreakout", "png", "svg"}) {
            QVERIFY(!converter.exported(packOf(level), format, true).isEmpty());
            CHECK_CONTAINS(joined(converter.lastExport.summary()), "motion is left out");
        }
    }

    void badNamesAndParentsAreRefusedWithTheirPlace()
    {
        CHECK_CONTAINS(
            refusalOfGroups(R"("row": {})", "rwo"),
            R"(levels[0].blocks[0].group: unknown group "rwo"; the nearest in "groups" is "row")");
        CHECK_CONTAINS(refusalOfGroups(R"("a": {"parent": "b"})"),
                       R"(levels[0].groups.a.parent: unknown group "b")");
        CHECK_CONTAINS(refusalOfGroups(R"("a": {"parent": "b"}, "b": {"parent": "a"})"),
                       R"(levels[0].groups.a: the parents of the group "a" go round in a circle)");
        CHECK_CONTAINS(refusalOfGroups(R"(" ": {})"), "a group needs a name");
        QCOMPARE(refusalOfGroups(R"("Row": {})", " row"), "");
        QCOMPARE(refusalOfGroups(chainOfGroups(8)), "");
        CHECK_CONTAINS(refusalOfGroups(chainOfGroups(9)), "nested deeper than the limit of 8");
        CHECK_CONTAINS(refusalOfGroups(chainOfGroups(10'001)), "more groups than the limit");
    }

    void badMotionsAreRefusedWithTheirPlace()
    {
        const QString path = R"("type": "path", "points": [[0, 0], [100, 0]], )";
        QCOMPARE(refusalOfMotion(path + R"("period": 2)"), "");
        CHECK_CONTAINS(refusalOfMotion(R"("type": "wobble")"), "levels[0].groups.g.motion.type: ");
        CHECK_CONTAINS(refusalOfMotion(path + R"("period": 0)"), "groups.g.motion.period: ");
        CHECK_CONTAINS(refusalOfMotion(path + R"("period": 2, "pauses": [1])"),
                       "motion.pauses: expected a pause for each");
        CHECK_CONTAINS(refusalOfMotion(path + R"("period": 2, "pauses": [1, 1])"),
                       "leaves no time to move");
        CHECK_CONTAINS(refusalOfMotion(R"("type": "path", "period": 2, "points": [[0, 0]])"),
                       "motion.points: a path needs at least 2");
        CHECK_CONTAINS(refusalOfMotion(R"("type": "path", "period": 2, "points": [)" +
                                       QString("[0, 0],").repeated(1'001) + "]"),
                       "more than the limit of 1");
        CHECK_CONTAINS(
            refusalOfMotion(R"("type": "path", "period": 900, "points": [[-9e5, 0], [9e5, 0]])"),
            "the path is longer than the limit");
        CHECK_CONTAINS(refusalOfMotion(R"("type": "orbit", "period": 0.01, "radii": [200, 9])"),
                       "groups.g: it would move at");
        CHECK_CONTAINS(refusalOfMotion(R"("type": "spin", "pivot": [0, -9e5], "spin": 90)"),
                       "groups.g: it would move at");
        const QString whirl = R"("motion": {"type": "spin", "pivot": [400, 300], "spin": 3600})";
        QCOMPARE(refusalOfGroups(R"("a": {)" + whirl + "}"), "");
        CHECK_CONTAINS(
            refusalOfGroups(
                QString(R"("a": {%1}, "b": {"parent": "a", %1}, "c": {"parent": "b", %1})")
                    .arg(whirl)),
            "groups.c: it would move at");
        CHECK_CONTAINS(refusalOfMotion(R"("type": "spin", "pivot": [0, 0], "spin": 4000)"),
                       "motion.spin: ");
        CHECK_CONTAINS(
            refusalOfMotion(R"("type": "swing", "pivot": [0, 0], "angle": 90, "period": 0.1)"),
            "it would swing at");
    }
};

RINGBRICK_SUITE(GroupsTest, QGuiApplication)
#include "groups_test.moc"
