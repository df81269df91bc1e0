#include "editor/document/clipboard.h"
#include "editor/document/difference.h"
#include "editor/document/level_edits.h"
#include "editor/document/pack_edits.h"
#include "engine/game/random.h"
#include "engine/level/limits.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/random_levels.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

Pack mixedPack()
{
    Level level = rectLevel();
    for (const double x : {0, 1, 2, 3, 4, 5})
        level.blocks.push_back({x * 50, 0, 50, 20, x < 3 ? "red" : "tough"});
    level.rings = {{50, 80, 4, "red"}, {90, 99, 4, "red"}};
    level.rings[0].setBrick(1, SlotBrick{"tough", "life"});
    return packOf(level);
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void removalKeepsTheOrderAndTheRestOfTheSelection()
    {
        Document document(mixedPack());
        document.setSelection({{1, 2, 4}, {1}});
        document.perform("", [&] { removeObjects(document, {{0, 2, 5}, {0}}); });
        QCOMPARE(document.selection(), (Selection{{0, 2}, {0}}));
        QCOMPARE(document.level().blocks[2].x, 200);
        document.undo();
        QVERIFY(document.pack() == mixedPack());
        QCOMPARE(document.selection(), (Selection{{1, 2, 4}, {1}}));
    }

    void aPackCannotOutgrowItsFile()
    {
        Pack pack = mixedPack();
        pack.levels[0].blocks[0].properties["story"] = std::string(25 << 20, 'a');
        Document document(pack);
        const QSignalSpy refused(&document, &Document::refused);
        const auto duplicate = [&] {
            document.perform("", [&] { addLevel(document, document.level()); });
        };
        duplicate();
        QCOMPARE(refused.size(), 0);
        // What undo brings back counts too.
        document.perform("", [&] { removeCurrentLevel(document); });
        document.undo();
        duplicate();
        QCOMPARE(document.pack().levels.size(), 2);
        CHECK_CONTAINS(refused.value(0).value(0).toString(), "64 MiB");
    }

    void aPackThatCameTooLargeCanShrinkButNotGrow()
    {
        Pack pack = mixedPack();
        pack.author = std::string(limits::fileBytes, 'a');
        Document document(pack);
        document.perform("", [&] { addLevel(document, rectLevel()); });
        document.perform("", [&] { removeObjects(document, {.blocks = {0}}); });
        QCOMPARE(document.pack().levels.size(), 1);
        QCOMPARE(document.level().blocks.size(), 5);
    }

    void aKindsNameCannotOutgrowItsLimit()
    {
        Document document(mixedPack());
        for (const std::size_t bytes : {limits::nameBytes + 1, limits::nameBytes})
            document.perform("", [&] { addKind(document, {std::string(bytes, 'a')}); });
        QCOMPARE(document.history().count(), 1);
        QCOMPARE(document.pack().kinds.back().name.size(), limits::nameBytes);
    }

    void whatChangesNothingLeavesNoStep()
    {
        Document document(mixedPack());
        document.perform(
            "", [&] { changeBlocks(document, {0}, [](Block& block) { block.kind = "red"; }); });
        for (const int lives : {5, 3})
            document.amend(this, "", [&] {
                changeSettings(document, [&](LevelSettings& level) { level.lives = lives; });
            });
        QCOMPARE(document.history().count(), 0);
        QVERIFY(!document.isModified());
    }

    void typingOnAfterASaveIsAChange()
    {
        Document document(mixedPack());
        const auto type = [&](int lives) {
            document.amend(this, "", [&] {
                changeSettings(document, [&](LevelSettings& level) { level.lives = lives; });
            });
        };
        type(1);
        document.markSaved("pack.bricks");
        type(12);
        QVERIFY(document.isModified());
        document.undo();
        QVERIFY(!document.isModified());
        QVERIFY(document.level().lives == 1);
    }

    void anEditPastALimitIsRefused()
    {
        Document document(mixedPack());
        const QSignalSpy refusals(&document, &Document::refused);
        document.perform("", [&] {
            addRings(document, std::vector<Ring>(28, {1, 2, limits::slotsInRing, "red"}));
        });
        QVERIFY(document.pack() == mixedPack());
        QVERIFY(!document.isModified());
        CHECK_CONTAINS(refusals.at(0).at(0).toString(), "more bricks than the limit of 100000");
    }

    void aDeletedKindTakesOnlyItsOwnBricks()
    {
        Document document(mixedPack());
        QCOMPARE(bricksOfKind(document.pack(), "red"), 10);
        document.perform("", [&] { removeKind(document, 0, {}); });
        QCOMPARE(document.level().brickCount(), 4);
        QCOMPARE(document.level().rings.size(), 1U);
        QCOMPARE(document.level().rings[0].brickAt(1).value(), (SlotBrick{"tough", "life"}));
        document.undo();
        QVERIFY(document.pack() == mixedPack());
    }

    void aNewCountKeepsThePattern()
    {
        Document document(mixedPack());
        document.perform("",
                         [&] { changeRings(document, {0}, [](Ring& ring) { ring.count = 12; }); });
        for (int slot = 0; slot < 12; ++slot)
            QCOMPARE(document.level().rings[0].brickAt(slot).value().kind,
                     slot / 3 == 1 ? "tough" : "red");
    }

    void pastingManyKindsIsOneChangeToThePalette()
    {
        Pack copied = packOf(rectLevel());
        for (int index = 0; index < 500; ++index) {
            copied.kinds.push_back({"kind " + std::to_string(index)});
            copied.levels[0].blocks.push_back({1.0 * index, 0, 1, 1, copied.kinds.back().name});
        }
        Document document(mixedPack());
        int paletteChanges = 0;
        connect(&document, &Document::changed, &document,
                [&](const Change& change) { paletteChanges += change.palette ? 1 : 0; });
        for (int time = 0; time < 2; ++time)
            document.perform("", [&] { paste(document, copied); });
        QCOMPARE(paletteChanges, 1);
        QCOMPARE(document.pack().kinds.size(), testKinds().size() + 500);
    }

    void aReloadKeepsOnlyWhatDiffers()
    {
        const Pack before = packOf(wallOf(5'000));
        Pack after = before;
        std::vector<Block>& blocks = after.levels[0].blocks;
        blocks.insert(blocks.begin() + 3, {1, 2, 3, 4, "red"});
        blocks[2'000].x += 1;
        blocks.erase(blocks.end() - 9, blocks.end() - 4);
        std::size_t entries = 0;
        for (const Edit& edit : editsBetween(before, after))
            entries += std::get<ListEdit<Block>>(edit).entries.size();
        QCOMPARE(entries, 8U);
    }

    void aReloadGivesAnyPackAndUndoGivesItBack()
    {
        Random random(1);
        Document document(mixedPack());
        for (int trial = 0; trial < 200; ++trial) {
            const Pack before = document.pack();
            Pack after = before;
            after.name = trial % 5 == 0 ? std::to_string(trial) : after.name;
            std::swap(after.kinds[random.below(6)], after.kinds[random.below(6)]);
            after.levels.resize(1 + random.below(3), randomLevel(random));
            Level& level = after.levels[random.below(static_cast<int>(after.levels.size()))];
            level = trial % 3 == 0 ? randomLevel(random) : level;
            std::erase_if(level.blocks, [&](const Block&) { return random.below(4) == 0; });
            if (after == before)
                continue;
            document.perform("", [&] { replacePack(document, after); });
            QVERIFY(document.pack() == after);
            document.undo();
            QVERIFY(document.pack() == before);
            document.redo();
            document.setLevelIndex(random.below(3));
        }
    }
};

RINGBRICK_SUITE(DocumentTest, QCoreApplication)
#include "document_test.moc"
