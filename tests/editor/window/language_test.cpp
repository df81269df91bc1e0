#include "engine/formats/file_io.h"
#include "engine/ui/language.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QInputMethodEvent>
#include <QLabel>
#include <QRegularExpression>
#include <QScopeGuard>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

void chooseLanguage(EditorDriver& user, const QString& code)
{
    user.expectMessage();
    user.window().findChild<QAction*>("language." + code)->trigger();
    applyLanguage();
    user.restart();
}

/// The window's texts that have an English word and no Japanese.
QStringList englishIn(const QWidget& window)
{
    static const QRegularExpression english(
        R"(^[^\p{Han}\p{Hiragana}\p{Katakana}]*\b[A-Za-z][a-z]{2}[^\p{Han}\p{Hiragana}\p{Katakana}]*$)");
    QStringList texts;
    for (const QObject* object : window.findChildren<QObject*>()) {
        for (const char* property :
             {"text", "toolTip", "placeholderText", "accessibleName", "windowTitle"}) {
            const bool isUsers =
                object->inherits("QLineEdit") && property == std::string_view("text");
            if (const QString text = object->property(property).toString();
                !isUsers && text.contains(english))
                texts.append(text);
        }
    }
    texts.removeAll("English");
    return texts;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void theSettingTranslatesTheWholeWindow()
    {
        EditorDriver user;
        QVERIFY(englishIn(user.window()).size() > 200);
        CHECK_CONTAINS(user.window().findChild<QLabel*>("brickCount")->text(), " bricks");
        chooseLanguage(user, "ja");
        CHECK_CONTAINS(user.lastMessage(), "次回の起動");
        CHECK_CONTAINS(user.window().findChild<QAction*>("language.ja")->text(), "機械翻訳");
        QCOMPARE(englishIn(user.window()), QStringList());
        QCOMPARE(user.window().actions().find("save")->toolTip(), "保存 (Ctrl+S)");

        writeFile(user.path("壊れた.bricks"), "{\"format\": \"ringbrick\", \"version\": 1}");
        user.expectMessage();
        QVERIFY(!user.window().file().open(user.path("壊れた.bricks")));
        CHECK_CONTAINS(user.lastMessage(),
                       "壊れた.bricks: 最上位: 必須のキー \"levels\" がありません");

        chooseLanguage(user, {});
        QCOMPARE(user.window().actions().find("save")->toolTip(), "Save (Ctrl+S)");
        QVERIFY(user.dialogsAsExpected());
    }

    void aJapaneseNameIsSavedAndShownInPlay()
    {
        EditorDriver user;
        auto* name = user.window().findChild<QWidget*>("name");
        user.click(*name);
        user.press("Ctrl+A");
        QInputMethodEvent typed;
        typed.setCommitString("最初の面");
        QCoreApplication::sendEvent(name, &typed);
        user.press("Return");
        user.expectFileDialog(user.path("作品.bricks"));
        user.press("Ctrl+S");
        CHECK_CONTAINS(QString::fromStdString(contentOf(user.path("作品.bricks"))),
                       "\"name\": \"最初の面\"");
        user.press("F5");
        QCOMPARE(user.window().findChild<QLabel*>("hudName")->text(), "最初の面");
    }

    void itemsAreShownInJapaneseAndStoredInEnglish()
    {
        EditorDriver user;
        chooseLanguage(user, "ja");
        user.press("Ctrl+A");
        auto* box = user.window().findChild<QComboBox*>("drop");
        for (int row = 1; row < box->count(); ++row)
            QVERIFY2(box->itemText(row).at(0).unicode() > 0x3000, qPrintable(box->itemText(row)));
        user.fill("drop", "Laser");
        QCOMPARE(user.level().blocks[0].drop, "laser");
        QCOMPARE(box->currentText(), "レーザー");
        user.click(*box);
        user.press("Ctrl+A");
        QInputMethodEvent typed;
        typed.setCommitString("爆弾");
        QCoreApplication::sendEvent(box, &typed);
        user.press("Return");
        QCOMPARE(user.level().blocks[0].drop, "bomb");
        user.fill("drop", "bomb 2");
        QCOMPARE(user.level().blocks[0].drop, "bomb 2");
        chooseLanguage(user, {});
    }

    void numberFieldsTakeTheUsersDecimalMark()
    {
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::system()); });
        QLocale::setDefault(QLocale(QLocale::German));
        EditorDriver user;
        user.fill("ball.radius", "7,25");
        QCOMPARE(user.level().ballRadius(), 7.25);
        QCOMPARE(user.field("ball.radius")->text(), "7,25 u");
        user.fill("ball.speed", "1.250,5");
        QCOMPARE(user.level().ballSpeed(), 1'250.5);
        user.expectFileDialog(user.path("a.bricks"));
        user.press("Ctrl+S");
        CHECK_CONTAINS(QString::fromStdString(contentOf(user.path("a.bricks"))),
                       "\"radius\": 7.25, \"speed\": 1250.5");
    }
};

RINGBRICK_SUITE(LanguageTest, QApplication)
#include "language_test.moc"
