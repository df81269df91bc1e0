#include "editor/document/level_mosaic.h"
#include "engine/formats/file_io.h"
#include "engine/level/lattice.h"
#include "tests/support/check.h"
#include "tests/support/converting.h"
#include "tests/support/editor_driver.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"

#include "editor/window/progress.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QListWidget>
#include <QMimeData>
#include <QPainter>
#include <QSpinBox>
#include <QThread>

using namespace ringbrick;
using namespace ringbrick::test;

class ImportingTest : public QObject {
    Q_OBJECT

private slots:
    void anImportIsSavedUnderAnotherName()
    {
        EditorDriver user;
        const QString source = user.path("grid.bricks");
        writeFile(source, "<b>Title</b>\n12\n21\n");
        user.expectFileDialog(source);
        user.expectDialog([](QDialog& dialog) { dialog.accept(); });
        user.press("Ctrl+O");
        QVERIFY(user.level().brickCount() == 4);
        QVERIFY(user.document().path().isEmpty());
        user.expectFileDialog(source);
        user.expectMessage(QMessageBox::Yes);
        user.expectMessage();
        user.press("Ctrl+S");
        CHECK_CONTAINS(user.lastMessage(), "imported from");
        QCOMPARE(contentOf(source), "<b>Title</b>\n12\n21\n");
        user.expectFileDialog(user.path("mine"));
        user.press("Ctrl+S");
        QCOMPARE(loadPack(user.path("mine.bricks")).pack, user.document().pack());
        QVERIFY(user.dialogsAsExpected());
    }

    void aPastedPictureOrGridLandsOnTheLevelsGrid()
    {
        EditorDriver user;
        Level level = rectLevel();
        level.gridGap = 4;
        level.gridStagger = 0.5;
        level.gridOffsetY = 3;
        user.document().reset(packOf(level));
        const Lattice grid(level);
        const auto isOnGrid = [&](const Block& block) {
            const Vec2 index = grid.indexOf(block.center());
            Block cell = grid.blockAt(index.x, index.y);
            cell.kind = block.kind;
            return cell == block;
        };
        QImage picture(300, 150, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QPainter(&picture).fillRect(150, 0, 150, 150, Qt::blue);
        QGuiApplication::clipboard()->setImage(picture);
        user.expectDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("mosaicSize")->setValue(8);
            dialog.accept();
        });
        user.press("Ctrl+V");
        // Twice as wide as tall, in cells of 50 by 20.
        QCOMPARE(user.document().selection().size(), 8 * 10);
        QVERIFY(std::ranges::all_of(user.level().blocks, isOnGrid));
        QCOMPARE(user.level().blocks.front().kind, "#ff0000");
        QCOMPARE(user.level().blocks.back().kind, "#0000ff");
        user.press("Ctrl+Z");
        QCOMPARE(user.document().pack(), packOf(level));

        // A spreadsheet offers a picture of its cells too.
        auto* cells = new QMimeData;
        cells->setText("red\tred\nred\tred\n");
        cells->setImageData(picture);
        QGuiApplication::clipboard()->setMimeData(cells);
        user.press("Ctrl+Shift+V");
        QCOMPARE(user.level().brickCount(), 4);
        QVERIFY(std::ranges::all_of(user.level().blocks, isOnGrid));
        QVERIFY(user.dialogsAsExpected());
    }

    void aMosaicOfAnySizeStaysInTheArena()
    {
        for (const Level& level : {rectLevel(), roundLevel()}) {
            for (const QSize size :
                 {QSize(1, 1), {11, 8}, {32, 32}, {900, 3}, {40, 700}, {640, 480}}) {
                QImage picture(size, QImage::Format_RGB32);
                picture.fill(Qt::green);
                for (const Mosaic mosaic : {Mosaic{}, {false, 1}, {false, 160}, {true, 5}}) {
                    const Level made = mosaicFor(level, picture, mosaic).levels[0];
                    QVERIFY(made.brickCount() > 0 || mosaic.ofRings);
                    for (const Block& block : made.blocks)
                        QVERIFY(level.arena.contains(block.center()));
                    for (const Ring& ring : made.rings)
                        QVERIFY(level.arena.contains(ring.shape(level.arena).center, ring.outer));
                }
            }
        }
    }

    void aPictureToTraceFollowsItsLevelAndIsNotSaved()
    {
        EditorDriver user;
        Pack pack = packOf(rectLevel());
        pack.levels[0].blocks = {{400, 280, 50, 20, "red"}};
        pack.levels.push_back(pack.levels[0]);
        user.document().reset(pack);
        const auto isTraced = [&](Vec2 point) { return user.canvasColorAt(point).green() > 90; };
        const auto addPicture = [&] { user.window().actions().find("addPicture")->trigger(); };
        writeFile(user.path("torn.png"), "\x89PNG\r\n");
        user.expectFileDialog(user.path("torn.png"));
        user.expectMessage();
        addPicture();
        CHECK_CONTAINS(user.lastMessage(), "torn.png: the picture is damaged");

        QImage picture(60, 60, QImage::Format_RGB32);
        picture.fill(Qt::green);
        QVERIFY(picture.save(user.path("green.png")));
        user.expectFileDialog(user.path("green.png"));
        user.expectDialog([](QDialog& dialog) {
            QTest::keyClick(dialog.findChild<QWidget*>("asTracing"), Qt::Key_Space);
            dialog.accept();
        });
        addPicture();
        QVERIFY(isTraced({125, 30}) && !isTraced({75, 30}) && !isTraced({425, 290}));
        QVERIFY(!user.document().isModified());
        user.fill("tracing.size", "50");
        user.fill("tracing.x", "-25%");
        QVERIFY(isTraced({75, 310}) && !isTraced({125, 30}));
        const int faint = user.canvasColorAt({75, 310}).green();
        QTest::keyClick(user.window().findChild<QWidget*>("tracing.opacity"), Qt::Key_PageUp);
        QVERIFY(user.canvasColorAt({75, 310}).green() > faint + 15);

        user.press("Ctrl+Shift+PgDown");
        QVERIFY(isTraced({75, 310}));
        user.press("PgUp");
        QVERIFY(!isTraced({75, 310}) && !user.field("tracing.x")->isVisible());
        user.press("PgDown");
        user.clickButton("deleteLevel");
        QVERIFY(!isTraced({75, 310}));
        user.press("Ctrl+Z");
        user.press("Ctrl+Z");
        QVERIFY(user.document().levelIndex() == 0 && isTraced({75, 310}));
        user.click(*user.window().findChild<QWidget*>("tracing.remove"));
        QVERIFY(!isTraced({75, 310}));
        QVERIFY(user.dialogsAsExpected());
    }

    void layersAndMosaicsAreChosenInAPreview()
    {
        EditorDriver user;
        writeFile(
            user.path("map"),
            "<map width='9' height='9' tilewidth='32' tileheight='32'><objectgroup "
            "name='bricks'><object width='9' height='9'/></objectgroup>"
            "<objectgroup name='extra'><object x='20' width='9' height='9'/></objectgroup></map>");
        user.expectDialog([](QDialog& dialog) {
            dialog.findChild<QListWidget*>()->item(1)->setCheckState(Qt::Checked);
            dialog.accept();
        });
        QVERIFY(user.window().file().open(user.path("map")));
        QCOMPARE(described(user.level()), "bricks 0,0 9x9; extra 20,0 9x9");

        QImage picture(100, 50, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(user.path("flag.png")));
        user.expectDialog([](QDialog& dialog) { dialog.reject(); });
        QVERIFY(!user.window().file().open(user.path("flag.png")));
        QVERIFY(user.level().brickCount() == 2);
        user.expectDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("mosaicSize")->setValue(6);
            dialog.accept();
        });
        QVERIFY(user.window().file().open(user.path("flag.png")));
        QCOMPARE(user.level().brickCount(), 18);
    }

    void aLossyExportAsksFirst()
    {
        EditorDriver user;
        user.document().setLevelIndex(2);
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Yes}) {
            user.expectFileDialog(user.path("out.csv"));
            user.expectMessage(answer);
            user.press("Ctrl+Shift+E");
            CHECK_CONTAINS(user.lastMessage(), "a grid has no rings");
            QCOMPARE(QFile::exists(user.path("out.csv")), answer == QMessageBox::Yes);
        }
        QVERIFY(user.dialogsAsExpected());
    }

    void spreadsheetCellsArePasted()
    {
        EditorDriver user;
        user.document().reset(packOf(rectLevel()));
        QGuiApplication::clipboard()->setText("steel\t\tX\r\n\tsteel\t\r\n");
        user.hover({275, 120});
        user.press("Ctrl+V");
        QCOMPARE(described(user.level()),
                 "steel 200,100 50x20; X 300,100 50x20; steel 250,120 50x20");
        QCOMPARE(user.document().pack().kinds.size(), testKinds().size() + 1);
    }

    void aLongConversionCanBeCancelled()
    {
        EditorDriver user;
        user.cancelNextProgress();
        const auto endless = [](Conversion& conversion) {
            for (;; QThread::msleep(1))
                conversion.step(1, 2);
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, runWithProgress(user.window(), "Working", endless));
    }
};

RINGBRICK_SUITE(ImportingTest, QApplication)
#include "importing_test.moc"
