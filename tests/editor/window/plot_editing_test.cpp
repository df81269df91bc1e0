#include "editor/document/clipboard.h"
#include "editor/document/group_edits.h"
#include "editor/document/level_edits.h"
#include "editor/document/pack_edits.h"
#include "editor/tools/aim_path.h"
#include "editor/tools/link_arrows.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"
#include <QComboBox>
#include <QLabel>

using namespace ringbrick;
using namespace ringbrick::test;

class PlotEditingTest : public QObject {
    Q_OBJECT

    static constexpr Vec2 leftLock{125, 310};
    static constexpr Vec2 rightLock{675, 310};
    static constexpr Vec2 bar{425, 150};
    static constexpr Vec2 prize{425, 110};

    /// Two locks, eight steel bars, and the prize in their middle.
    static void drawCage(EditorDriver& user)
    {
        Level level = rectLevel();
        level.blocks = {
            {100, 300, 50, 20, "tough"}, {650, 300, 50, 20, "tough"}, {400, 100, 50, 40, "red"}};
        for (const double x : {350, 400, 450}) {
            level.blocks.push_back({x, 80, 50, 20, "steel"});
            level.blocks.push_back({x, 140, 50, 20, "steel"});
            if (x != 400)
                level.blocks.push_back({x, 100, 50, 40, "steel"});
        }
        user.document().reset(packOf(level));
    }

    static void linkCage(EditorDriver& user)
    {
        drawCage(user);
        user.press("N");
        user.drag(leftLock, bar);
        user.drag(rightLock, bar);
    }

    static void trigger(EditorDriver& user, const QString& id)
    {
        user.window().actions().find(id)->trigger();
    }

private slots:
    void aCageWithTwoLocksTakesThreeActions()
    {
        EditorDriver user;
        linkCage(user);
        QCOMPARE(user.actions(), 3);
        QCOMPARE(user.level().groups.size(), 2U);
        QCOMPARE(user.level().groups.at("Cage").until, "Locks");
        QCOMPARE(user.document().groups().countOf("Locks"), 2);
        QCOMPARE(user.document().groups().countOf("Cage"), 8);
        user.press("Ctrl+Z");
        user.press("Ctrl+Z");
        QVERIFY(user.level().groups.empty());
    }

    void anArrowShowsALinkAndAClickRemovesIt()
    {
        EditorDriver user;
        linkCage(user);
        const auto arrows = linkArrows(user.window().tools().context(),
                                       1 / user.window().canvas().viewport().scale);
        QCOMPARE(arrows.size(), 2U);
        const auto showsAnArrow = [&] {
            return std::ranges::any_of(arrows[0].line, [&](Vec2 point) {
                const QColor color = user.canvasColorAt(point);
                return color.red() > 200 && color.green() > 140 && color.blue() < 120;
            });
        };
        QVERIFY(showsAnArrow());
        user.click(arrows[0].line[8]);
        QCOMPARE(user.level().groups.at("Cage").until, "");
        QVERIFY(!showsAnArrow());
    }

    void theTwoSortsOfArrowBetweenTheSamePlacesLieApart()
    {
        const auto middleOf = [](Link link) { return bowBetween(leftLock, prize, link, 1).at(12); };
        QVERIFY(length(middleOf(Link::Arrives) - middleOf(Link::Vanishes)) >= 30);
    }

    void breakableBricksArriveUnlessTheToolSaysOtherwise()
    {
        EditorDriver user;
        drawCage(user);
        user.press("N");
        user.drag(leftLock, prize);
        QCOMPARE(user.level().groups.at("Wave 2").after, "Wave 1");
        user.choose("option.link", "Target vanishes");
        user.drag(leftLock, rightLock);
        QCOMPARE(user.level().groups.at(user.level().blocks[1].group).until, "Wave 1");
        // A second group for the same link: both must be cleared.
        user.drag(prize, rightLock);
        QCOMPARE(user.document().groups().childrenOf(user.level().groups.at("Cage").until).size(),
                 2U);
    }

    void theCanvasShowsEachStage()
    {
        EditorDriver user;
        linkCage(user);
        user.press("Esc");
        const Vec2 corner{360, 85};
        const QColor steel = user.canvasColorAt(corner);
        user.choose("stage", "2: After Locks");
        QVERIFY(user.canvasColorAt(corner) != steel);
        QCOMPARE(user.document().blocksShownNear(user.level().arena.bounds(), 0), std::vector{2});
        user.press("A");
        user.drag({425, 400}, {425, 300});
        CHECK_NEAR(aimPath(user.window().tools().context()).at(1), (Vec2{425, 148}), 2);
        user.press(",");
        QCOMPARE(user.canvasColorAt(corner), steel);
        CHECK_NEAR(aimPath(user.window().tools().context()).at(1), (Vec2{425, 168}), 2);
    }

    void whatIsDrawnInANewWaveJoinsIt()
    {
        EditorDriver user;
        user.press("Ctrl+L");
        trigger(user, "addWave");
        CHECK_CONTAINS(user.status(), "Draw some first");
        user.press("B");
        for (int wave = 1; wave <= 3; ++wave) {
            user.drag({110, 110}, {290, 110});
            trigger(user, "addWave");
        }
        QCOMPARE(user.level().blocks.size(), 12U);
        QCOMPARE(user.level().blocks[11].group, "Wave 3");
        QCOMPARE(user.level().groups.at("Wave 3").after, "Wave 2");
        QCOMPARE(user.level().groups.at("Wave 2").after, "Wave 1");
        const auto* joins = user.window().findChild<QLabel*>("joins");
        QCOMPARE(joins->text(), "New bricks join “Wave 4”");

        user.choose("stage", "2: After Wave 1");
        user.press("Ctrl+A");
        user.press("Del");
        QCOMPARE(user.level().groups.at("Wave 3").after, "Wave 1");
        user.press(",");
        user.press("B");
        user.click({110, 210});
        QCOMPARE(user.level().blocks.back().group, "Wave 1");
        user.press(",");
        QVERIFY(!joins->isVisible());
    }

    void aWaveCanFollowTheLocksOfAnEmptyCage()
    {
        EditorDriver user;
        linkCage(user);
        user.click(prize);
        user.press("Del");
        trigger(user, "addWave");
        QCOMPARE(user.level().groups.at(user.document().groupForNew()).after, "Locks");
    }

    void aWaveFollowsWhatWasInTheCage()
    {
        EditorDriver user;
        linkCage(user);
        user.click(prize);
        user.clickButton("goal");
        user.clickButton("addWave");
        CHECK_CONTAINS(user.status(), "“Core” is no longer the goal");
        QCOMPARE(user.document().stageIndex(), 2);
        user.press("B");
        user.click({110, 110});
        QCOMPARE(user.level().groups.at(user.level().blocks.back().group).after, "Core");
        user.hover({400, 500});
        const QColor inItsStage = user.canvasColorAt({110, 110});
        user.choose("stage", "All stages");
        QVERIFY(user.canvasColorAt({110, 110}).red() < inItsStage.red() * 0.7);
    }

    void aCutAndAPasteLeaveThePlotAsItWas()
    {
        EditorDriver user;
        linkCage(user);
        user.click(prize);
        user.clickButton("goal");
        const LevelSettings before = user.level().settings();
        for (const Vec2 part : {prize, leftLock, bar}) {
            user.click(part);
            user.press("Ctrl+X");
            QVERIFY(user.level().settings() != before);
            user.press("Ctrl+Shift+V");
            QVERIFY(user.level().settings() == before);
        }
    }

    void aSelectedChargeShowsItsReach()
    {
        EditorDriver user;
        Pack pack = packOf(rectLevel());
        pack.kinds[0] = {.name = "mine", .explosive = true, .blastReach = 3};
        pack.levels[0].blocks = {{300, 200, 50, 20, "mine"}};
        user.document().reset(pack);
        const auto colors = [&] {
            return std::pair(user.canvasColorAt({310, 274}), user.canvasColorAt({310, 286}));
        };
        const auto [near, far] = colors();
        user.click({310, 210});
        QVERIFY(colors().first != near && colors().second == far);
    }

    void linksFollowTheirGroups()
    {
        EditorDriver user;
        linkCage(user);
        user.click(prize);
        user.clickButton("goal");
        user.fill("group.name", "heart");
        QCOMPARE(user.level().goal, "heart");
        user.click(leftLock);
        user.fill("group.name", "keys");
        QCOMPARE(user.level().groups.at("Cage").until, "keys");
        user.press("Ctrl+A");
        user.press("Ctrl+C");
        user.press("Ctrl+V");
        QCOMPARE(user.level().groups.at("Cage 2").until, "keys 2");
        user.press("Ctrl+Z");
        user.click(leftLock);
        user.press("Del");
        QCOMPARE(user.level().groups.at("Cage").until, "");
    }

    void mirroringAMotionKeepsThePlot()
    {
        EditorDriver user;
        drawCage(user);
        user.press("N");
        user.drag(rightLock, bar);
        user.press("M");
        user.click(leftLock);
        trigger(user, "slide");
        const std::string lock = user.level().groups.at("Cage").until;
        QVERIFY(user.level().groups.at(lock).motion);
        QCOMPARE(user.document().groups().boundsOf(lock).center(), rightLock);
    }
};

RINGBRICK_SUITE(PlotEditingTest, QApplication)
#include "plot_editing_test.moc"
