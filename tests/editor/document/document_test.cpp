#include "editor/document/level_edits.h"
#include "editor/document/pack_edits.h"
#include "engine/level/limits.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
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
        QVERIFY(!document.isModified() && document.level().lives == 1);
    }

    void anEditPastALimitIsRefused()
    {
        Document document(mixedPack());
        const QSignalSpy refusals(&document, &Document::refused);
        document.perform("", [&] {
            addRings(document, std::vector<Ring>(28, {1, 2, limits::slotsInRing, "red"}));
        });
        QVERIFY(document.pack() == mixedPack() && !document.isModified());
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
};

RINGBRICK_SUITE(DocumentTest, QCoreApplication)
#include "document_test.moc"
