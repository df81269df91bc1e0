#include "editor/insight/bots_panel.h"
#include "editor/insight/difficulty_curve.h"
#include "editor/insight/difficulty_panel.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QListWidget>
#include <QProgressBar>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

/// A level for each speed, named after it. The faster are the harder.
Pack rowsAt(std::initializer_list<int> speeds)
{
    Pack pack{{}, testKinds()};
    for (const int speed : speeds) {
        Level& level = pack.levels.emplace_back(rectLevel());
        for (int column = 0; column < 8; ++column)
            level.blocks.push_back({100.0 * column, 100, 100, 20, "red"});
        level.name = "<b>" + std::to_string(speed);
        level.chosen.ballSpeed = speed;
    }
    return pack;
}

bool tuningSettles(EditorDriver& user)
{
    MainWindow& window = user.window();
    const bool settles = QTest::qWaitFor(
        [&] {
            return !window.difficulty().tuning().isRunning() && !window.bots().runs().isRunning();
        },
        120'000);
    QCoreApplication::processEvents();
    return settles;
}

DifficultyCurve& curveOf(EditorDriver& user)
{
    return *user.window().findChild<DifficultyCurve*>();
}

QString listed(EditorDriver& user, int row)
{
    return user.window().findChild<QListWidget*>("tuningList")->item(row)->text();
}

/// The button stays down.
QPoint dragPoint(EditorDriver& user, int level, double rate)
{
    const DifficultyCurve& curve = curveOf(user);
    const auto placeOf = [&](double each) {
        return curve.mapTo(&user.window(), curve.placeOf(level, each).toPoint());
    };
    QTest::mousePress(user.window().windowHandle(), Qt::LeftButton, {},
                      placeOf(curve.points()[level].rate.value()));
    QTest::mouseMove(user.window().windowHandle(), placeOf(rate));
    return placeOf(rate);
}

void dropPoint(EditorDriver& user, QPoint place)
{
    QTest::mouseRelease(user.window().windowHandle(), Qt::LeftButton, {}, place);
}

double trueRate(const Pack& pack, int level)
{
    return simulate(pack, pack.levels[level], {usualSkill, 31, 1'500, false}).clearRate();
}

} // namespace

class TuningDockTest : public QObject {
    Q_OBJECT

    void open(EditorDriver& user, const Pack& pack)
    {
        user.document().reset(pack);
        user.press("F8");
        QVERIFY(tuningSettles(user));
        QVERIFY(curveOf(user).isVisible());
    }

private slots:
    void aDraggedPointTunesItsLevelInOneStep()
    {
        EditorDriver user;
        const Pack pack = rowsAt({400, 500, 900});
        open(user, pack);
        QVERIFY(curveOf(user).points()[0].lives < curveOf(user).points()[2].lives);
        CHECK_CONTAINS(user.window().findChild<QLabel*>("difficultyStatus")->text(),
                       "A whole run with 3");

        dropPoint(user, dragPoint(user, 1, 0.4));
        QVERIFY(user.window().difficulty().findChild<QProgressBar*>()->isVisible());
        QVERIFY(tuningSettles(user));
        QCOMPARE(user.document().levelIndex(), 1);
        CHECK_NEAR(trueRate(user.document().pack(), 1), 0.4, 0.05);
        QVERIFY(!curveOf(user).points()[1].isStale);
        CHECK_NEAR(curveOf(user).points()[1].rate.value(), 0.4, 0.07);
        CHECK_CONTAINS(listed(user, 0), "<b>500: ");
        CHECK_CONTAINS(listed(user, 0),
                       QString("Ball speed 500 → %1").arg(user.level().ballSpeed()));
        QVERIFY(user.level().blocks == pack.levels[1].blocks);

        user.press("Ctrl+Z");
        QVERIFY(user.document().pack() == pack);
        QVERIFY(!user.document().history().canUndo());
        QVERIFY(!user.window().findChild<QListWidget*>("tuningList")->isVisible());
        QVERIFY(!curveOf(user).points()[1].isStale && curveOf(user).points()[1].rate > 0.7);

        user.document().perform("Item", [&] {
            PackInfo info = user.document().pack();
            info.items["unused"] = {.effect = Item::Wide};
            user.document().apply(info);
        });
        QVERIFY(!user.window().bots().runs().isStale(0));
    }

    void aClickOrAnEscapedDragTunesNothing()
    {
        EditorDriver user;
        open(user, rowsAt({400, 900}));
        user.click(curveOf(user), curveOf(user).placeOf(1, 0.1).toPoint());
        QCOMPARE(user.document().levelIndex(), 1);
        const QPoint place = dragPoint(user, 0, 0.2);
        user.press("Esc");
        dropPoint(user, place);
        QVERIFY(!user.window().difficulty().tuning().isRunning());
        QVERIFY(!user.document().isModified());
    }

    void theKeysDoTheSame()
    {
        EditorDriver user;
        open(user, rowsAt({400, 900}));
        user.click(curveOf(user), curveOf(user).placeOf(0, 0.5).toPoint());
        const double rate = curveOf(user).points()[1].rate.value();
        for (const char* key : {"Right", "Down", "Down", "Down", "Return"})
            user.press(key);
        CHECK_NEAR(user.window().difficulty().tuning().targetOf(1).value(), rate + 0.15, 0.026);
    }

    void aPackIsTunedToACurveWithWhatItMayChange()
    {
        EditorDriver user;
        const Pack pack = rowsAt({900, 620, 620});
        open(user, pack);
        for (const char* dial : {"speed", "motion", "drops"})
            user.window().findChild<QAction*>(QString("tuning/") + dial)->trigger();
        QVERIFY(!user.window().findChild<QAction*>("tuning/paddle")->isEnabled());
        user.restart();
        open(user, pack);
        user.fill("firstRate", "90");
        user.fill("lastRate", "30");
        user.tick("difficultyTunePack");
        QVERIFY(tuningSettles(user));
        Pack tuned = user.document().pack();
        for (int level = 0; level < 3; ++level) {
            CHECK_NEAR(trueRate(tuned, level), 0.9 - 0.3 * level, 0.05);
            tuned.levels[level].chosen.paddleWidth = pack.levels[level].chosen.paddleWidth;
        }
        QVERIFY(tuned == pack);
        QCOMPARE(user.document().history().count(), 1);
    }

    void outOfReachItSaysSo()
    {
        EditorDriver user;
        open(user, rowsAt({400}));
        for (const char* dial : {"lives", "speed", "paddle", "motion", "drops"})
            user.window().findChild<QAction*>(QString("tuning/") + dial)->trigger();
        user.fill("levelRate", "5");
        user.tick("difficultyTuneLevel");
        QVERIFY(tuningSettles(user));
        CHECK_CONTAINS(listed(user, 0), "5% is out of reach. The nearest is");
        QCOMPARE(user.level().lives, 1);
    }

    void cancellingChangesNothing()
    {
        EditorDriver user;
        open(user, rowsAt({400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400}));
        user.tick("difficultyTunePack");
        user.tick("tuningCancel");
        QVERIFY(!user.window().difficulty().tuning().isRunning());
        QTest::qWait(100);
        QVERIFY(!user.document().isModified());
    }

    void anEditMadeMeanwhileIsKept()
    {
        EditorDriver user;
        open(user, rowsAt({400, 400}));
        Document& document = user.document();
        // Without the event loop, so that the tuning cannot come first.
        user.window().difficulty().tunePack();
        document.perform("Edit", [&] {
            LevelSettings renamed = document.pack().levels[1];
            renamed.name = "new";
            LevelSettings faster = document.pack().levels[0];
            faster.chosen.ballSpeed = 777;
            document.apply(SettingsEdit{0, faster});
            document.apply(SettingsEdit{1, renamed});
        });
        QVERIFY(tuningSettles(user));
        QCOMPARE(document.pack().levels[0].ballSpeed(), 777);
        CHECK_CONTAINS(listed(user, 0), "not tuned, as it changed meanwhile");
        QCOMPARE(document.pack().levels[1].name, "new");
        QVERIFY(document.pack().levels[1].ballSpeed() > 400);
    }

    void aPointDraggedMeanwhileJoinsTheSameStep()
    {
        EditorDriver user;
        open(user, rowsAt({400, 400, 400}));
        user.window().difficulty().tunePack();
        user.window().difficulty().tuneLevel();
        QVERIFY(tuningSettles(user));
        CHECK_NEAR(trueRate(user.document().pack(), 0), 0.7, 0.05);
        CHECK_NEAR(trueRate(user.document().pack(), 2), 0.4, 0.05);
        QCOMPARE(user.document().history().count(), 1);
    }

    void neitherTuningNorSortingCutsADragShort()
    {
        EditorDriver user;
        user.document().reset(rowsAt({900, 300}));
        user.window().difficulty().sortLevels();
        user.window().difficulty().tuneLevel();
        user.document().begin("Drag");
        QTRY_VERIFY_WITH_TIMEOUT(user.window().difficulty().tuning().isWaiting() &&
                                     !user.window().bots().runs().isRunning(),
                                 120'000);
        QVERIFY(user.document().isDragging() && !user.document().isModified());
        user.document().commit();
        QTRY_VERIFY(user.document().isModified());
    }

    void sortingMeasuresAndOrdersWhateverTheLives()
    {
        EditorDriver user;
        Pack pack = rowsAt({900, 300, 1400, 600});
        pack.levels[2].lives = 50;
        user.document().reset(pack);
        user.window().actions().find("sortLevels")->trigger();
        QVERIFY(tuningSettles(user));
        QVERIFY((user.document().pack().levels ==
                 std::vector{pack.levels[1], pack.levels[3], pack.levels[0], pack.levels[2]}));
        QCOMPARE(user.document().levelIndex(), 2);
        QVERIFY(std::ranges::is_sorted(curveOf(user).points(), {}, &DifficultyCurve::Point::lives));
        QVERIFY(curveOf(user).points()[0].lives.has_value());
        user.press("Ctrl+Z");
        QVERIFY(user.document().pack() == pack);
    }
};

RINGBRICK_SUITE(TuningDockTest, QApplication)
#include "tuning_dock_test.moc"
