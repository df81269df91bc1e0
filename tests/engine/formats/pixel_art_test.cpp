#include "engine/formats/file_io.h"
#include "engine/formats/pictures/mosaic.h"
#include "engine/game/random.h"
#include "tests/support/check.h"
#include "tests/support/converting.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>

using namespace ringbrick;
using namespace ringbrick::test;

class PixelArtTest : public QObject {
    Q_OBJECT

    struct Drawing {
        QSize pitch{1, 1};
        int gap = 0;
        QRgb gapColor = 0;
        QPoint margin;
    };

    static QRgb colorOfLetter(QChar letter)
    {
        static const QMap<QChar, QRgb> colors = {
            {u'.', 0},          {u'k', 0xff000000}, {u'w', 0xffffffff}, {u'm', 0xffff00ff},
            {u'r', 0xffe02020}, {u'g', 0xff20b040}, {u'b', 0xff2040e0}, {u's', 0xff80c0f0}};
        return colors.value(letter);
    }

    /// `rows` are parted by spaces.
    static QImage drawn(const QString& rows, const Drawing& how)
    {
        const QStringList lines = rows.split(u' ');
        const int width = static_cast<int>(lines[0].size());
        const int height = static_cast<int>(lines.size());
        QImage picture(width * how.pitch.width() + how.gap + 2 * how.margin.x(),
                       height * how.pitch.height() + how.gap + 2 * how.margin.y(),
                       QImage::Format_ARGB32);
        picture.fill(how.gapColor);
        QPainter painter(&picture);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        for (int at = 0; at < width * height; ++at) {
            const QPoint corner(at % width * how.pitch.width(), at / width * how.pitch.height());
            painter.fillRect(QRect(corner + how.margin + QPoint(how.gap, how.gap),
                                   how.pitch - QSize(how.gap, how.gap)),
                             QColor::fromRgba(colorOfLetter(lines[at / width][at % width])));
        }
        return picture;
    }
    static QImage drawn(const QString& rows) { return drawn(rows, {}); }

    static QImage withPalette(const QImage& picture)
    {
        return picture.convertToFormat(QImage::Format_Indexed8,
                                       {colorOfLetter(u'k'), colorOfLetter(u'r'),
                                        colorOfLetter(u'g'), colorOfLetter(u'b'), 0xff777777});
    }

    static QByteArray saved(const QImage& picture, const char* format = "PNG")
    {
        QBuffer buffer;
        picture.save(&buffer, format);
        return buffer.data();
    }

    /// As drawn() takes it, cropped to the bricks.
    static QString lettersOf(const Pack& pack, int level = 0)
    {
        const std::vector<Block>& blocks = pack.levels.at(level).blocks;
        QRect area;
        const auto cellOf = [](const Block& block) {
            return QPoint(qRound(block.x / block.w), qRound(block.y / block.h));
        };
        for (const Block& block : blocks)
            area |= QRect(cellOf(block), QSize(1, 1));
        QStringList rows(area.height(), QString(area.width(), u'.'));
        for (const Block& block : blocks) {
            const QPoint cell = cellOf(block) - area.topLeft();
            for (const QChar letter : QString("kwmrgbs")) {
                if (QColor(colorOfLetter(letter)).name().toStdString() == block.kind)
                    rows[cell.y()][cell.x()] = letter;
            }
        }
        return rows.join(u' ');
    }

    QString read(const QImage& picture, const ImportOptions& options = {}) const
    {
        return lettersOf(m_files.load(saved(picture), options).pack);
    }

    QByteArray writtenLike(const Pack& pack, const QByteArray& source,
                           const ImportOptions& options = {})
    {
        writeFile(m_files.filePath("source"), source);
        m_files.lastExport = {};
        return bytesLike(pack, m_files.filePath("source"), options, m_files.lastExport);
    }

    const QString m_wall = "rrg.bbgr .r.gg.b. bb.rr..g g.g.b.rr r..bg.gb";
    Converter m_files;

private slots:
    void anEnlargementIsUndone()
    {
        for (const QSize pitch :
             {QSize(1, 1), {2, 2}, {3, 3}, {16, 16}, {32, 16}, {50, 12}, {8, 20}}) {
            const LoadedPack loaded = m_files.load(saved(drawn(m_wall, {pitch})));
            QCOMPARE(lettersOf(loaded.pack), m_wall);
            const Block& block = loaded.pack.levels[0].blocks[0];
            CHECK_NEAR(block.w / block.h, 1.0 * pitch.width() / pitch.height(), 0.03);
            CHECK_CONTAINS(joined(loaded.assumptions), "1 level of 8 × 5 cells");
        }
        const QString towers = "rr..gg..bb rr..gg..bb rr......bb gggggggggg";
        QCOMPARE(read(drawn(towers, {{10, 10}})), towers);
        QCOMPARE(read(drawn(m_wall).scaled(300, 187)), m_wall);
        QCOMPARE(read(drawn(m_wall, {.pitch = {16, 16}, .margin = {5, 27}})), m_wall);
    }

    void gridLinesAndGapsAreNoBricks()
    {
        const QString onBlack = QString(m_wall).replace(u'.', u'k');
        for (const QSize pitch : {QSize(12, 12), {33, 17}, {40, 20}}) {
            for (const int gap : {1, 2, 4}) {
                QCOMPARE(read(drawn(m_wall, {pitch, gap})), m_wall);
                QCOMPARE(read(drawn(onBlack, {pitch, gap, colorOfLetter(u'k'), {30, 7}})), m_wall);
                QCOMPARE(read(drawn(onBlack, {pitch, gap, 0xff777777})), m_wall);
            }
        }
        QCOMPARE(read(drawn("rgb.rg", {{30, 14}, 2})), "rgb.rg");
        QCOMPARE(read(drawn("rrrrrr gggggg", {{40, 20}, 4})), "rrrrrr gggggg");
    }

    void randomWallsComeInRight()
    {
        for (int seed = 1; seed <= 150; ++seed) {
            Random random(seed);
            const int columns = 8 + random.below(12);
            QStringList rows(5 + random.below(10));
            for (QString& row : rows) {
                while (row.size() < columns)
                    row += QChar::fromLatin1("..rgb"[random.below(5)]);
            }
            const int height = seed % 5 == 0 ? 1 : 8 + random.below(20);
            const QSize pitch(height == 1 ? 1 : height + random.below(2) * random.below(40),
                              height);
            const Drawing how{pitch, height == 1 ? 0 : random.below(3)};
            const QString art = rows.join(u' ');
            QCOMPARE(read(drawn(art, how)), read(drawn(art), {.table = {.columns = columns}}));
        }
    }

    void evenRunsInASmallPictureAreNoEnlargement()
    {
        for (const QString& art : QStringList{"rrrrrrrr gggggggg bbbbbbbb", "rrgg rrgg bb.. bb..",
                                              "rr..gg..bb..rr bb..rr..gg..bb", "rrrr"})
            QCOMPARE(read(drawn(art)), art);
    }

    void columnsSettleTheSizeOfACell()
    {
        const QImage stripes = drawn("rrrr gggg bbbb rrrr gggg", {{32, 16}});
        QCOMPARE(read(stripes, {.table = {.columns = 4}}), "rrrr gggg bbbb rrrr gggg");
        const QImage doubled = drawn(m_wall, {{2, 2}});
        QCOMPARE(
            m_files.load(saved(doubled), {.table = {.columns = 16}}).pack.levels[0].brickCount(),
            4 * m_files.load(saved(doubled)).pack.levels[0].brickCount());
        CHECK_CONTAINS(errorOf([&] { read(doubled, {.table = {.columns = 17}}); }), "too few");
    }

    void aBackgroundIsGuessedAndSaid()
    {
        const LoadedPack loaded = m_files.load(saved(drawn("wwwww wrgbw wwwww")));
        QCOMPARE(lettersOf(loaded.pack), "rgb");
        CHECK_CONTAINS(joined(loaded.assumptions), "background is guessed to be #ffffff");
        QCOMPARE(loaded.legend.size(), 4U);
        QCOMPARE(loaded.legend[0].symbol, "#ffffff");
        QVERIFY(loaded.legend[0].role == Role::Empty && loaded.legend[0].count == 12);

        QCOMPARE(read(drawn("sssss srwrs sssss")), "rwr");
        QCOMPARE(read(drawn("ggggg gkrkg gkkkg gkkkg")), "ggggg g.r.g g...g g...g");
        QCOMPARE(read(drawn("rrrrr rkgkr bbbbb")), "rrrrr r.g.r bbbbb");
        QCOMPARE(read(drawn("rrrrr ggggg bbbbb rrrrr")), "rrrrr ggggg bbbbb rrrrr");
        QCOMPARE(read(drawn("kkk k.k kwk")), "kkk k.k kwk");
    }

    void choicesReplaceTheGuess()
    {
        const QImage art = drawn("rrrrr rmbmr rrrrr");
        QCOMPARE(read(art, {.symbols = {.empty = {"#F0F"}}}), "rrrrr r.b.r rrrrr");
        QCOMPARE(read(art, {.symbols = {.brick = {"#e02020"}}}), "rrrrr rmbmr rrrrr");
        const LoadedPack walled = m_files.load(saved(art), {.symbols = {{"#ff00ff"}, {"#e02020"}}});
        QCOMPARE(indestructibleCount(walled.pack.levels[0], KindIndex(walled.pack.kinds)), 12);
        QCOMPARE(joined(walled.warnings), "");
        CHECK_CONTAINS(joined(m_files.load(saved(art), {.symbols = {{"#123456"}}}).warnings),
                       "nothing in the file has the value");
    }

    void coloursStayExactUpToTheLimit()
    {
        const auto shades = [](int count) {
            QImage picture(30, 12, QImage::Format_ARGB32);
            picture.fill(Qt::transparent);
            for (int at = 0; at < count; ++at)
                picture.setPixel(at % 30, at / 30, qRgb(at % 256, 100, at / 256));
            return saved(picture);
        };
        const Pack exact = m_files.load(shades(256)).pack;
        QCOMPARE(exact.kinds.size(), 256U);
        QCOMPARE(exact.kinds[77].name, "#4d6400");
        QCOMPARE(m_files.load(shades(256), {.mosaic = {.colors = 5}}).pack.kinds.size(), 5U);
        QCOMPARE(m_files.load(shades(300)).pack.kinds.size(), 8U);
        const LoadedPack reduced = m_files.load(shades(300), {.table = {.columns = 30}});
        QCOMPARE(reduced.pack.levels[0].brickCount(), 300);
        CHECK_CONTAINS(joined(reduced.warnings), "300 colours are more than the limit");
    }

    void rowsCutAStripIntoLevels()
    {
        for (const int pitch : {1, 10}) {
            const LoadedPack loaded =
                m_files.load(saved(drawn(m_wall, {{pitch, pitch}})), {.table = {.rows = 2}});
            QCOMPARE(loaded.pack.levels.size(), 3U);
            QCOMPARE(lettersOf(loaded.pack, 1), "bb.rr..g g.g.b.rr");
            CHECK_CONTAINS(joined(loaded.warnings), "only 1 of 2 rows");
        }
    }

    void aSmoothDrawingBecomesAMosaic()
    {
        QImage logo(200, 200, QImage::Format_RGB32);
        logo.fill(Qt::white);
        QPainter painter(&logo);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(Qt::red);
        painter.drawEllipse(logo.rect().adjusted(9, 9, -9, -9));
        const LoadedPack loaded = m_files.load(saved(logo));
        QCOMPARE(loaded.pack.levels[0].brickCount(), 32 * 32);
        CHECK_CONTAINS(joined(loaded.assumptions), "a mosaic");
        const LoadedPack cut = m_files.load(saved(logo), {.symbols = {{"#ffffff"}}});
        QVERIFY(cut.pack.levels[0].brickCount() < 800);
        CHECK_CONTAINS(errorOf([&] { read(logo, {.table = {.rows = 5}}); }), "add --columns");
    }

    void otherEncodingsReadAlike()
    {
        const QImage art = drawn(QString(m_wall).replace(u'.', u'k'), {{4, 4}});
        QCOMPARE(lettersOf(m_files.load(saved(art, "BMP")).pack), m_wall);
        QCOMPARE(read(withPalette(art)), m_wall);
        for (const auto format : {QImage::Format_RGB888, QImage::Format_RGBA64})
            QCOMPARE(read(art.convertToFormat(format)), m_wall);
        // Red, green and red.
        const QByteArray gif = QByteArray::fromHex("474946383961030001008000 00e0202020b040"
                                                   "2c0000000003000100000202 4450003b");
        QCOMPARE(lettersOf(m_files.load(gif, {.symbols = {.brick = {"#e02020"}}}).pack), "rgr");
        QCOMPARE(m_files.load("BMBMBMBMBMBM\nMBMBMBMBMBMB\n").pack.levels[0].brickCount(), 24);
    }

    void anEditPaintsOnlyItsCells()
    {
        const Drawing how{{33, 17}, 1, 0xff777777};
        const QString onBlack = QString(m_wall).replace(u'.', u'k');
        const QByteArray source = saved(withPalette(drawn(onBlack, how)));
        Pack pack = m_files.load(source).pack;
        QCOMPARE(writtenLike(pack, source), source);

        std::vector<Block>& blocks = pack.levels[0].blocks;
        pack.kinds.push_back({"sky", {0x80, 0xc0, 0xf0}});
        blocks[1].kind = "sky";
        blocks.erase(blocks.begin());
        const QImage painted = readPicture(viewOf(writtenLike(pack, source)));
        QCOMPARE(joined(m_files.lastExport.summary()), "");
        QCOMPARE(painted.format(), QImage::Format_Indexed8);
        QCOMPARE(painted.convertToFormat(QImage::Format_ARGB32), drawn("ks" + onBlack.mid(2), how));

        blocks[0].x = -500;
        blocks[1].drop = "wide";
        writtenLike(pack, source);
        QVERIFY(m_files.lastExport.losesBricks());
        CHECK_CONTAINS(joined(m_files.lastExport.summary()), "only a brick's colour");
    }

    void levelsAreAddedToAStripAndRemoved()
    {
        const ImportOptions strip{.table = {.rows = 2}};
        const QByteArray source = saved(drawn("rg. .b. ggg r.r"));
        Pack pack = m_files.load(source, strip).pack;
        pack.levels.push_back(pack.levels[1]);
        QCOMPARE(readPicture(viewOf(writtenLike(pack, source, strip))),
                 drawn("rg. .b. ggg r.r ggg r.r"));
        QCOMPARE(readPicture(viewOf(writtenLike(pack.only(1), source, strip))), drawn("ggg r.r"));
        pack.properties.clear(); // It has kept the height of a level.
        CHECK_CONTAINS(errorOf([&] { writtenLike(pack, source); }), "only in a strip");
    }
};

RINGBRICK_SUITE(PixelArtTest, QGuiApplication)
#include "pixel_art_test.moc"
