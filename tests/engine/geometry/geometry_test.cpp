#include "engine/game/random.h"
#include "engine/geometry/angle.h"
#include "engine/geometry/impact.h"
#include "tests/support/check.h"
#include "tests/support/suite.h"

using namespace ringbrick;

class GeometryTest : public QObject {
    Q_OBJECT

private slots:
    void trigonometryMatchesTheLibrary()
    {
        Random random(1);
        for (int round = 0; round < 100'000; ++round) {
            const double degrees = random.between(-1000, 1000);
            const long double radians = degrees * std::numbers::pi_v<long double> / 180;
            const Vec2 expected{static_cast<double>(std::cos(radians)),
                                static_cast<double>(std::sin(radians))};
            CHECK_NEAR(direction(degrees), expected, 5e-16);
            CHECK_NEAR(wrapped180(angleOf(expected * random.between(1e-6, 1e6)) - degrees), 0,
                       2e-13);
        }
    }

    void rightAnglesAreExact()
    {
        QCOMPARE(direction(90), (Vec2{0, 1}));
        QCOMPARE(direction(-180), (Vec2{-1, 0}));
        QCOMPARE(direction(3600 + 270), (Vec2{0, -1}));
        QVERIFY(angleOf({-3, 0}) == 180);
        QVERIFY(angleOf({2, 2}) == 45);
        QVERIFY(angleOf({0, -1}) == -90);
        QVERIFY(angleOf({}) == 0);
    }

    void wrappingStaysInRange()
    {
        QVERIFY(wrapped360(-1e-20) == 0);
        QVERIFY(wrapped360(720) == 0);
        QVERIFY(wrapped360(-90) == 270);
        QVERIFY(wrapped180(180) == -180);
        QVERIFY(wrapped180(540) == -180);
        QVERIFY(wrapped180(190) == -170);
    }

    void boxesThatOnlyTouchDoNotOverlap()
    {
        const Box box{{0, 0}, {25, 10}};
        QVERIFY(!overlaps(box, {{50, 0}, {25, 10}}));
        QVERIFY(overlaps(box, {{49, 0}, {25, 10}}));
        QVERIFY(!overlaps(box, {{40, 25}, {25, 2}, direction(-45)}));
        QVERIFY(overlaps(box, {{40, 25}, {25, 2}, direction(45)}));
    }

    void aDiscInTouchMeetsOnlyWhileApproaching()
    {
        const Box box{{0, 0}, {25, 10}};
        QCOMPARE(impactWithBox({{0, 18}, {1, -1}, 8}, box, 1).value().time, 0);
        QVERIFY(!impactWithBox({{0, 18}, {1, 1}, 8}, box, 100));
        QVERIFY(!impactWithBox({{-60, 18}, {1, 0}, 8}, box, 200));
    }

    void aSunkDiscPassesOut()
    {
        QVERIFY(!impactWithBox({{0, 12}, {0, -1}, 8}, {{0, 0}, {25, 10}}, 100));
        const std::array<std::uint8_t, 1> solid{1};
        // Out into the hole, across it, and then against the far side's inner arc.
        const auto impact =
            impactWithRing({{110, 0}, {-100, 0}, 8}, {.inner = 100, .outer = 120}, solid, 100);
        CHECK_NEAR(impact.value().time, 2.02, 1e-12);
    }

    void aJointBelongsToTheFirstSlot()
    {
        const std::array<std::uint8_t, 4> solid{1, 1, 1, 1};
        const RingShape ring{.inner = 100, .outer = 120, .count = 4};
        QCOMPARE(impactWithRing({{0, 200}, {0, -100}, 8}, ring, solid, 9).value().slot, 0);
        QCOMPARE(impactWithRing({{200, 0}, {-100, 0}, 8}, ring, solid, 9).value().slot, 0);
        QCOMPARE(impactWithRing({{-0.01, 200}, {0, -100}, 8}, ring, solid, 9).value().slot, 1);
    }
};

RINGBRICK_SUITE(GeometryTest, test::NoApplication)
#include "geometry_test.moc"
