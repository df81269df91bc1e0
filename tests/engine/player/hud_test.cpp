#include "engine/player/item_strip.h"
#include "engine/player/options_menu.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/player_driver.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QGraphicsEffect>
#include <QToolButton>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

/// The first label or button that is cut short, sticks out, or lies on another of its strip.
QString misfitIn(const Player& player)
{
    QCoreApplication::processEvents();
    for (const QWidget* part : player.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(part);
        if (!part->isVisible() || !(label || qobject_cast<const QToolButton*>(part)) ||
            part->objectName() == "hudName")
            continue;
        const QString name = part->objectName() + ": " + (label ? label->text() : QString());
        if (part->width() < part->sizeHint().width() ||
            part->height() < part->fontMetrics().height() ||
            !part->parentWidget()->rect().contains(part->geometry()) ||
            (label && label->textFormat() != Qt::PlainText))
            return name;
        for (const QLabel* other :
             part->parent()->findChildren<QLabel*>(Qt::FindDirectChildrenOnly)) {
            if (other != part && other->isVisible() &&
                other->geometry().intersects(part->geometry()))
                return name;
        }
    }
    return {};
}

} // namespace

class HudTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_home.emplace(); }

    void aLevelIsToldAsItUnfolds_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("small") << QSize(640, 360);
        QTest::newRow("usual") << QSize(1120, 780);
    }

    void aLevelIsToldAsItUnfolds()
    {
        QFETCH(const QSize, size);
        Player player(unfoldingPack(), true);
        GameView& view = player.view();
        view.setPaused(true);
        player.resize(size);
        QTRY_COMPARE(view.width(), size.width());
        QVERIFY(player.shown("hudGoal").startsWith("Goal: <b>core"));
        QCOMPARE(player.shown("hudBricks"), "1 left");

        QVERIFY(stepPast(view, EventType::Arrived, 0));
        QCOMPARE(player.shown("clearedNotice"), "Cleared: <i>locks");
        QCOMPARE(player.shown("arrivedNotice"), "Incoming: wave");
        QCOMPARE(player.shown("combo"), "");
        QCOMPARE(misfitIn(player), "");

        QVERIFY(stepPast(view, EventType::ExtraLife, 0));
        QCOMPARE(player.shown("extraLifeNotice"), "Extra life");
        QCOMPARE(player.shown("hudLives"), "4");
        QCOMPARE(player.shown("slow"), "<u>calm");
        const QImage token = player.findChild<QLabel*>("slowToken")->pixmap().toImage();
        const QColor rim = token.pixelColor(token.width() / 2, token.height() / 6);
        QVERIFY(rim.green() > 2 * rim.blue());
        QVERIFY(player.shown("combo").startsWith("Combo ×"));
        QCOMPARE(misfitIn(player), "");

        QVERIFY(stepPast(view, EventType::Return, 0));
        QCOMPARE(player.shown("combo"), "");
        QVERIFY(stepPast(view, EventType::Won, 0));
        QTRY_VERIFY(view.canContinue());
        QCOMPARE(player.shown("bannerDetail"), "550 points");
        QCOMPARE(player.shown("bannerRemark"), "No life lost");
        QCOMPARE(player.shown("resultBricks"), "10");
        QCOMPARE(player.shown("resultCombo"), "8");
        QCOMPARE(player.shown("resultItems"), "1");
        QCOMPARE(player.shown("resultLives"), "4");
        QCOMPARE(misfitIn(player), "");

        QTest::keyPress(player.windowHandle(), Qt::Key_Z);
        QTRY_COMPARE_WITH_TIMEOUT(view.game()->ticks(), 0, 30'000);
        QTest::keyRelease(player.windowHandle(), Qt::Key_Z);
        for (const char* name :
             {"resultCombo", "clearedNotice", "extraLifeNotice", "slow", "combo"})
            QCOMPARE(player.shown(name), "");
    }

    void aLevelWithoutAGoalCountsItsBricks()
    {
        Player player(unfoldingPack());
        player.start(PlaySession(packOf(quickWin("One")), {}), {});
        QCOMPARE(player.shown("hudGoal"), "Bricks");
        QCOMPARE(player.shown("hudBricks"), "1");
    }

    void anOwnItemThatActsAtOnceIsNamedForAWhile()
    {
        Pack pack = unfoldingPack();
        pack.items.begin()->second.effect = effectNamed("reveal");
        const Player player(pack, true);
        player.view().setPaused(true);
        QVERIFY(stepPast(player.view(), EventType::ItemCaught, Tally::noticeTicks - 1));
        QCOMPARE(player.shown("caughtNotice"), "Caught: <u>calm");
        player.press(Qt::Key_N);
        QVERIFY(!player.view().game()->isOver());
        QCOMPARE(player.shown("caughtNotice"), "");
    }

    void anyNumberOfEffectsFitsBesideTheCombo()
    {
        Player player(packOf(quickWin("One")), true);
        player.view().setPaused(true);
        player.resize(640, 360);
        auto* strip = player.findChild<ItemStrip*>();
        QTRY_COMPARE(strip->width(), 640);
        Game game(quickWin("One"), testKinds());
        for (const ItemInfo& info : effectTable) {
            if (info.seconds == 0)
                continue;
            game.give(info.item);
            strip->showGame(game, {}, Tally::Combo{123, {255, 200, 0}});
            QVERIFY(strip->findChild<QLabel*>(QString::fromUtf8(info.name.data()) + "Token")
                        ->isVisible());
            QCOMPARE(misfitIn(player), "");
        }
    }

    void reducedMotionShowsTheResultAtOnce()
    {
        for (const bool isCalm : {false, true}) {
            Player player(packOf(quickWin("One")));
            player.options().findChild<QAction*>("reducedMotion")->setChecked(isCalm);
            std::optional<bool> fadesIn;
            connect(&player.view(), &GameView::changed, &player, [&] {
                const Game& game = *player.view().game();
                if (game.isOver() && !fadesIn)
                    fadesIn = player.findChild<Banner*>()->graphicsEffect()->isEnabled();
            });
            player.press(Qt::Key_Space);
            QTRY_VERIFY(player.view().canContinue());
            QCOMPARE(fadesIn, !isCalm);
            QVERIFY(!player.findChild<Banner*>()->graphicsEffect()->isEnabled());
        }
    }

private:
    std::optional<FreshHome> m_home;
};

RINGBRICK_SUITE(HudTest, QApplication)
#include "hud_test.moc"
