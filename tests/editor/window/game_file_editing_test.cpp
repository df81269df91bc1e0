#include "editor/document/pack_edits.h"
#include "engine/formats/file_io.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/files.h"
#include "tests/support/game_files.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

void clickInLegend(const QDialog& dialog, const QString& value, const QString& role)
{
    const auto* legend = dialog.findChild<QTableWidget*>("importLegend");
    const int row = legend->findItems(value, Qt::MatchExactly).at(0)->row();
    for (int column = 0; column < legend->columnCount(); ++column) {
        if (legend->horizontalHeaderItem(column)->text() == role)
            QTest::mouseClick(legend->viewport(), Qt::LeftButton, {},
                              legend->visualItemRect(legend->item(row, column)).center());
    }
}

QString reportIn(const QDialog& dialog)
{
    return dialog.findChild<QPlainTextEdit*>("importReport")->toPlainText();
}

void eraseBrickAt(EditorDriver& user, Vec2 point)
{
    user.click(point);
    user.press("Del");
}

} // namespace

/// From a game's own file into the editor, and back.
class GameFileEditingTest : public QObject {
    Q_OBJECT

private slots:
    void theLegendsChoicesAreAClick()
    {
        EditorDriver user;
        writeFile(user.path("level.txt"), "xaax\nx9ax\n");
        QString report;
        user.expectDialog([&](QDialog& dialog) {
            report = reportIn(dialog);
            clickInLegend(dialog, "x", "Empty");
            clickInLegend(dialog, "9", "Solid");
            dialog.accept();
        });
        QVERIFY(user.window().file().open(user.path("level.txt")));
        CHECK_CONTAINS(report, "1 level of 4 × 2 cells");
        QVERIFY2(!report.contains("--"), qPrintable(report));
        QCOMPARE(cellsOf(user.document().pack()), ".aa/.ba");
        QVERIFY(user.document().pack().kinds[1].indestructible);
        QVERIFY(user.dialogsAsExpected());
    }

    void aClickAddsToAPicturesBackground()
    {
        EditorDriver user;
        QImage art(6, 5, QImage::Format_RGB32);
        art.fill(Qt::white);
        art.setPixelColor(1, 1, Qt::red);
        art.setPixelColor(3, 2, Qt::blue);
        QVERIFY(art.save(user.path("art.png")));
        user.expectDialog([](QDialog& dialog) {
            clickInLegend(dialog, "#ff0000", "Empty");
            dialog.accept();
        });
        QVERIFY(user.window().file().open(user.path("art.png")));
        QCOMPARE(user.level().brickCount(), 1);
    }

    void aDoubtIsSettledInThePreview()
    {
        EditorDriver user;
        writeFile(user.path("level.js"), "const level = [1, 0, 1, 0, 2, 0];");
        QString report;
        bool couldImport = true;
        user.expectDialog([&](QDialog& dialog) {
            report = reportIn(dialog);
            couldImport =
                dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled();
            dialog.findChild<QSpinBox*>("importColumns")->setValue(3);
            dialog.accept();
        });
        QVERIFY(user.window().file().open(user.path("level.js")));
        CHECK_CONTAINS(report, "Cells per row");
        QVERIFY(!couldImport);
        QCOMPARE(cellsOf(user.document().pack()), "a.a/.b");
    }

    void exportAgainWritesBackAndAsksOnlyAtFirst()
    {
        EditorDriver user;
        const QString source = user.path("levels.py");
        writeFile(source, "# mine\r\nlevel = [\r\n  'xaaa',  \r\n  'aaax',\r\n]\r\n");
        user.expectDialog([](QDialog& dialog) {
            clickInLegend(dialog, "x", "Empty");
            dialog.accept();
        });
        QVERIFY(user.window().file().open(source));
        eraseBrickAt(user, {75, 10});
        user.expectMessage(QMessageBox::Cancel);
        user.press("Ctrl+E");
        QVERIFY(readFile(source).contains("xaaa"));
        user.expectMessage(QMessageBox::Yes);
        user.press("Ctrl+E");
        CHECK_CONTAINS(user.lastMessage(), "Write the levels into levels.py?");
        eraseBrickAt(user, {25, 30});
        user.press("Ctrl+E");
        QCOMPARE(readFile(source), "# mine\r\nlevel = [\r\n  'xxaa',  \r\n  'xaax',\r\n]\r\n");

        writeFile(source, readFile(source) + "speed = 3\r\n");
        user.press("Ctrl+Z");
        user.expectMessage(QMessageBox::Yes);
        user.press("Ctrl+E");
        CHECK_CONTAINS(user.lastMessage(), "Another program has changed");
        QVERIFY(readFile(source).endsWith("'aaax',\r\n]\r\nspeed = 3\r\n"));
        QCOMPARE(newLevel(ArenaShape::Rect, user.document()).arena.width, 200);
        QVERIFY(user.dialogsAsExpected());
    }

    void anyPackGoesIntoAGamesFileOnceItsLossesAreAgreedTo()
    {
        EditorDriver user;
        const QString game = user.path("level.txt");
        writeFile(game, "1.1\n111\n");
        Pack pack = loadPack(game).pack;
        pack.levels[0].blocks[0].y = 3;
        pack.levels[0].blocks.pop_back();
        user.document().reset(pack);
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Yes}) {
            user.expectFileDialog(game);
            user.expectMessage(QMessageBox::Yes);
            user.expectMessage(answer);
            user.window().actions().find("exportIntoGame")->trigger();
            CHECK_CONTAINS(user.lastMessage(), "off the grid");
            QCOMPARE(readFile(game), answer == QMessageBox::Yes ? "1.1\n11.\n" : "1.1\n111\n");
        }
        QVERIFY(user.dialogsAsExpected());
    }
};

RINGBRICK_SUITE(GameFileEditingTest, QApplication)
#include "game_file_editing_test.moc"
