#include "editor/panels/arithmetic.h"
#include "editor/panels/color_button.h"
#include "editor/panels/icons.h"
#include "editor/panels/levels_panel.h"
#include "engine/formats/file_io.h"
#include "engine/formats/pack_files.h"
#include "engine/json/json_writer.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QAccessible>
#include <QApplication>
#include <QCheckBox>
#include <QDockWidget>
#include <QJsonDocument>
#include <QJsonValue>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QTableWidget>
#include <QUndoView>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

void typeProperty(QDialog& dialog, int row, const QString& name, const QString& value)
{
    auto* table = dialog.findChild<QTableWidget*>();
    for (const auto& [column, text] : {std::pair{0, name}, {1, value}}) {
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualItemRect(table->item(row, column)).center());
        for (const QChar letter : text)
            QTest::keyClicks(QApplication::focusWidget(), letter);
    }
}

} // namespace

class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void aMenusAccessKeysAreNotThePlaytests()
    {
        EditorDriver user;
        for (const char* before : {"Ctrl+L", "F5"}) {
            user.press(before);
            user.expectFileDialog(user.path(before + QString(".bricks")));
            user.press("Alt+F");
            user.press(before[0] == 'F' ? "A" : "S");
            QVERIFY(QFile::exists(user.path(before + QString(".bricks"))));
        }
        user.press("Alt+F");
        user.press("S");
        QVERIFY(!QApplication::activePopupWidget());
        QVERIFY(!user.window().findChild<QAction*>("slowMotion")->isChecked());
    }

    void veryManyPropertiesDoNotHoldUpTheWindow()
    {
        EditorDriver user;
        Pack pack = user.document().pack();
        for (int index = 0; index < 200'000; ++index)
            pack.levels[0].properties[std::to_string(index)] = true;
        user.document().reset(pack);
        CHECK_CONTAINS(user.window().findChild<QWidget*>("properties")->property("text").toString(),
                       "200");
    }

    void theCommandPaletteFindsAndRuns()
    {
        EditorDriver user;
        user.expectDialog([](QDialog& palette) {
            auto* query = palette.findChild<QLineEdit*>();
            QTest::keyClicks(query, "templ R");
            QTest::keyClick(query, Qt::Key_Down);
            QTest::keyClick(query, Qt::Key_Down);
            QTest::keyClick(query, Qt::Key_Return);
        });
        user.press("Ctrl+Shift+P");
        QCOMPARE(user.level().name, "Round rings");
        QCOMPARE(user.level().brickCount(), 54);
        QCOMPARE(user.document().pack().kinds.size(), 8U);
    }

    void theContextMenuActsOnWhatIsUnderThePointer()
    {
        EditorDriver user;
        user.click({125, 90}, {}, Qt::RightButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(user.window().actions().find("delete")).center());
        QCOMPARE(user.level().brickCount(), 67);
        QCOMPARE(user.level().blocks[0].x, 150);
    }

    void theHistoryDockMovesThroughSteps()
    {
        EditorDriver user;
        for (const char* key : {"Ctrl+A", "Right", "X", "Del"})
            user.press(key);
        user.window().findChild<QDockWidget*>("historyDock")->raise();
        auto* view = user.window().findChild<QUndoView*>();
        QCOMPARE(view->model()->index(2, 0).data(), "Flip Left-Right");
        user.click(*view->viewport(), view->visualRect(view->model()->index(0, 0)).center());
        QVERIFY(user.document().pack() == samplePack());
        QVERIFY(!user.window().isWindowModified());
    }

    void levelsAreRenamedAndReorderedInTheList()
    {
        EditorDriver user;
        user.press("F2");
        user.window().levels().updateWinMark(0);
        user.type("Fir");
        QCOMPARE(user.level().name, "Fir");
        QTest::qWait(300); // The thumbnail is drawn again meanwhile.
        user.type("st");
        user.press("Return");
        QTRY_COMPARE(user.level().name, "First");
        QVERIFY(user.window().canvas().hasFocus());
        // What the view calls when a row is dropped under the last.
        QAbstractItemModel& rows = *user.window().levels().list().model();
        const std::unique_ptr<QMimeData> dragged(rows.mimeData({rows.index(0, 0)}));
        rows.dropMimeData(dragged.get(), Qt::MoveAction, 3, 0, {});
        QTRY_COMPARE(user.document().pack().levels[2].name, "First");
        user.press("Ctrl+Z");
        user.press("Ctrl+Z");
        QVERIFY(user.document().pack() == samplePack());
    }

    void thumbnailsFollowEdits()
    {
        EditorDriver user;
        const auto redInThumbnail = [&] {
            const QIcon icon = user.window()
                                   .levels()
                                   .list()
                                   .currentIndex()
                                   .data(Qt::DecorationRole)
                                   .value<QIcon>();
            return icon.pixmap(QSize(72, 54), 1).toImage().pixelColor(36, 30).red();
        };
        QTRY_VERIFY(redInThumbnail() > 20 && redInThumbnail() < 60);
        user.press("F");
        user.click({400, 400});
        QTRY_VERIFY(redInThumbnail() > 120);
    }

    void customPropertiesAndBehavioursAreEdited()
    {
        EditorDriver user;
        const Properties expected = {{"boss", true}, {"code", "12"}, {"layer", 2.5}};
        const auto typeAll = [](QDialog& dialog) {
            typeProperty(dialog, 0, "boss", "true");
            typeProperty(dialog, 1, "code", "\"12\"");
            typeProperty(dialog, 2, "layer", "2.5");
            for (QCheckBox* behaviour : dialog.findChildren<QCheckBox*>())
                behaviour->click();
            dialog.accept();
        };
        user.press("PgDown");
        user.press("PgDown");
        for (const QString owner : {"", "pack.", "block.", "ring."}) {
            if (owner == "block.")
                user.press("Ctrl+A");
            user.expectDialog(typeAll);
            user.window().findChild<QPushButton*>(owner + "properties")->click();
            user.hover({});
        }
        user.expectDialog(typeAll);
        user.clickButton("editKind");
        const Pack& pack = user.document().pack();
        for (const Properties& properties :
             {pack.properties, user.level().properties, user.level().blocks[7].properties,
              user.level().rings[1].properties, pack.kinds[0].properties})
            QVERIFY2(properties == expected,
                     JsonWriter::object().properties(properties).oneLine().c_str());
        QVERIFY(pack.kinds[0].explosive);
        QVERIFY(pack.kinds[0].hidden);
        QVERIFY(pack.kinds[0].indestructible);
    }

    void numberFieldsTakeUnitsAndSums()
    {
        EditorDriver user;
        for (const auto& [typed, value] : {std::pair{"800/13", 61.538461538},
                                           {"2 + 3*4 u", 14},
                                           {"(2u + 3u) * -(1-5)", 20},
                                           {"1,200/1.2e1", 100},
                                           {"3x7", 21}}) {
            user.fill("ball.speed", QString(typed).replace("u", "u/s"));
            QCOMPARE(user.level().ballSpeed(), value);
        }
        const int steps = user.document().history().count();
        for (const char* typed : {"800/", "(40", "40)", "5/(1/0)", "4 s", "4(2)", "15%", "1.2.3"}) {
            user.fill("ball.speed", typed);
            QCOMPARE(user.level().ballSpeed(), 21);
            QCOMPARE(user.field("ball.speed")->text(), "21 u/s");
        }
        QCOMPARE(user.document().history().count(), steps);
        for (const char* typed : {"15%", "15", "30 % / 2"}) {
            user.fill("dropChance", "0");
            user.fill("dropChance", typed);
            QCOMPARE(user.level().dropChance, 0.15);
            QCOMPARE(user.field("dropChance")->text(), "15%");
        }
        QCOMPARE(valueOfSum("（８００ー２０）÷１３％", {"%"}, QLocale::c()), 60);
        QCOMPARE(valueOfSum("1.000,5+0,5", {}, QLocale(QLocale::German)), 1'001);
        QCOMPARE(valueOfSum("2×3 ×", {" ×"}, QLocale::c()), 6);
        QVERIFY(!valueOfSum(QString(30'000, u'('), {}, QLocale::c()));
    }

    void theDropTableTakesPercentagesAndNoHalfTypedSum()
    {
        EditorDriver user;
        user.expectDialog([](QDialog& dialog) {
            for (const auto& [item, typed] :
                 {std::pair{"laser", "15%"}, {"wide", "80-6"}, {"life", "9*"}}) {
                auto* box = dialog.findChild<QAbstractSpinBox*>(item);
                box->selectAll();
                QTest::keyClicks(box, typed);
            }
            QCOMPARE(dialog.findChild<QLabel*>("laser.share")->text(), "15.0%");
            dialog.accept();
        });
        user.window().findChild<QPushButton*>("drops")->click();
        QCOMPARE(user.level().dropWeights.at("laser"), 15);
        QCOMPARE(user.level().dropWeights.at("life"), 1);
    }

    void aSwatchShowsOnAWindowOfItsOwnColour()
    {
        EditorDriver user;
        for (const char* theme : {"theme.light", "theme.dark"}) {
            user.window().actions().find(theme)->trigger();
            const QColor base = QApplication::palette().color(QPalette::Base);
            ColorButton button({});
            button.showColor(fromQt(base));
            for (const QIcon& icon : {kindIcon({.color = fromQt(base)}), button.icon()}) {
                QImage row(kindIconSize, QImage::Format_RGB32);
                row.fill(base);
                QPainter painter(&row);
                icon.paint(&painter, row.rect());
                QVERIFY(std::abs(row.pixelColor(20, 0).lightness() - base.lightness()) > 80);
            }
        }
        user.window().actions().find("theme.system")->trigger();
    }

    void theDropTableIsEdited()
    {
        EditorDriver user;
        user.fill("dropChance", "20%");
        user.expectDialog([](QDialog& dialog) {
            QTest::keyClick(dialog.findChild<QAbstractSpinBox*>("laser"), Qt::Key_Up);
            QTest::keyClick(dialog.findChild<QAbstractSpinBox*>("narrow"), Qt::Key_Down);
            dialog.accept();
        });
        user.window().findChild<QPushButton*>("drops")->click();
        QCOMPARE(user.level().dropChance, 0.2);
        QVERIFY(user.level().dropWeights.size() == 12);
        QVERIFY(user.level().dropWeights.at("laser") == 2);
    }

    void theLastExportIsRepeatedButNotForAnotherLevel()
    {
        EditorDriver user;
        user.expectFileDialog(user.path("out.json"));
        user.press("Ctrl+E");
        user.fill("name", "Renamed");
        user.press("Ctrl+E");
        QCOMPARE(QJsonDocument::fromJson(readFile(user.path("out.json")))["name"], "Renamed");
        user.press("PgDown");
        user.expectDialog([](QDialog& dialog) { dialog.reject(); });
        user.press("Ctrl+E");
        QCOMPARE(QJsonDocument::fromJson(readFile(user.path("out.json")))["name"], "Renamed");
        QVERIFY(user.dialogsAsExpected());
    }

    void aDroppedFileOpens()
    {
        EditorDriver user;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(sourcePath("tests/data/every_key_v1.bricks"))});
        const QPoint point = user.window().rect().center();
        QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(user.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(user.window().windowHandle(), &drop);
        QTRY_COMPARE(user.level().name, "Gate");
    }

    void spaceAndADragPans()
    {
        EditorDriver user;
        const Viewport before = user.window().canvas().viewport();
        user.press("B");
        QTest::keyPress(user.window().windowHandle(), Qt::Key_Space);
        user.drag({400, 400}, {500, 400});
        QTest::keyRelease(user.window().windowHandle(), Qt::Key_Space);
        CHECK_NEAR(user.window().canvas().viewport().offset,
                   (before.offset + Vec2{100 * before.scale, 0}), 1.5);
        QVERIFY(!user.window().isWindowModified());
    }

    void layoutAndThemeAreRememberedAndReset()
    {
        EditorDriver user;
        const auto dock = [&] { return user.window().findChild<QDockWidget*>("levelsDock"); };
        const auto isDark = [&] {
            return user.window()
                       .grab()
                       .toImage()
                       .pixelColor(user.window().width() - 20, 8)
                       .lightness() < 100;
        };
        QVERIFY(!isDark());
        dock()->close();
        user.window().actions().find("theme.dark")->trigger();
        user.restart();
        QVERIFY(!dock()->isVisible());
        QVERIFY(isDark());
        user.window().actions().find("resetLayout")->trigger();
        user.window().actions().find("theme.system")->trigger();
        QVERIFY(dock()->isVisible());
        QTRY_VERIFY(!isDark());
    }

    void everyControlHasAnAccessibleNameAndEveryKeyOneUse()
    {
        EditorDriver user;
        int controls = 0;
        for (QWidget* widget : user.window().findChildren<QWidget*>()) {
            const bool isPart = qobject_cast<QLineEdit*>(widget) &&
                                !widget->parentWidget()->accessibleName().isEmpty();
            if (!widget->isVisible() || !(widget->focusPolicy() & Qt::TabFocus) || isPart ||
                qobject_cast<QTabBar*>(widget))
                continue;
            ++controls;
            QVERIFY2(
                !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                widget->metaObject()->className());
        }
        QVERIFY(controls > 25);
        for (const bool playing : {false, true}) {
            if (playing)
                user.press("F5");
            QSet<QKeySequence> used;
            for (const QAction* action : user.window().findChildren<QAction*>()) {
                // The player's own keys work only while it has the focus.
                if (playing ? !action->isEnabled()
                            : action->shortcutContext() != Qt::WindowShortcut)
                    continue;
                for (const QKeySequence& key : action->shortcuts()) {
                    QVERIFY2(!used.contains(key), qPrintable(key.toString()));
                    used.insert(key);
                }
            }
        }
    }
};

RINGBRICK_SUITE(DesktopTest, QApplication)
#include "desktop_test.moc"
