#include "editor/document/clipboard.h"
#include "editor/document/level_edits.h"
#include "editor/document/pack_edits.h"
#include "editor/panels/item_dialog.h"
#include "editor/panels/items_panel.h"
#include "engine/formats/file_io.h"
#include "engine/game/random.h"
#include "engine/json/pack_json.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListView>

using namespace ringbrick;
using namespace ringbrick::test;

class ItemsAndArtTest : public QObject {
    Q_OBJECT

    static Pack samplePlot()
    {
        Warnings warnings;
        return readPack(contentOf(sourcePath("tests/data/every_key_of_a_plot.bricks")), warnings);
    }

    static void typeInto(QDialog& dialog, const QString& field, const QString& text)
    {
        auto* widget = dialog.findChild<QWidget*>(field);
        QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(widget, text);
    }

private slots:
    void anItemIsMadePaintedRenamedAndDeleted()
    {
        EditorDriver user;
        Level level = rectLevel();
        level.blocks = {{400, 100, 50, 40, "red"}};
        user.document().reset(packOf(level));
        user.expectDialog([](QDialog& dialog) {
            typeInto(dialog, "name", "huge");
            typeInto(dialog, "amount", "2.5");
            typeInto(dialog, "seconds", "6");
            typeInto(dialog, "mark", "XL");
            dialog.accept();
        });
        user.window().actions().find("newItem")->trigger();
        QVERIFY(user.document().pack().items.at("huge") == (OwnItem{Item::Wide, 2.5, 6, {}, "XL"}));
        user.click({425, 110});
        QCOMPARE(user.level().blocks[0].drop, "huge");
        QCOMPARE(user.window().findChild<ItemsPanel*>()->list().currentIndex().data(), "huge");

        user.expectDialog([](QDialog& dialog) {
            typeInto(dialog, "name", "<b>ice");
            QTest::keyClicks(dialog.findChild<QComboBox*>("effect"), "Fre");
            dialog.accept();
        });
        user.clickButton("editItem");
        QCOMPARE(user.level().blocks[0].drop, "<b>ice");
        QVERIFY(user.document().pack().items.at("<b>ice") ==
                (OwnItem{effectNamed("freeze"), {}, 6, {}, "XL"}));
        user.clickButton("deleteItem");
        QVERIFY(user.document().pack().items.empty() && user.level().blocks[0].drop.empty());
        user.press("Ctrl+Z");
        QCOMPARE(user.level().blocks[0].drop, "<b>ice");
        QVERIFY(user.dialogsAsExpected());
    }

    void aBackdropComesFromAFileAndGoesWithItsLastUse()
    {
        EditorDriver user;
        user.press("Ctrl+L");
        const QColor plain = user.canvasColorAt({410, 250});
        QImage picture(40, 30, QImage::Format_RGB32);
        picture.fill(Qt::darkGreen);
        QVERIFY(picture.save(user.path("moss.png")));
        writeFile(user.path("notes.png"), "No picture.");
        user.expectFileDialog(user.path("notes.png"));
        user.expectMessage();
        user.choose("backdrop", "From a file…");
        QTRY_VERIFY(user.dialogsAsExpected());
        user.expectFileDialog(user.path("moss.png"));
        user.choose("backdrop", "From a file…");
        QTRY_COMPARE(user.level().face.backdrop, "moss");
        QVERIFY(user.canvasColorAt({410, 250}) != plain);
        user.choose("pack.backdrop", "moss");
        user.choose("backdrop", "As the pack");
        QCOMPARE(user.document().pack().pictures.size(), 1U);
        user.choose("pack.backdrop", "None");
        QCOMPARE(versionFor(user.document().pack()), 1);
        user.press("Ctrl+Z");
        QVERIFY(user.document().pack().pictures.contains("moss"));
    }

    void aPastedPhotographBecomesTheBackdrop()
    {
        EditorDriver user;
        user.press("Ctrl+L");
        const QColor plain = user.canvasColorAt({410, 250});
        QImage photograph(200, 150, QImage::Format_ARGB32);
        Random random(1);
        for (int pixel = 0; pixel < 200 * 150; ++pixel)
            photograph.setPixel(pixel % 200, pixel / 200, qRgb(0, 100 + random.below(60), 0));
        const auto pasteAsBackdrop = [&] {
            QGuiApplication::clipboard()->setImage(photograph);
            user.expectDialog([](QDialog& dialog) {
                QTest::keyClick(dialog.findChild<QWidget*>("asBackdrop"), Qt::Key_Space);
                dialog.accept();
            });
            user.press("Ctrl+V");
            return user.document().pack().pictures.at(user.level().face.backdrop).url();
        };
        QVERIFY(pasteAsBackdrop().starts_with("data:image/jpeg"));
        QVERIFY(user.canvasColorAt({410, 250}).green() > plain.green() + 15);
        photograph.setPixel(0, 0, qRgba(0, 0, 0, 0));
        QVERIFY(pasteAsBackdrop().starts_with("data:image/png"));
        QCOMPARE(user.document().pack().pictures.size(), 1U);
        user.press("Ctrl+Z");
        user.press("Ctrl+Z");
        QVERIFY(user.document().pack().pictures.empty());
        QCOMPARE(user.canvasColorAt({410, 250}), plain);
    }

    void themesAndRunRulesAreSetInProperties()
    {
        EditorDriver user;
        user.choose("pack.theme", "Neon");
        user.choose("theme", "Night");
        user.fill("pack.lives", "5");
        user.fill("pack.extraLifeEvery", "2000");
        const Pack& pack = user.document().pack();
        QVERIFY(pack.face.theme == Theme::Neon && user.level().face.theme == Theme::Night);
        QVERIFY(pack.runLives == 5 && pack.extraLifeEvery == 2'000);
    }

    void aSoftWallIsIndestructible()
    {
        EditorDriver user;
        for (const auto& [box, isWall] : {std::pair{"soft", true}, {"indestructible", false}}) {
            user.expectDialog([name = box](QDialog& dialog) {
                QTest::keyClick(dialog.findChild<QCheckBox*>(name), Qt::Key_Space);
                dialog.accept();
            });
            user.window().actions().find("editKind")->trigger();
            QCOMPARE(user.document().pack().kinds[0].soft, isWall);
            QCOMPARE(user.document().pack().kinds[0].indestructible, isWall);
        }
    }

    void aLevelFromAnotherPackBringsItsItemsAndArt()
    {
        const Document source(samplePlot());
        Pack pack = packOf(rectLevel());
        pack.items["huge"] = {Item::Life};
        Document document(pack);
        for (int times = 0; times < 2; ++times)
            document.perform("Paste", [&] {
                insertLevels(document, 1,
                             adoptLevels(document, levelsFromData(*levelsAsData(source, {0}))));
            });
        QCOMPARE(document.level().blocks[0].drop, "huge 2");
        QVERIFY(document.level().dropWeights.contains("huge 2"));
        QVERIFY(document.pack().items ==
                (OwnItems{{"huge", {Item::Life}}, {"huge 2", source.pack().items.at("huge")}}));
        QVERIFY(document.pack().pictures == source.pack().pictures);
        QVERIFY(document.level().face == source.level().face);

        // By chance it gives its pack's own "slow".
        Pack lucky = samplePlot();
        lucky.levels[0].dropWeights.clear();
        lucky.levels[0].dropChance = 0.5;
        document.perform("Paste", [&] {
            addLevel(document, adoptLevel(document, withOnlyWhatItUses(lucky), 0));
        });
        QCOMPARE(document.level().dropWeights.size(), itemTable.size());
        QVERIFY(document.level().dropWeights.contains("slow 2") &&
                !document.pack().items.contains("slow"));
    }
};

RINGBRICK_SUITE(ItemsAndArtTest, QApplication)
#include "items_and_art_test.moc"
