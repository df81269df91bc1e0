#include "editor/lab/collision_lab.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QLabel>
#include <QRadioButton>
#include <QSlider>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

int passThroughsInAHundred(CollisionMethod method, double speed)
{
    ShootingRange range(method, speed);
    while (range.finished() < 100)
        range.advanceFrame();
    return range.passThroughs();
}

} // namespace

class CollisionLabTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheNaiveMethodTunnelsAndOnlyWhenFast()
    {
        for (int speed = 100; speed <= 10'000; speed += 100) {
            QCOMPARE(passThroughsInAHundred(CollisionMethod::Exact, speed), 0);
            QCOMPARE(passThroughsInAHundred(CollisionMethod::Stepped, speed), 0);
            // A step of more than 9 can carry the ball's centre past the wall's.
            QCOMPARE(passThroughsInAHundred(CollisionMethod::Naive, speed) > 0, speed > 9 * 60);
        }
        CHECK_NEAR(passThroughsInAHundred(CollisionMethod::Naive, 2'400), 100 * (1 - 9.0 / 40), 3);
    }

    void theControlsRunTheRange()
    {
        EditorDriver user;
        user.window().actions().find("collisionLab")->trigger();
        auto* lab = user.window().findChild<CollisionLab*>();
        QVERIFY(lab->isVisible());
        QTRY_VERIFY(lab->range().passThroughs() > 0);
        const std::vector<Vec2> tested = lab->range().shots()[0].tested;
        CHECK_NEAR(tested.at(1).x - tested.at(0).x, 2'400.0 / 60, 1e-9);

        QTest::mouseClick(lab->findChildren<QRadioButton*>().at(2), Qt::LeftButton, {}, {8, 8});
        QTest::keyClick(lab->findChild<QSlider*>(), Qt::Key_End);
        QTRY_VERIFY(lab->range().finished() >= 10);
        CHECK_CONTAINS(lab->findChild<QLabel*>("count")->text(), "Passed through: 0 of");
    }
};

RINGBRICK_SUITE(CollisionLabTest, QApplication)
#include "collision_lab_test.moc"
