#include "engine/formats/file_io.h"
#include "engine/formats/pictures/mosaic.h"
#include "tests/support/check.h"
#include "tests/support/converting.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/random_packs.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QBuffer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace ringbrick;
using namespace ringbrick::test;

class ReadBackTest : public QObject {
    Q_OBJECT

    static QByteArray gameJson(const Pack& pack, Coordinates coordinates = Coordinates::AsDesigned)
    {
        return QByteArray::fromStdString(writeGameJson(pack, coordinates));
    }

    /// The first place where two texts differ by more than rounding; empty if they do not.
    static QString firstDifference(const QByteArray& first, const QByteArray& second)
    {
        static const QRegularExpression separators(R"([\s,\[\]{}]+)");
        const QStringList ours = QString(first).split(separators);
        const QStringList theirs = QString(second).split(separators);
        for (qsizetype at = 0; at < std::max(ours.size(), theirs.size()); ++at) {
            bool isNumber = false;
            const double number = ours.value(at).toDouble(&isNumber);
            if (isNumber ? std::abs(number - theirs.value(at).toDouble()) > 1e-8
                         : ours.value(at) != theirs.value(at))
                return ours.mid(at - 9, 12).join(u' ') + " | " + theirs.mid(at - 9, 12).join(u' ');
        }
        return {};
    }

    static std::vector<Pack> manyPacks(int randomOnes)
    {
        std::vector<Pack> packs = {starterPack(), samplePack(), builtInPack("templates")};
        for (const char* name : {"every_key_v1", "every_key_of_a_plot", "every_motion"})
            packs.push_back(loadPack(sourcePath("tests/data/%1.bricks").arg(name)).pack);
        for (int seed = 1; seed <= randomOnes; ++seed) {
            Random random(seed);
            packs.push_back(randomPlottedPack(random));
        }
        // One without a name would take that of its file.
        for (Pack& pack : packs)
            pack.name += "!";
        return packs;
    }

    static Pack gatePack() { return loadPack(sourcePath("tests/data/every_key_v1.bricks")).pack; }

    QByteArray writtenLike(const Pack& pack, const QByteArray& source) const
    {
        writeFile(m_files.filePath("source"), source);
        Conversion conversion;
        return bytesLike(pack, m_files.filePath("source"), {}, conversion);
    }

    static QByteArray pngOf(const QImage& picture)
    {
        QBuffer buffer;
        picture.save(&buffer, "PNG");
        return buffer.data();
    }

    Converter m_files;

private slots:
    void gameJsonGivesTheSameGameJson()
    {
        for (const Pack& pack : manyPacks(30)) {
            for (const auto coordinates : {Coordinates::AsDesigned, Coordinates::UnitScale}) {
                const LoadedPack loaded = m_files.load(gameJson(pack, coordinates));
                QCOMPARE(loaded.format->id, "json-pack");
                QCOMPARE(joined(loaded.warnings), "");
                QCOMPARE(firstDifference(gameJson(loaded.pack), gameJson(pack)), "");
            }
        }
    }

    void designedNumbersComeBackExactly()
    {
        for (const Pack& pack : manyPacks(0)) {
            for (const auto coordinates : {Coordinates::AsDesigned, Coordinates::UnitScale}) {
                for (const Level& level : pack.levels) {
                    const Level back = m_files
                                           .load(QByteArray::fromStdString(
                                               writeGameJson(pack, level, coordinates)))
                                           .pack.levels.at(0);
                    QCOMPARE(described(back), described(level));
                    QCOMPARE(back.arena, level.arena);
                    QCOMPARE(back.ballSpeed(), level.ballSpeed());
                    for (const auto& [name, group] : level.groups)
                        QVERIFY2(back.groups.at(name).motion == group.motion, name.c_str());
                    for (std::size_t index = 0; index < level.rings.size(); ++index) {
                        const Ring& ring = level.rings[index];
                        QVERIFY(std::tie(ring.inner, ring.gap, ring.spin, ring.phase) ==
                                std::tie(back.rings[index].inner, back.rings[index].gap,
                                         back.rings[index].spin, back.rings[index].phase));
                    }
                }
            }
        }
    }

    void pathsKeepTheirCurvesAndPauses()
    {
        for (int flags = 0; flags < 8; ++flags) {
            Level level = rectLevel();
            level.groups["slide"].motion =
                Motion{.period = 7.5,
                       .points = {{{0, 0}, 0.25}, {{60, 10}}, {{90.5, 70}, 1}, {{-20, 40}, 0.1}},
                       .closed = (flags & 1) != 0,
                       .ease = (flags & 2) != 0,
                       .smooth = (flags & 4) != 0};
            QVERIFY(m_files.load(gameJson(packOf(level), Coordinates::UnitScale))
                        .pack.levels[0]
                        .groups == level.groups);
        }
    }

    void layoutAndKeyOrderDoNotMatter()
    {
        const QByteArray text = gameJson(gatePack(), Coordinates::UnitScale);
        const QJsonDocument sorted = QJsonDocument::fromJson(text);
        const QString wide = QChar(0xfeff) + QString(text);
        for (const QByteArray& variant :
             {sorted.toJson(QJsonDocument::Compact), sorted.toJson(),
              QByteArray("\xef\xbb\xbf// Ours\r\n" + QByteArray(text).replace("\n", "\r\n")),
              QByteArray(reinterpret_cast<const char*>(wide.utf16()), 2 * wide.size())}) {
            const Pack pack = m_files.load(variant).pack;
            QCOMPARE(pack, m_files.load(text).pack);
            QCOMPARE(writtenLike(pack, variant), variant);
        }
    }

    void exportsOfReleaseOneOpen()
    {
        const QString folder = sourcePath("tests/data/release_1/");
        const QJsonDocument answers = QJsonDocument::fromJson(readFile(folder + "answers.json"));
        for (const QString& name : QStringList{"starter", "own-names", "every-key", "recovery"}) {
            const Pack pack = loadPack(folder + "files/" + name + ".bricks").pack;
            for (const bool isUnit : {false, true}) {
                const QString key = (isUnit ? "export --unit " : "export ") + name + ".bricks";
                const LoadedPack loaded =
                    m_files.load(QJsonDocument(answers[key].toObject()).toJson());
                QCOMPARE(joined(loaded.assumptions).contains("unit scale"), isUnit);
                // At unit scale, the size that it was designed at is not known.
                const auto unscaled = [](const Pack& each) {
                    static const QRegularExpression scale(R"("scale": [^,]*)");
                    return QString(gameJson(each, Coordinates::UnitScale)).remove(scale).toUtf8();
                };
                QCOMPARE(
                    firstDifference(unscaled(loaded.pack), unscaled(pack.only(isUnit ? 1 : 0))),
                    "");
            }
        }
    }

    void aLevelDesignedAtSizeOneIsNotTurnedOver()
    {
        Level level = roundLevel();
        level.arena.radius = 1;
        level.chosen = {};
        level.blocks = {{0.1, 0.2, 0.3, 0.1, "red"}};
        QCOMPARE(m_files.load(gameJson(packOf(level))).pack.levels[0].blocks, level.blocks);
    }

    void badGameJsonNamesThePlace()
    {
        const QByteArray text = gameJson(gatePack());
        const auto refusal = [&](const char* from, const char* to) {
            return m_files.refusal(QByteArray(text).replace(from, to));
        };
        CHECK_CONTAINS(refusal(R"("hp": 3)", R"("hp": 0)"), "levels[0].blocks[1].hp: 0 is below");
        CHECK_CONTAINS(refusal(R"("tc": 3.14)", R"("tc": 2.14)"),
                       "rings[0].bricks[0]: this does not fit");
        CHECK_CONTAINS(refusal(R"("version": 1)", R"("version": 3)"), "from a newer Ringbrick");
        CHECK_CONTAINS(m_files.refusal(text.chopped(9)), "not valid JSON");

        const QByteArray ring = R"({"cx":0,"cy":0,"r1":1,"r2":2,"count":3600,"bricks":[]},)";
        CHECK_CONTAINS(m_files.refusal(R"({"arena":{"shape":"circle","radius":9},"blocks":[],)"
                                       R"("rules":{"collision":"exact"},"rings":[)" +
                                       ring.repeated(200) + "]}"),
                       "more empty slots than the limit");
    }

    void otherGamesFilesAreNotClaimed()
    {
        for (const std::string_view text :
             {R"({"name": "x", "blocks": [{"x": 1, "y": 2, "w": 3, "h": 4, "hp": 1}]})",
              R"({"arena": {"width": 9}, "rules": {}, "levels": [{"blocks": [{"hp": 1}]}]})",
              R"(<!doctype html><title>Ringbrick</title><script>levels = [[1]]</script>)"}) {
            for (const char* id : {"json", "json-pack", "html"})
                QVERIFY(!formatWithId(id)->recognises(text, text));
        }
    }

    void oneChangedBrickChangesOneLine()
    {
        const QByteArray source = gameJson(starterPack().only(0))
                                      .replace(R"("hp": 1,)", R"("hp": 1.0, "own": [], /* } */)");
        Pack pack = m_files.load(source).pack;
        pack.levels[0].blocks[3].y += 1;
        const QByteArrayList before = source.split('\n');
        const QByteArrayList after = writtenLike(pack, source).split('\n');
        QCOMPARE(after.size(), before.size());
        const auto [was, is] = std::ranges::mismatch(before, after);
        CHECK_CONTAINS(*is, R"("hp": 1.0, "own": [], /* } */)");
        QVERIFY(std::equal(was + 1, before.end(), is + 1));
    }

    void anyEditIsWrittenIntoGameJson()
    {
        const std::vector<Pack> packs = manyPacks(8);
        for (std::size_t index = 1; index < packs.size(); ++index) {
            const QByteArray ours = gameJson(packs[index], Coordinates::UnitScale);
            Pack rearranged = m_files.load(ours).pack;
            std::ranges::reverse(rearranged.levels);
            rearranged.levels.push_back(rearranged.levels.front());
            rearranged.levels.front().blocks.resize(rearranged.levels.front().blocks.size() / 2);
            for (const QByteArray& source :
                 {ours, QJsonDocument::fromJson(ours).toJson(QJsonDocument::Compact)}) {
                for (const Pack& edited : {rearranged, packs[index - 1].only(0)}) {
                    const QByteArray written = writtenLike(edited, source);
                    QCOMPARE(
                        firstDifference(gameJson(m_files.load(written).pack), gameJson(edited)),
                        "");
                    QCOMPARE(written.contains('\n'), source.contains('\n'));
                }
            }
        }
    }

    void formatsThatHoldAPackGiveItBack()
    {
        for (Pack pack : manyPacks(2)) {
            pack.levels.back().name = "</script> <!-- ]]> &amp; \xef\xbf\xbe  \xe7\x88\x86\n";
            const Pack last = pack.only(static_cast<int>(pack.levels.size()) - 1);
            for (const char* id : {"bricks", "png", "svg"})
                QCOMPARE(m_files.load(m_files.exported(last, id)).pack, last);
            if (RINGBRICK_HAS_WEB)
                QCOMPARE(m_files.load(m_files.exported(pack, "html")).pack, pack);
        }
    }

    void mapsOfTiledGiveTheSameGameJson()
    {
        for (const Pack& pack : manyPacks(5)) {
            for (const char* id : {"tmx", "tmj"}) {
                const Pack back = m_files.load(m_files.exported(pack.only(0), id, true)).pack;
                QCOMPARE(firstDifference(gameJson(back), gameJson(pack.only(0))), "");
            }
        }
    }

    void theLibraryFolderHasItsPack()
    {
        if (!RINGBRICK_HAS_WEB)
            QSKIP("This build has no web player.");
        Conversion conversion;
        exportPack(samplePack(), m_files.filePath("library"), *formatWithId("web"), {}, conversion);
        QCOMPARE(loadPack(m_files.filePath("library/pack.bricks")).pack, samplePack());
    }

    void aMinifiedPageOpens()
    {
        const QByteArray head = "<!DOCTYPE html>\n<meta content=Ringbrick name=generator>\n";
        const QByteArray script = head + "<script type=application/json id=pack>";
        const QByteArray pack = m_files.exported(samplePack(), "bricks");
        QCOMPARE(m_files.load(script + pack + "</script><p>").pack, samplePack());
        CHECK_CONTAINS(m_files.refusal(script + "{\n,}</script>"), "line 4, column 1");
        CHECK_CONTAINS(m_files.refusal(head), "lost its pack");
    }

    void aChangedPictureIsNotTakenForItsLevel()
    {
        const Pack pack = samplePack().only(0);
        const QByteArray png = m_files.exported(pack, "png");
        QImage picture = readPicture(viewOf(png));
        QCOMPARE(m_files.load(pngOf(picture.convertToFormat(QImage::Format_ARGB32))).pack, pack);
        picture.setPixelColor(800, 600, Qt::magenta);
        const LoadedPack changed = m_files.load(pngOf(picture));
        CHECK_CONTAINS(joined(changed.warnings), "changed after its export");
        QCOMPARE(changed.pack.levels[0].brickCount(), 32 * 24);
        QCOMPARE(m_files.load(png, {.mosaic = {.size = 8}}).pack.levels[0].brickCount(), 8 * 6);
        QCOMPARE(m_files.load(png, {.mosaic = {.isAsked = true}}).pack.levels[0].brickCount(),
                 32 * 24);
    }

    void aChangedOrForeignDrawingIsRefused()
    {
        const Pack pack = samplePack().only(0);
        const QByteArray svg = m_files.exported(pack, "svg");
        QCOMPARE(m_files
                     .load(QByteArray(svg)
                               .replace("\n", "\r\n")
                               .replace("</svg>", "<text>A caption</text></svg>"))
                     .pack,
                 pack);
        CHECK_CONTAINS(
            m_files.refusal(QByteArray(svg).replace(" data-kind=", " rx='3' data-kind=")),
            "were changed after its export");
        CHECK_CONTAINS(m_files.refusal("<svg><rect width='9' height='9'/></svg>"),
                       "no level within");
    }
};

RINGBRICK_SUITE(ReadBackTest, QApplication)
#include "read_back_test.moc"
