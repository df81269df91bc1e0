#include "tests/support/check.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace ringbrick::test;

namespace {

/// Its placeholders, and its access key.
QStringList marksIn(const QString& text)
{
    static const QRegularExpression mark(R"(%L?[\dn]|&\w)");
    QStringList marks;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text))
        marks.append(match.captured().toUpper());
    marks.sort();
    return marks;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void everyTextInTheCodeIsTranslated()
    {
        const QTemporaryDir copies;
        const QFileInfoList files =
            QDir(sourcePath("resources/translations")).entryInfoList({"*.ts"});
        for (const QFileInfo& file : files)
            QVERIFY(QFile::copy(file.filePath(), copies.filePath(file.fileName())));
        qputenv("LUPDATE", LUPDATE_PROGRAM);
        QCOMPARE(QProcess::execute(sourcePath("resources/translations/update"), {copies.path()}),
                 0);
        int texts = 0;
        for (const QFileInfo& file : files) {
            QXmlStreamReader xml(
                QByteArray::fromStdString(contentOf(copies.filePath(file.fileName()))));
            for (QString source; !xml.atEnd();) {
                if (xml.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (xml.name() == u"source")
                    source = xml.readElementText();
                if (xml.name() != u"translation")
                    continue;
                QVERIFY2(!xml.attributes().hasAttribute("type"),
                         qPrintable(file.fileName() + " lacks: " + source));
                QStringList marks =
                    marksIn(xml.readElementText(QXmlStreamReader::IncludeChildElements));
                marks.removeDuplicates(); // Each form of a plural has them all.
                QVERIFY2(marks == marksIn(source), qPrintable(source));
                ++texts;
            }
        }
        QVERIFY(texts > 700);
    }
};

RINGBRICK_SUITE(TranslationsTest, QCoreApplication)
#include "translations_test.moc"
