#include "editor/lab/collision_lab.h"
#include "editor/manual/manual_window.h"
#include "editor/panels/item_dialog.h"
#include "editor/panels/kind_dialog.h"
#include "editor/window/playtest.h"
#include "engine/formats/pack_files.h"
#include "engine/player/game_view.h"
#include "engine/ui/latin_keys.h"
#include "engine/ui/screen_fit.h"
#include "tests/support/editor_driver.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QProcess>
#include <QScreen>
#include <QStandardPaths>

using namespace ringbrick;
using namespace ringbrick::test;

/// Other people's keyboards and screens. The keys go through the X server, by their place.
class DesksTest : public QObject {
    Q_OBJECT

    // As X numbers the keys of a US keyboard.
    enum Place { Two = 11, Zero = 19, P = 33, Control = 37, A = 38, S = 39, B = 56 };

    static void useLayout(const QString& layouts)
    {
        QCOMPARE(QProcess::execute("setxkbmap", {layouts}), 0);
        QTest::qWait(100);
    }

    static void send(const char* motion, std::initializer_list<Place> places)
    {
        QStringList keys;
        for (const Place place : places)
            keys.append(QString::number(place));
        QCOMPARE(QProcess::execute("xdotool", {motion, keys.join(u'+')}), 0);
    }

    static QSize visibleSizeOf(const QWidget& window)
    {
        return window.size().boundedTo(window.screen()->availableSize());
    }

private slots:
    void initTestCase()
    {
        // On a desktop it would change the developer's keyboard.
        if (!qEnvironmentVariableIsSet("RINGBRICK_OWN_DISPLAY") ||
            QStandardPaths::findExecutable("xdotool").isEmpty())
            QSKIP("It needs Xvfb and xdotool");
        installLatinKeys();
    }

    void azertyNeedsNoShiftForDigits()
    {
        EditorDriver user;
        useLayout("fr");
        send("key", {Two});
        QTRY_COMPARE(user.window().tools().context().kindIndex(), 1);
        const Viewport fitted = user.window().canvas().viewport();
        user.press("Ctrl++");
        QVERIFY(user.window().canvas().viewport() != fitted);
        send("key", {Control, Zero});
        QTRY_VERIFY(user.window().canvas().viewport() == fitted);
    }

    void aRussianLayoutHasTheLetterKeys_data()
    {
        QTest::addColumn<QString>("layouts");
        QTest::newRow("alone") << "ru";
        QTest::newRow("before US") << "ru,us";
    }
    void aRussianLayoutHasTheLetterKeys()
    {
        QFETCH(QString, layouts);
        EditorDriver user;
        savePack(samplePack(), user.path("a.bricks"));
        QVERIFY(user.window().file().open(user.path("a.bricks")));
        useLayout(layouts);
        send("key", {B});
        QTRY_COMPARE(QString(user.window().tools().tool().id), "brush");

        user.click(*user.window().findChild<QLineEdit*>("name"));
        send("key", {Control, A});
        send("key", {P});
        QTRY_COMPARE(user.level().name, "з");
        send("key", {Control, S});
        QTRY_VERIFY(!user.document().isModified());

        user.press("F5");
        send("keydown", {A});
        QTRY_VERIFY(user.gameView().game()->paddle().position() < 300);
        send("keyup", {A});
        send("key", {P});
        QTRY_VERIFY(user.gameView().isPaused());
    }

    /// Run at a scale of 2 on a screen of 1280 × 720.
    void windowsFitASmallScreen()
    {
        const FreshHome home;
        MainWindow window;
        showAndFocus(window);
        QCOMPARE(window.screen()->availableSize(), QSize(640, 360));
        QCOMPARE(visibleSizeOf(window), window.size());
        window.playtest().start();
        QCoreApplication::processEvents();
        QCOMPARE(visibleSizeOf(window), window.size());
        fitDialogsToScreen();
        KindDialog kind({"red"}, {}, {}, &window);
        ItemDialog item("huge", {Item::Wide}, {}, &window);
        QFileDialog files(&window);
        for (QDialog* dialog : std::initializer_list<QDialog*>{&kind, &item, &files}) {
            showAndFocus(*dialog);
            QCOMPARE(visibleSizeOf(*dialog), dialog->size());
            dialog->hide();
        }
        CollisionLab lab;
        showAndFocus(lab);
        QCOMPARE(visibleSizeOf(lab), lab.size());
        ManualWindow::showFor(window, "editing.md");
        const auto* manual = window.findChild<ManualWindow*>();
        QCOMPARE(visibleSizeOf(*manual), manual->size());
    }
};

RINGBRICK_SUITE(DesksTest, QApplication)
#include "desks_test.moc"
