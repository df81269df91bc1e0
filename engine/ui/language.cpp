#include "engine/ui/language.h"

#include "engine/text/message.h"
#include "engine/ui/plain_message.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QMenu>
#include <QSettings>
#include <QTranslator>

namespace ringbrick {
namespace {

constexpr auto languageKey = "language";
constexpr auto context = "Language";

QString fileOf(const QString& code)
{
    return ":/translations/ringbrick_" + code;
}

QStringList languageCodes()
{
    QStringList codes;
    for (const QFileInfo& file : QDir(":/translations").entryInfoList())
        codes.append(file.baseName().section(u'_', 1));
    return codes;
}

/// Empty to follow the system.
QString chosenCode()
{
    const QString code = QSettings().value(languageKey).toString();
    return languageCodes().contains(code) ? code : QString();
}

QString codeInEffect()
{
    for (const QString& wanted : QStringList{chosenCode()} + QLocale::system().uiLanguages()) {
        if (QString code = wanted.section(u'-', 0, 0); languageCodes().contains(code))
            return code;
    }
    return "en";
}

/// In that language, whichever is in use.
QString textIn(const QString& code, const char* english)
{
    QTranslator translator;
    const QString text =
        translator.load(fileOf(code)) ? translator.translate(context, english) : QString();
    return text.isEmpty() ? english : text;
}

void choose(const QString& code)
{
    if (code == chosenCode())
        return;
    QSettings().setValue(languageKey, code);
    PlainMessage(
        QApplication::activeWindow(), QMessageBox::Information,
        textIn(codeInEffect(), QT_TRANSLATE_NOOP("Language", "The language is set.")),
        textIn(codeInEffect(),
               QT_TRANSLATE_NOOP("Language", "It applies from the next start of Ringbrick.")))
        .exec();
}

} // namespace

void applyLanguage()
{
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString code = codeInEffect();
    for (const QString& file :
         {QString(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code),
          fileOf(code)}) {
        if (auto* translator = new QTranslator(qApp); translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
    Message::setTranslator([](const char* english) {
        return QCoreApplication::translate("Message", english).toStdString();
    });
}

void addLanguageMenu(QMenu& parent)
{
    QMenu* menu = parent.addMenu(QCoreApplication::translate("Language", "Lan&guage"));
    auto* choices = new QActionGroup(menu);
    for (const QString& code : QStringList{QString()} + languageCodes()) {
        //: The name of this language, in itself.
        const char* ownName = QT_TRANSLATE_NOOP("Language", "English");
        QAction* choice =
            menu->addAction(code.isEmpty() ? QCoreApplication::translate("Language", "&System")
                                           : textIn(code, ownName),
                            menu, [code] { choose(code); });
        choice->setObjectName("language." + code);
        choice->setCheckable(true);
        choice->setChecked(code == chosenCode());
        choices->addAction(choice);
    }
}

} // namespace ringbrick
