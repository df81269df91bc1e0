#include "engine/arcade/arcade_window.h"
#include "engine/arcade/level_grid.h"
#include "engine/formats/file_io.h"
#include "engine/formats/pack_files.h"
#include "engine/json/records_json.h"
#include "engine/json/replay_json.h"
#include "engine/player/game_view.h"
#include "engine/player/player_widget.h"
#include "tests/support/check.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"
#include "tests/support/windows.h"

#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

Pack threeLevels()
{
    Pack pack = packOf(quickWin("One"));
    pack.name = "Three & more";
    pack.levels[0].lives = 7;
    pack.levels.push_back(quickWin("<b>Two</b>"));
    pack.levels.push_back(quickWin(""));
    return pack;
}

/// The serve comes back off steel, beside a paddle too small to meet it.
Level sureLoss()
{
    Level level = rectLevel();
    level.name = "Doom";
    level.chosen.paddleWidth = 1;
    level.chosen.ballSpeed = 4'000;
    level.blocks = {{0, 300, 800, 20, "steel"}, {0, 0, 50, 20, "red"}};
    return level;
}

struct Arcade : ArcadeWindow {
    explicit Arcade(const QString& path)
        : ArcadeWindow(path.isEmpty() ? starterPack() : loadPack(path).pack, path)
    {
        showAndFocus(*this);
    }

    void press(Qt::Key key) const { QTest::keyClick(windowHandle(), key); }
    QString shown(const char* name) const
    {
        const auto* label = findChild<QLabel*>(name);
        return label && label->isVisible() ? label->text() : QString();
    }
    bool clearLevel() const
    {
        press(Qt::Key_Space);
        return QTest::qWaitFor([this] { return player().view().canContinue(); }) &&
               player().view().game()->phase() == Phase::Won;
    }
    void clickLevel(int level) const
    {
        const auto* grid = findChild<LevelGrid*>();
        QTest::mouseClick(
            windowHandle(), Qt::LeftButton, {},
            grid->viewport()->mapTo(this, grid->visualItemRect(grid->item(level)).center()));
    }
};

} // namespace

class ArcadeTest : public QObject {
    Q_OBJECT

    QString saved(const Pack& pack) const
    {
        const QString path = m_home->filePath("pack.bricks");
        savePack(pack, path);
        return QFileInfo(path).canonicalFilePath();
    }

    QDir recordsFolder() const { return {m_home->filePath("data/ringbrick/records")}; }

private slots:
    void init() { m_home.emplace(); }

    void aPackIsPlayedThroughToANamedHighScore()
    {
        const QString path = saved(threeLevels());
        const Arcade arcade(path);
        QCOMPARE(arcade.shown("packTitle"), "Three & more");
        arcade.press(Qt::Key_Return);
        QVERIFY(arcade.clearLevel());
        QCOMPARE(arcade.shown("bannerTitle"), "Level cleared");
        arcade.press(Qt::Key_Space);
        QCOMPARE(arcade.shown("hudName"), "<b>Two</b>");
        QCOMPARE(arcade.shown("hudLives"), "7");
        QVERIFY(arcade.clearLevel());
        arcade.press(Qt::Key_Space);
        QCOMPARE(arcade.shown("hudName"), "Level 3");
        QVERIFY(arcade.clearLevel());
        QCOMPARE(arcade.shown("bannerTitle"), "Pack cleared");
        QCOMPARE(RecordBook(path, {}).records().scores.size(), 1U);

        arcade.press(Qt::Key_Space);
        QCOMPARE(arcade.shown("highScore"), "150");
        // M and V are also keys of the options.
        for (const Qt::Key key : {Qt::Key_M, Qt::Key_V, Qt::Key_Return})
            arcade.press(key);
        const PackRecords records = RecordBook(path, {}).records();
        QCOMPARE(records.scores.at(0).player, "mv");
        QCOMPARE(records.cleared, (std::set<std::string>{"One", "<b>Two</b>", "#3"}));
        QVERIFY(!records.unfinished);
        QVERIFY(arcade.findChild<QPushButton*>("newGame")->hasFocus());
    }

    void aRunContinuesAfterAClosedWindowAndAReorderedPack()
    {
        Pack pack = threeLevels();
        {
            const Arcade arcade(saved(pack));
            arcade.press(Qt::Key_Space);
            QVERIFY(arcade.clearLevel());
        }
        std::swap(pack.levels[1], pack.levels[2]);
        const Arcade arcade(saved(pack));
        arcade.clickLevel(0); // Only a look.
        QCOMPARE(arcade.shown("hudName"), "One");
        arcade.press(Qt::Key_Escape);
        QCOMPARE(arcade.shown("bannerTitle"), "Paused");
        arcade.press(Qt::Key_Escape);
        CHECK_CONTAINS(arcade.shown("runText"), "3: <b>Two</b>");
        arcade.press(Qt::Key_Space);
        QCOMPARE(arcade.shown("hudName"), "<b>Two</b>");
        QCOMPARE(arcade.shown("hudLives"), "7");
        QCOMPARE(arcade.shown("hudScore"), "50");
    }

    void thePacksLivesAndExtraLivesLastThroughAResumedRun()
    {
        Pack pack = threeLevels();
        pack.runLives = 4;
        pack.extraLifeEvery = 100;
        {
            const Arcade arcade(saved(pack));
            arcade.press(Qt::Key_Space);
            QCOMPARE(arcade.shown("hudLives"), "4");
            QVERIFY(arcade.clearLevel());
            QCOMPARE(arcade.shown("resultLives"), "4");
        }
        const Arcade arcade(saved(pack));
        CHECK_CONTAINS(arcade.shown("runText"), "Lives 4");
        arcade.press(Qt::Key_Space);
        QVERIFY(arcade.clearLevel());
        QCOMPARE(arcade.shown("bannerDetail"), "100 points");
        QCOMPARE(arcade.shown("bannerRemark"), "50 in this level  ·  No life lost");
        QCOMPARE(arcade.shown("resultLives"), "5");
        Warnings warnings;
        const Replay replay =
            readReplay(writeReplay(arcade.player().view().session().replay()), warnings);
        QCOMPARE(replay.result.lives, 5);
        QVERIFY(GameResult::of(replay.run()) == replay.result);
        arcade.press(Qt::Key_Space);
        QCOMPARE(arcade.shown("hudLives"), "5");
    }

    void aLostRunIsTakenUpWithThePacksLives()
    {
        Pack pack = packOf(quickWin("One"));
        pack.runLives = 1;
        pack.levels.push_back(sureLoss());
        const Arcade arcade(saved(pack));
        arcade.clickLevel(1);
        arcade.press(Qt::Key_Space);
        QTRY_VERIFY(arcade.player().view().canContinue());
        QCOMPARE(arcade.shown("resultLives"), "0");
        QCOMPARE(arcade.shown("bannerRemark"), "");
        arcade.press(Qt::Key_Space);
        CHECK_CONTAINS(arcade.shown("runText"), "Lives 1");
    }

    void aNewRunPutsTheOldOnesScoreOnTheList()
    {
        const Arcade arcade(saved(threeLevels()));
        for (const int level : {0, 1}) {
            arcade.clickLevel(level);
            QVERIFY(arcade.clearLevel());
            arcade.press(Qt::Key_Escape);
            QCOMPARE(arcade.shown("highScore"), level == 0 ? "" : "50");
        }
    }

    void aLostGameIsScoredAndCanBeTakenUpAfresh()
    {
        Pack pack = packOf(quickWin("One"));
        pack.levels[0].lives = 1;
        pack.levels.push_back(sureLoss());
        const Arcade arcade(saved(pack));
        arcade.press(Qt::Key_Space);
        QVERIFY(arcade.clearLevel());
        arcade.press(Qt::Key_Space);
        arcade.press(Qt::Key_Space);
        QTRY_VERIFY(arcade.player().view().canContinue());
        QCOMPARE(arcade.shown("bannerTitle"), "Game over");
        arcade.press(Qt::Key_Space);
        QCOMPARE(arcade.shown("highScore"), "50");
        QCOMPARE(arcade.shown("runText"), "2: Doom\nScore 0  ·  Lives 3");
    }

    void aPlayedPackIsOfferedAgain()
    {
        const QString path = saved(threeLevels());
        RecordBook(path, "Three & more").change([](PackRecords&) {});
        const Arcade arcade({});
        QCOMPARE(arcade.findChild<LevelGrid*>()->count(), 24);
        auto* packs = arcade.findChild<QMenu*>("packMenu");
        packs->popup({});
        QCOMPARE(packs->actions().at(2)->text(), "Three && more (pack.bricks)");
        QTest::mouseClick(packs, Qt::LeftButton, {},
                          packs->actionGeometry(packs->actions().at(2)).center());
        QCOMPARE(arcade.findChild<LevelGrid*>()->count(), 3);
    }

    void eachBuiltInPackHasItsOwnRecords()
    {
        RecordBook(builtInPacks.front()).change([](PackRecords& records) {
            records.scores.push_back({.score = 4'200});
        });
        const std::string stored = contentOf(recordsFolder().filePath("starter.json"));
        const Arcade arcade({});
        auto* other = arcade.findChild<QPushButton*>("otherPack");
        QCOMPARE(other->text(), "Wonder pack");
        QTest::mouseClick(other, Qt::LeftButton);
        QCOMPARE(arcade.shown("packTitle"), "Wonder pack");
        QCOMPARE(arcade.shown("highScore"), QString());
        arcade.clickLevel(1);
        QCOMPARE(arcade.shown("hudName"), "Ship in a Bottle");
        arcade.press(Qt::Key_Space);
        QTRY_VERIFY(recordsFolder().exists("wonder.json"));
        arcade.press(Qt::Key_Escape);
        arcade.press(Qt::Key_Escape);

        QTest::mouseClick(other, Qt::LeftButton);
        QCOMPARE(arcade.shown("packTitle"), "Starter pack");
        QCOMPARE(arcade.shown("runText"), QString());
        QCOMPARE(contentOf(recordsFolder().filePath("starter.json")), stored);
        QVERIFY(RecordBook::ofKnownPacks().empty());
    }

    void f11FillsTheScreen()
    {
        const Arcade arcade({});
        arcade.press(Qt::Key_F11);
        QVERIFY(arcade.isFullScreen());
        QVERIFY(ArcadeWindow(starterPack(), {}).isFullScreen());
    }

    void aDamagedFileIsSetAside()
    {
        recordsFolder().mkpath(".");
        for (const char* aside : {"starter.json.damaged", "starter.json.damaged-2"}) {
            writeFile(recordsFolder().filePath("starter.json"), QByteArray("{ cut off ") + aside);
            const Arcade arcade({});
            CHECK_CONTAINS(arcade.shown("recordsProblem"), aside);
            QVERIFY(contentOf(recordsFolder().filePath(aside)).ends_with(aside));
            QVERIFY(!recordsFolder().exists("starter.json"));
        }
    }

    void aFullDiskLosesNoScore()
    {
        RecordBook book(builtInPacks.front());
        const auto add = [](RecordBook& to, int score) {
            to.change([&](PackRecords& records) { records.add({"", score}); });
        };
        add(book, 1);
        {
            const FullDisk full;
            add(book, 2);
        }
        CHECK_CONTAINS(book.problem(), "not being kept");
        RecordBook other(builtInPacks.front());
        QCOMPARE(other.records().scores.size(), 1U);
        add(book, 3);
        QCOMPARE(book.problem(), "");
        for (int score = 4; score <= 12; ++score)
            add(other, score);
        const std::vector<HighScore> scores = RecordBook(builtInPacks.front()).records().scores;
        QVERIFY(scores.size() == 10);
        QVERIFY(scores.front().score == 12);
        QVERIFY(scores.back().score == 3);
    }

    void versionOneRecordsOpenWhole()
    {
        const std::string text = contentOf(sourcePath("tests/data/version_1.records"));
        Warnings warnings;
        const PackRecords records = readRecords(text, warnings);
        QCOMPARE(records.unfinished, (Run{1, 4, 1250}));
        QCOMPARE(writeRecords(records), text);
    }

private:
    std::optional<FreshHome> m_home;
};

RINGBRICK_SUITE(ArcadeTest, QApplication)
#include "arcade_test.moc"
