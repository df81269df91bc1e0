#include "engine/json/pack_json.h"
#include "engine/json/pack_size.h"
#include "tests/support/check.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/random_levels.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

QByteArray everyKey()
{
    return QByteArray::fromStdString(contentOf(sourcePath("tests/data/every_key_v1.bricks")));
}

QByteArray changed(const QByteArray& from, const QByteArray& to)
{
    QByteArray text = everyKey();
    const qsizetype at = text.indexOf(from);
    if (at < 0)
        qFatal("The file has no %s", from.constData());
    return text.replace(at, from.size(), to);
}

QByteArray encoded(QStringEncoder::Encoding encoding, QStringEncoder::Flags flags)
{
    return QStringEncoder(encoding, flags)(QString::fromUtf8(everyKey()));
}

QByteArray listOf(const QByteArray& item, int count)
{
    return '[' + (item + ',').repeated(count) + ']';
}

QByteArray packWith(const QByteArray& levels)
{
    return R"({"format": "ringbrick", "version": 1, "kinds": {"a": {"color": "#fff"}}, "levels": )" +
           levels + '}';
}

Pack parsed(const QByteArray& bytes, Warnings warnings = {})
{
    return readPack(bytes.toStdString(), warnings);
}

} // namespace

class PackJsonTest : public QObject {
    Q_OBJECT

private slots:
    void noPackTakesMoreBytesThanItsBound()
    {
        Warnings warnings;
        Pack awkward = readPack(everyKey().toStdString(), warnings);
        awkward.name = std::string(9'000, '\1');
        QVERIFY(writePack(awkward).size() <= bytesAtMost(awkward));
        QVERIFY(writePack(packOf(wallOf(9'000))).size() <= bytesAtMost(packOf(wallOf(9'000))));
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const Pack pack = packOf(randomLevel(random));
            QVERIFY(writePack(pack).size() <= bytesAtMost(pack));
        }
    }

    void everyKeyOfVersionOneOpensWhole()
    {
        Warnings warnings;
        const Pack pack = readPack(everyKey().toStdString(), warnings);
        QVERIFY(warnings.empty());
        QCOMPARE(QByteArray::fromStdString(writePack(pack)), everyKey());

        QCOMPARE(pack.kinds[1], (Kind{"tough",
                                      {0x3e, 0x63, 0xdd},
                                      3,
                                      150,
                                      false,
                                      false,
                                      false,
                                      2.5,
                                      true,
                                      {{"layer", 1.0}, {"sound", "thud"}}}));
        QCOMPARE(pack.levels[0].blocks[1],
                 (Block{100, 60, 50, 20, "tough", 30, "multiball", {{"layer", 2.0}}}));
        QCOMPARE(pack.levels[0].collision, CollisionMethod::Stepped);
        QCOMPARE(pack.levels[0].paddleSpeed(), 700);
        QCOMPARE(pack.levels[1].ballRadius(), 10);
        const Ring& ring = pack.levels[1].rings[0];
        QCOMPARE(ring.brickCount(), 11);
        QVERIFY(!ring.brickAt(2));
        QCOMPARE(ring.brickAt(7).value(), (SlotBrick{"red", "wide"}));
    }

    void movingOneBlockChangesOneLine()
    {
        Pack pack = parsed(everyKey());
        pack.levels[0].blocks[0].x = 0.1 + 0.2;
        QCOMPARE(QByteArray::fromStdString(writePack(pack)),
                 changed(R"("x": 50,)", R"("x": 0.30000000000000004,)"));
    }

    void readsWhatPeopleSave_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("byte order mark") << "\xef\xbb\xbf" + everyKey();
        QTest::newRow("UTF-16 LE")
            << encoded(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("UTF-16 BE")
            << encoded(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("UTF-16 unmarked") << encoded(QStringEncoder::Utf16LE, {});
        QTest::newRow("CRLF") << everyKey().replace("\n", "\r\n");
        QTest::newRow("CR and a comment")
            << changed("\"version\": 1,", "\"version\": 1, // it's \"one\" [").replace("\n", "\r");
        QTest::newRow("block comment") << changed("\"life\"}}", "\"life\"}, /* ] */ }");
        QTest::newRow("trailing comma") << changed("[250, 200]", "[250, 200,]");
        QTest::newRow("key order")
            << changed(R"("inner": 120, "outer": 148)", R"("outer": 148, "inner": 120)");
        QTest::newRow("12.0") << changed("\"count\": 12", "\"count\": 12.0");
        QTest::newRow("quoted number") << changed("\"count\": 12", "\"count\": \" 12 \"");
        QTest::newRow("keyword") << changed("\"circle\"", "\" Circle \"");
        QTest::newRow("format's name") << changed("\"ringbrick\"", "\"RingBrick \"");
        QTest::newRow("key's case") << changed("\"speedUp\"", "\"SPEEDUP\"");
        QTest::newRow("kind's case") << changed("\"kind\": \"red\"", "\"kind\": \"Red \"");
        QTest::newRow("True") << changed("\"explosive\": true", "\"explosive\": True");
        QTest::newRow("quoted flag") << changed("\"explosive\": true", "\"explosive\": \"TRUE\"");
        QTest::newRow("colour") << changed("#e5484d", " #E5484D");
        QTest::newRow("stated defaults")
            << changed("\"kind\": \"red\"}", R"("kind": "red", "angle": -0.0, "drop": null})");
        QTest::newRow("idle slot") << changed("\"2\": null", R"("2": null, "3": {"kind": "red"})");
    }

    void readsWhatPeopleSave()
    {
        QFETCH(QByteArray, bytes);
        Warnings warnings;
        QCOMPARE(QByteArray::fromStdString(writePack(readPack(bytes.toStdString(), warnings))),
                 everyKey());
        QVERIFY(warnings.empty());
    }

    void namesThePlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& bytes, const char* message) {
            QTest::newRow(message) << bytes << message;
        };
        row(" \n", "the file is empty");
        row(changed("\"version\": 1,", "\"version\": 1"),
            "line 4, column 8: not valid JSON: unexpected string literal; expected '}'");
        row(everyKey().left(60), "line 4, column 18: not valid JSON");
        row(changed("Every key", "caf\xe9"), "line 4, column 16: this is not UTF-8");
        row(changed("\"x\": 50", "\"x\": NaN"), "line 32, column 15: NaN is not a finite number");
        row(changed("\"x\": 50", "\"x\": \"nan\""),
            "levels[0].blocks[0].x: expected a number, not \"nan\"");
        row(changed("\"x\": 50", "\"x\": 1e999"), "this number is too large");
        row(changed("\"x\": 50", "\"x\": 50, \"x\": 51"),
            "levels[0].blocks[0]: duplicate key \"x\"");
        row(changed("\"y\": 60", "\"y\": 60, \"Y\": 51"),
            "levels[0].blocks[0]: duplicate key \"y\"");
        row(changed("\"2\": null", "\"2\": null, \"02\": null"),
            "levels[1].rings[0].slots: duplicate key for slot 2");
        row(changed("\"w\": 50, ", ""), "levels[0].blocks[0]: the required key \"w\" is missing");
        row(changed("\"outer\": 148", "\"outr\": 148"), "is \"outr\" meant to be it?");
        row(changed("\"count\": 12", "\"count\": 1.5"),
            "levels[1].rings[0].count: expected a whole number, not 1.5");
        row(changed("\"count\": 12", "\"count\": 2000000000"),
            "count: 2000000000 is above the limit of 3600");
        row(changed("\"inner\": 120", "\"inner\": 148"),
            "levels[1].rings[0].inner: 148 must be less than \"outer\"");
        row(changed("\"gap\": 1,", "\"gap\": 30,"), "levels[1].rings[0].gap: 30 leaves no brick");
        row(changed("\"2\": null", "\"12\": null"), "slots[\"12\"]: there is no such slot");
        row(changed("\"kind\": \"red\"", "\"kind\": \"rde\""),
            "kind: unknown kind \"rde\"; the nearest in \"kinds\" is \"red\"");
        row(changed("\"version\": 1", "\"version\": 3"),
            "version: version 3 is from a newer Ringbrick");
        row(changed("\"circle\"", "\"oval\""),
            "levels[1].arena.shape: expected \"rect\" or \"circle\"");
        row(changed("\"stepped\"", "\"naive\""),
            "levels[0].collision: expected \"exact\" or \"stepped\"");
        row(changed("#e5484d", "#e5484"), "kinds.red.color: expected a colour");
        row(changed("\"radius\": 8", "\"radius\": 151"),
            "levels[0].ball.radius: the limit in this arena is 150");
        row(changed("\"w\": 50", "\"w\": 0"), "w: 0 is below the limit of 0.0001");
        row(changed("\"calm\"", "[]"), "levels[0].properties.music: a property must be");
        row("[]", "top level: expected an object");
        row(packWith("[]"), "levels: a pack needs at least one level");
        row(everyKey() + '\0' + "more", "a zero byte");

        const QByteArray arena = R"({"arena": {"shape": "circle", "radius": 9}, "rings": )";
        const QByteArray bigRing = R"({"inner": 1, "outer": 2, "count": 3600, "kind": "a"})";
        row(QByteArray(300'000, '['), "line 1, column 65: nesting is deeper than the limit of 64");
        row(packWith(listOf("{}", 5001)), "levels: 5001 levels are more than the limit of 5000");
        row(packWith(listOf(arena + listOf("{}", 1001) + '}', 1)),
            "1001 rings are more than the limit of 1000");
        row(packWith(listOf(arena + listOf(bigRing, 28) + '}', 1)),
            "rings[27]: the level has more bricks than the limit of 100000");
        row(packWith(listOf(arena + listOf(bigRing, 27) + '}', 21)),
            "the pack has more bricks than the limit of 2000000");
    }

    void namesThePlaceAndCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        CHECK_CONTAINS(errorOf([&] { parsed(bytes); }), message);
    }

    void anUnknownKeyIsAWarning()
    {
        Warnings warnings;
        const Pack pack = readPack(changed("\"spin\"", "\"spinn\"").toStdString(), warnings);
        QCOMPARE(pack.levels[1].rings[0].spin, 0);
        QCOMPARE(
            warnings,
            Warnings{
                R"(levels[1].rings[0]: unknown key "spinn" is ignored; the nearest known key is "spin")"});
    }

    void anyTextSurvives()
    {
        Pack pack = parsed(everyKey());
        pack.name = "tab\t line\n quote\" slash\\ /* , ] 日本語 😀 " + std::string(1, '\0');
        QVERIFY(parsed(QByteArray::fromStdString(writePack(pack))) == pack);
        QVERIFY(parsed(QStringEncoder(QStringEncoder::Utf16BE)(
                    QString::fromStdString(writePack(pack)))) == pack);
    }
};

RINGBRICK_SUITE(PackJsonTest, NoApplication)
#include "pack_json_test.moc"
