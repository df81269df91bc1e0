#include "engine/json/pack_json.h"
#include "engine/physics/trace.h"
#include "tests/support/check.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

Level levelOf(const QJsonObject& known)
{
    const std::string level = QJsonDocument(known["level"].toObject()).toJson().toStdString();
    Warnings warnings;
    return readPack(
               R"({"format": "ringbrick", "version": 2, "kinds": {"a": {"color": "#fff"}}, "levels": [)" +
                   level + "]}",
               warnings)
        .levels[0];
}

TraceRequest requestOf(const QJsonObject& known)
{
    const auto pair = [](const QJsonValue& list) {
        return Vec2{list[0].toDouble(), list[1].toDouble()};
    };
    return {pair(known["start"]), pair(known["velocity"]), known["seconds"].toDouble()};
}

void addCases()
{
    QTest::addColumn<QJsonObject>("known");
    for (const auto& [file, count] :
         {std::pair{"collisions.json", 28}, {"motion.json", 17}, {"shapes.json", 11}}) {
        const QJsonArray cases =
            QJsonDocument::fromJson(
                QByteArray::fromStdString(contentOf(sourcePath("tests/data/") + file)))
                .array();
        QCOMPARE(cases.size(), count);
        for (const auto& known : cases)
            QTest::newRow(qPrintable(known[u"name"].toString())) << known.toObject();
    }
}

} // namespace

class CollisionCasesTest : public QObject {
    Q_OBJECT

private slots:
    void endsWhereItShould_data() { addCases(); }

    void endsWhereItShould()
    {
        QFETCH(QJsonObject, known);
        const Level level = levelOf(known);
        const TraceRequest request = requestOf(known);
        std::vector<double> times;
        const Ball ball =
            trace(World(level, Boundary::Closed), request,
                  [&](const Contact& contact, Vec2) { times.push_back(contact.time); });

        QCOMPARE(times.empty(), known["first_contact"].isNull());
        if (!times.empty())
            CHECK_NEAR(times[0], known["first_contact"].toDouble(), 1e-6);
        const QJsonObject end = known["end"].toObject();
        CHECK_NEAR(ball.positionAt(request.seconds),
                   (Vec2{end["x"].toDouble(), end["y"].toDouble()}), 2e-4 * level.ballRadius());
        CHECK_NEAR(ball.velocity, (Vec2{end["vx"].toDouble(), end["vy"].toDouble()}),
                   2e-5 * length(request.velocity));
    }

    void frameRateChangesNoBit_data() { addCases(); }

    void frameRateChangesNoBit()
    {
        QFETCH(QJsonObject, known);
        const World world(levelOf(known), Boundary::Closed);
        TraceRequest request = requestOf(known);
        request.seconds = 20;
        const auto endAt = [&](double framesPerSecond) {
            request.framesPerSecond = framesPerSecond;
            return trace(world, request, [](const Contact&, Vec2) {}).positionAt(request.seconds);
        };
        for (const double framesPerSecond : {0.5, 30.0, 144.0})
            QCOMPARE(endAt(framesPerSecond), endAt(60));
    }
};

RINGBRICK_SUITE(CollisionCasesTest, NoApplication)
#include "collision_cases_test.moc"
