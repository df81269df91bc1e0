#include "engine/formats/file_io.h"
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
        user.expectMessage();
        user.press("Ctrl+O");
        CHECK_CONTAINS(user.lastMessage(), "taken as its title");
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
