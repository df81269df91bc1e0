#include "engine/formats/format.h"
#include "engine/picture/board_painter.h"
#include "tests/support/check.h"
#include "tests/support/faces.h"
#include "tests/support/suite.h"

#include <QGuiApplication>
#include <QPainter>
#include <QSvgRenderer>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

/// A pixel to a unit, with the level's origin at its corner.
QImage flatPictureOf(const Pack& pack)
{
    return levelPicture(pack, pack.levels[0], {900, 632}).copy(50, 16, 800, 600);
}

QByteArray svgOf(const Pack& pack)
{
    Conversion conversion;
    return svgFormat().writeLevel(pack, pack.levels[0], {}, conversion);
}

/// Likewise. Qt leaves out clipping and patterns.
QImage drawnSvgOf(const Pack& pack)
{
    QImage image(820, 620, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    QSvgRenderer(svgOf(pack)).render(&painter);
    return image.copy(10, 10, 800, 600);
}

constexpr std::array flatDrawers{flatPictureOf, drawnSvgOf};

} // namespace

class FlatFaceTest : public QObject {
    Q_OBJECT

private slots:
    void themesDifferInFloorAndBricks()
    {
        for (const auto draw : flatDrawers) {
            Pack pack = packOf(loneBrick("red", 0));
            QList<QImage> floors;
            QList<QImage> bricks;
            for (const Theme theme : allThemes) {
                pack.face.theme = theme;
                const QImage picture = draw(pack);
                floors.append(picture.copy(100, 300, 200, 100));
                bricks.append(picture.copy(340, 180, 120, 40));
            }
            QCOMPARE(firstAlike(floors, 0.5, 20), QString());
            QCOMPARE(firstAlike(bricks, 0.2, 30), QString());
        }
    }

    void nightIsAsNoTheme()
    {
        const Pack plain = packOf(loneBrick("tough", 1));
        Pack night = plain;
        night.face.theme = Theme::Ember;
        night.levels[0].face.theme = Theme::Night;
        QCOMPARE(flatPictureOf(night), flatPictureOf(plain));
        // The level that it carries has its own theme.
        const auto drawing = [](const Pack& pack) {
            return QString(svgOf(pack)).section("<metadata", 0, 0);
        };
        CHECK_CONTAINS(drawing(plain), "data-kind");
        QCOMPARE(drawing(night), drawing(plain));
    }

    void eachBehaviourLooksItsOwnOnEveryShape()
    {
        for (int shape = 0; shape < loneBrickShapes; ++shape) {
            QList<QImage> painted;
            QList<QImage> written;
            for (const Kind& kind : behaviourKinds()) {
                const Pack pack{{}, behaviourKinds(), {loneBrick(kind.name, shape)}};
                painted.append(flatPictureOf(pack).copy(toQt(loneBrickArea).toRect()));
                // A drawing has never had marks for those of release 1.
                if (kind.name == "plain" || painted.size() > 5)
                    written.append(drawnSvgOf(pack).copy(toQt(loneBrickArea).toRect()));
            }
            QCOMPARE(firstAlike(painted, 0.005), QString());
            QCOMPARE(firstAlike(written, 0.004), QString());
        }
    }

    void picturesFillEveryShapeAndTurnWithIt()
    {
        for (const auto draw : flatDrawers) {
            const QImage picture = draw(picturedPack());
            for (const auto& points : picturedPoints) {
                QStringList hues;
                for (const Vec2 point : points)
                    hues.append(hueOf(picture.pixelColor(toQt(point).toPoint())));
                QCOMPARE(hues, QStringList({"g", "b", "rg", "r"}));
            }
        }
        QCOMPARE(hueOf(flatPictureOf(picturedPack()).pixelColor(425, 25)), "");
    }

    void aBackdropCoversTheFloorInItsOwnShapeAndIsDimmed()
    {
        Pack pack = packOf(rectLevel());
        pack.pictures.emplace("stripes", stripedPicture());
        pack.levels[0].face.backdrop = "stripes";
        for (const auto draw : flatDrawers) {
            const QImage picture = draw(pack);
            for (const auto& [x, hue] : {std::pair{80, "r"}, {120, "g"}, {680, "g"}, {720, "b"}})
                QCOMPARE(hueOf(picture.pixelColor(x, 20)), hue);
            QVERIFY(picture.pixelColor(400, 300).green() < 140);
        }
    }

    void aDamagedPictureLeavesTheKindsColour()
    {
        Pack pack = picturedPack();
        pack.pictures.at("quarters") = Picture("data:image/png;base64,AAAA");
        QCOMPARE(hueOf(flatPictureOf(pack).pixelColor(60, 40)), "r");
    }

    void aSwatchHasItsPicture()
    {
        const Pack pack = picturedPack();
        QImage image(40, 18, QImage::Format_RGB32);
        QPainter painter(&image);
        drawSwatch(painter, image.rect(), pack.kinds[0], pack);
        QCOMPARE(hueOf(image.pixelColor(10, 5)), "g");
        QCOMPARE(hueOf(image.pixelColor(30, 13)), "r");
    }

    void anOwnItemsBadgeHasItsMarkAndColour()
    {
        Pack pack = packOf(loneBrick("red", 0));
        pack.levels[0].blocks[0].drop = "own";
        QList<QImage> badges;
        for (const char* mark : {"A", "B", "ボール"}) {
            pack.items["own"] = {.color = Color{0, 160, 0}, .mark = mark};
            const QImage picture = flatPictureOf(pack);
            QCOMPARE(hueOf(picture.pixelColor(400, 188)), "g");
            badges.append(picture.copy(toQt(loneBrickArea).toRect()));
        }
        QCOMPARE(firstAlike(badges, 0.005), QString());
    }
};

RINGBRICK_SUITE(FlatFaceTest, QGuiApplication)
#include "flat_face_test.moc"
