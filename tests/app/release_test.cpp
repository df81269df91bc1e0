#include "tests/support/check.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace ringbrick::test;

namespace {

QString released(const QString& relative)
{
    return sourcePath("tests/data/release_1/" + relative);
}

QJsonObject objectIn(const QString& path)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(contentOf(path))).object();
}

/// The first place where `now` lacks or changes something of `then`; it may add keys.
QString brokenPromise(const QJsonValue& then, const QJsonValue& now, const QString& place = "$")
{
    QString fault;
    if (then.isObject() && now.isObject()) {
        for (const QString& key : then.toObject().keys())
            fault =
                fault.isEmpty() ? brokenPromise(then[key], now[key], place + u'.' + key) : fault;
    } else if (then.isArray() && now.isArray() && then.toArray().size() == now.toArray().size()) {
        for (qsizetype at = 0; at < then.toArray().size() && fault.isEmpty(); ++at)
            fault = brokenPromise(then[at], now[at], place + u'.' + QString::number(at));
    } else if (then != now) {
        fault = place;
    }
    return fault;
}

} // namespace

/// Holds the program to the files that release 1 stored and the answers that it gave. The `install`
/// test builds a program that was written against that release's headers.
class ReleaseTest : public QObject {
    Q_OBJECT

    QJsonArray printed(const QString& arguments) const
    {
        QJsonArray lines;
        for (const QString& line : m_program.run(arguments).out.split(u'\n', Qt::SkipEmptyParts))
            lines.append(QJsonDocument::fromJson(line.toUtf8()).object());
        return lines;
    }

    QString promiseBrokenBy(const QString& question, const QJsonValue& answer) const
    {
        return m_answers.contains(question) ? brokenPromise(m_answers[question], answer)
                                            : "release 1 was never asked this";
    }

    static void addFiles(const QString& folder, const QStringList& patterns, int expected)
    {
        QTest::addColumn<QString>("file");
        const QStringList files = QDir(released(folder)).entryList(patterns);
        QCOMPARE(files.size(), expected);
        for (const QString& file : files)
            QTest::newRow(qPrintable(file)) << file;
    }

private slots:
    void aLostOrChangedValueIsFound()
    {
        const QJsonObject then{{"a", QJsonArray{1, 2}}, {"b", QJsonValue()}};
        QCOMPARE(brokenPromise(then,
                               QJsonObject{{"a", QJsonArray{1, 2}}, {"b", QJsonValue()}, {"c", 1}}),
                 "");
        QCOMPARE(brokenPromise(then, QJsonObject{{"a", QJsonArray{1, 3}}}), "$.a.1");
        QCOMPARE(brokenPromise(then, QJsonObject{{"a", QJsonArray{1, 2, 3}}}), "$.a");
        QCOMPARE(brokenPromise(then, QJsonObject{{"a", QJsonArray{1, 2}}}), "$.b");
    }

    void packsOpenAndExportAlike_data() { addFiles("files", {"*.bricks"}, 4); }
    void packsOpenAndExportAlike()
    {
        QFETCH(QString, file);
        QCOMPARE(promiseBrokenBy("info " + file, printed("info --json " + file)), "");
        const QString out = m_scratch.filePath("out.json");
        const QString command = QString("export %1 \"%2\" ").arg(file, out);
        QCOMPARE(m_program.run(command + "--level 1").exitCode, 0);
        QCOMPARE(promiseBrokenBy("export " + file, objectIn(out)), "");
        QCOMPARE(m_program.run(command + "--level 2 --unit").exitCode, 0);
        QCOMPARE(promiseBrokenBy("export --unit " + file, objectIn(out)), "");
    }

    void packsAreSavedAsTheSameBytes_data() { addFiles("files", {"starter.*", "own-names.*"}, 2); }
    void packsAreSavedAsTheSameBytes()
    {
        QFETCH(QString, file);
        const QString out = m_scratch.filePath(file);
        QCOMPARE(m_program.run(QString("export %1 \"%2\"").arg(file, out)).exitCode, 0);
        QVERIFY(contentOf(out) == contentOf(released("files/" + file)));
    }

    void replaysVerify_data() { addFiles("replays", {"*.replay"}, 16); }
    void replaysVerify()
    {
        QFETCH(QString, file);
        const ProgramResult result = m_program.run("replay ../replays/" + file);
        CHECK_CONTAINS(result.out, "matches after");
        QCOMPARE(result.exitCode, 0);
    }

    void tracesAreTheSame()
    {
        for (const QString method : {"exact", "stepped", "naive"})
            QCOMPARE(promiseBrokenBy("trace " + method,
                                     printed("trace own-names.bricks --level 3 --from=390,500 "
                                             "--velocity=40,-900 --seconds 4 --collision " +
                                             method)),
                     "");
    }

    void theStarterPackGainsNoError()
    {
        QJsonObject line = printed("check starter.bricks --json").at(0).toObject();
        QJsonArray errors;
        for (const auto problem : line["problems"].toArray()) {
            if (problem.toObject()["severity"] == "error")
                errors.append(problem);
        }
        line["problems"] = errors;
        QCOMPARE(promiseBrokenBy("check", QJsonArray{line}), "");
    }

    void simulateKeepsItsKeys()
    {
        const QJsonValue report =
            printed("simulate starter.bricks --level 1 --games 4 --json").at(0);
        QJsonObject keys;
        for (const QString& key : report.toObject().keys() + report["levels"][0].toObject().keys())
            keys.insert(key, QJsonValue());
        QCOMPARE(promiseBrokenBy("simulate keys", keys), "");
    }

private:
    QTemporaryDir m_scratch;
    Program m_program{released("files"), {{"XDG_RUNTIME_DIR", m_scratch.path()}}};
    QJsonObject m_answers = objectIn(released("answers.json"));
};

RINGBRICK_SUITE(ReleaseTest, QCoreApplication)
#include "release_test.moc"
