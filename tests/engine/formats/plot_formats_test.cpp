#include "engine/formats/replay_files.h"
#include "engine/json/pack_json.h"
#include "tests/support/check.h"
#include "tests/support/converting.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

/// It uses every key of plots, behaviours, items and faces.
Pack plottedPack()
{
    return loadPack(sourcePath("tests/data/fuzz/bricks/plot.bricks")).pack;
}

QJsonObject gameJsonOf(const Pack& pack, const char* format)
{
    return QJsonDocument::fromJson(Converter().exported(pack, format)).object();
}

QString compact(const QJsonValue& value)
{
    return QJsonDocument(value.toObject()).toJson(QJsonDocument::Compact);
}

Picture damagedPicture()
{
    return Picture("data:image/png;base64,iVBORw0KGgoAAAAN");
}

} // namespace

class PlotFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void gameJsonLeavesNothingOpen()
    {
        Pack pack = plottedPack();
        pack.levels[0].gridGap = 3;
        const QJsonObject level = gameJsonOf(pack, "json");
        QCOMPARE(level["version"], 2);
        QCOMPARE(level["goal"], "core");
        QCOMPARE(level["theme"], "neon");
        QCOMPARE(level["backdrop"], "sky");
        QCOMPARE(level["gridGap"], 3);
        QCOMPARE(compact(level["groups"]),
                 R"({"core":{"after":"locks"},"door":{"until":"locks"},"locks":{}})");
        QCOMPARE(compact(level["pack"]), R"({"extraLifeEvery":1000,"lives":5})");
        QCOMPARE(compact(level["items"]["huge"]),
                 R"({"amount":2.5,"cancels":"narrow","color":"#123456","effect":"wide",)"
                 R"("mark":"XL","seconds":6})");
        QCOMPARE(compact(level["items"]["ice"]),
                 R"({"color":"#58b4e0","effect":"freeze","harmful":true,"mark":"Fr","seconds":1})");
        const QJsonArray blocks = level["blocks"].toArray();
        QCOMPARE(level["pictures"][blocks[0]["picture"].toString()].toString().toStdString(),
                 pack.pictures.at("skin").url());
        QCOMPARE(blocks[3]["soft"], true);
        QCOMPARE(blocks[5]["healsTo"], 3);
        QCOMPARE(blocks[8]["pair"], 0);
        QCOMPARE(blocks[9]["pair"], 0);
    }

    void gameJsonKeepsToItsSchema()
    {
        Converter converter;
        converter.exported(plottedPack(), "json");
        QCOMPARE(QProcess::execute(JSONSCHEMA_PROGRAM,
                                   {"--instance", converter.filePath("output"),
                                    sourcePath("resources/schema/game.schema.json")}),
                 0);
    }

    void aFileHasThePicturesThatItShowsOnce()
    {
        Pack pack = plottedPack();
        pack.levels.push_back(pack.levels[0]);
        pack.levels[1].face = {};
        pack.pictures.emplace("unused", pack.pictures.at("sky"));
        QCOMPARE(Converter().exported(pack, "json-pack").count("data:image"), 2);
        QCOMPARE(gameJsonOf(pack, "json-pack")["pictures"].toObject().keys(),
                 (QStringList{"skin", "sky"}));
        QCOMPARE(gameJsonOf(pack.only(1), "json")["pictures"].toObject().keys(),
                 QStringList{"skin"});
    }

    void aBehaviourAloneMakesGameJsonVersion2()
    {
        Pack pack{{}, plottedPack().kinds, {Level()}};
        pack.levels[0].blocks = {{0, 0, 40, 20, "steel"}};
        QCOMPARE(gameJsonOf(pack, "json")["version"], 1);
        pack.levels[0].blocks[0].kind = "bonus";
        for (const char* format : {"json", "json-pack"})
            QCOMPARE(gameJsonOf(pack, format)["version"], 2);
    }

    void eachFormatNamesJustWhatItLeavesOut()
    {
        const QStringList all =
            QString(R"("after" "until" goal "optional" "soft" "scatters" "grows" "portal" )"
                    R"("healsTo" "blastReach" "bumper" item theme backdrop brick's.picture )"
                    R"("lives" "extraLifeEvery")")
                .split(u' ');
        const QStringList look = {"theme", "backdrop", "brick's.picture"};
        const std::map<std::string_view, QStringList> kept = {
            {"csv", {}},
            {"png", look},
            {"svg", look},
            {"lbreakout", {R"("soft")", R"("scatters")", R"("grows")", R"("healsTo")"}},
            {"kbreakout", {R"("soft")"}}};
        Converter converter;
        for (const Format& format : formats()) {
            if (!format.writes() || format.isFolder() ||
                (!RINGBRICK_HAS_WEB && format.id == std::string_view("html")))
                continue;
            converter.exported(plottedPack(), format.id, true);
            const QString summary = joined(converter.lastExport.summary());
            for (const QString& thing : all) {
                const bool isLost = kept.contains(format.id) && !kept.at(format.id).contains(thing);
                QVERIFY2(summary.contains(QRegularExpression(thing + ".* left out")) == isLost,
                         qPrintable(format.id + (' ' + thing) + '\n' + summary));
            }
        }
    }

    void aPeerGetsItsOwnBricksAndItems()
    {
        Converter converter;
        Pack pack = plottedPack();
        const QStringList lines = QString(converter.exported(pack, "lbreakout", true)).split(u'\n');
        QCOMPARE(lines.at(5).mid(1, 6), "Ef@!x*");
        QCOMPARE(lines.at(24), "..+.f.3.......");
        CHECK_CONTAINS(joined(converter.lastExport.summary()), R"("wand" is left out)");
        pack.kinds.at(3).scatters = false;
        CHECK_CONTAINS(converter.exported(pack, "lbreakout", true), "Ef#!x*");

        const QString set = converter.exported(pack, "kbreakout", true);
        for (const char* gift : {"GiftEnlargeBar", "GiftMagicWand", "Gift1000Points"})
            CHECK_CONTAINS(set, gift);
        QCOMPARE(set.count("<Gift "), 3);
    }

    void everythingSurvivesTiled()
    {
        Converter converter;
        Pack pack = plottedPack();
        pack.name = "Boss";
        Pack withMore = pack;
        withMore.pictures.emplace("another level's", pack.pictures.at("sky"));
        for (const char* format : {"tmx", "tmj"}) {
            const LoadedPack back = converter.load(converter.exported(withMore, format));
            QCOMPARE(joined(back.warnings), "");
            QVERIFY(back.pack == pack);
        }
    }

    void aForeignMapsWordsStayItsOwn()
    {
        const Pack pack = Converter()
                              .load(R"(<map orientation="orthogonal" width="20" height="20"
            tilewidth="40" tileheight="20"><objectgroup name="Bricks">
            <object id="1" type="ice" x="0" y="0" width="40" height="20"><properties>
            <property name="optional" type="bool" value="true"/><property name="portal" value="1"/>
            <property name="explosive" type="bool" value="true"/>
            </properties></object></objectgroup></map>)")
                              .pack;
        QVERIFY(pack.kinds.at(0).explosive);
        QCOMPARE(versionFor(pack), 1);
        QVERIFY(pack.levels[0].blocks.at(0).properties ==
                (Properties{{"optional", true}, {"portal", std::string("1")}}));
    }

    void aDamagedPictureIsRefusedInEveryFile()
    {
        Converter converter;
        Pack pack = plottedPack();
        pack.pictures.at("sky") = damagedPicture();
        const QString cause =
            converter.refusal(converter.exported(pack, "bricks")).section("pictures.sky", 1);
        QVERIFY(!cause.isEmpty());
        CHECK_CONTAINS(converter.refusal(converter.exported(pack, "tmx")), "pictures.sky" + cause);
        const QString path = converter.filePath("bad.replay");
        saveReplay({pack}, path);
        Warnings warnings;
        CHECK_CONTAINS(errorOf([&] { loadReplay(path, warnings); }), "pictures.sky" + cause);
    }
};

RINGBRICK_SUITE(PlotFormatsTest, QGuiApplication)
#include "plot_formats_test.moc"
