#include "engine/game/random.h"
#include "engine/picture/qt_geometry.h"
#include "engine/scene/camera.h"
#include "engine/scene/colors.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void theBoardFitsAnyWindow()
    {
        Level tall = rectLevel();
        tall.arena.height = 9000;
        Level tiny = roundLevel();
        tiny.arena.radius = 1;
        for (const Level& level : {rectLevel(), tall, tiny}) {
            for (int view = 0; view < 6; ++view) {
                const QSizeF size =
                    std::array{QSizeF(1280, 720), QSizeF(200, 900), QSizeF(3000, 150)}[view / 2];
                const Camera camera(Board(level), {size.width(), size.height()},
                                    view % 2 == 0 ? Projection::Flat : Projection::Perspective);
                const Bounds arena = level.arena.bounds();
                Bounds seen;
                for (int degrees = 45; degrees < 405; degrees += level.arena.isRound() ? 5 : 90) {
                    const Vec2 unit =
                        direction(degrees) * (level.arena.isRound() ? 0.5 : std::sqrt(0.5));
                    const Vec2 point =
                        arena.center() + Vec2{unit.x * arena.size().x, unit.y * arena.size().y};
                    const Vec2 pixel = camera.toScreen(point);
                    CHECK_NEAR(camera.toLevel(pixel), point, length(arena.size()) * 1e-5);
                    seen = seen.united({pixel, pixel});
                }
                QVERIFY(QRectF(QPointF(), size).contains(toQt(seen)));
                QVERIFY(std::max(seen.size().x / size.width(), seen.size().y / size.height()) >
                        0.85);
            }
        }
    }

    /// Release 1 had Qt work these out, and exports hold them.
    void shadesAreTheSameAsQtGives()
    {
        Random random(1);
        for (int trial = 0; trial < 50'000; ++trial) {
            const Color color = fromQt(QColor::fromRgb(random.below(1 << 24)));
            const int percent = 100 + random.below(260);
            QCOMPARE(darker(color, percent), fromQt(toQt(color).darker(percent)));
            QCOMPARE(lighter(color, percent), fromQt(toQt(color).lighter(percent)));
        }
    }
};

RINGBRICK_SUITE(SceneTest, NoApplication)
#include "scene_test.moc"
