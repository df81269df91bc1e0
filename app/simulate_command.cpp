#include "app/command.h"

#include "engine/analysis/simulation.h"
#include "engine/json/json_writer.h"
#include "engine/text/text.h"
#include "engine/ui/captions.h"

namespace ringbrick {
namespace {

constexpr int mostGames = 100'000'000;
constexpr int mostJobs = 1'024;

Skill chosenSkill(const QCommandLineParser& line)
{
    if (!line.isSet("skill"))
        return usualSkill;
    for (const Skill& skill : skills) {
        if (looselyEqual(line.value("skill").toStdString(), skill.name))
            return skill;
    }
    throw UsageError(
        QString("--skill takes novice, average or expert, not \"%1\"").arg(line.value("skill")));
}

std::string rounded(std::optional<double> value)
{
    return value ? numberText(std::round(*value * 1000) / 1000) : "null";
}

std::string levelJson(const Pack& pack, int level, const BotReport& report)
{
    JsonWriter json =
        JsonWriter::object().text("name", pack.levels[level].name).number("level", level + 1);
    json.number("games", report.games())
        .number("cleared", report.count(Outcome::Cleared))
        .number("lost", report.count(Outcome::Lost));
    json.number("stuck", report.count(Outcome::Stuck))
        .number("out_of_time", report.count(Outcome::OutOfTime));
    json.member("clear_rate_low", rounded(report.clearRateRange().first))
        .member("clear_rate_high", rounded(report.clearRateRange().second));
    json.member("median_seconds", rounded(report.clearSeconds(0.5)))
        .member("p90_seconds", rounded(report.clearSeconds(0.9)));
    return json.member("balls_lost_per_game", rounded(report.ballsLostPerGame())).oneLine();
}

std::string tableRow(const QStringList& cells, const std::string& level)
{
    QString row;
    for (const QString& cell : cells)
        row += cell.rightJustified(9) + u' ';
    return row.toStdString() + ' ' + level;
}

std::string levelRow(const Pack& pack, int level, const BotReport& report)
{
    const auto time = [&](double share) {
        return report.clearSeconds(share) ? clockText(*report.clearSeconds(share)) : "-";
    };
    const auto [low, high] = report.clearRateRange();
    return tableRow({QString("%1%").arg(qRound(100 * report.clearRate())),
                     QString("%1-%2%").arg(std::floor(100 * low)).arg(std::ceil(100 * high)),
                     time(0.5), time(0.9), QString::number(report.ballsLostPerGame(), 'f', 2),
                     QString::number(report.count(Outcome::Stuck)),
                     QString::number(report.count(Outcome::OutOfTime))},
                    levelLabel(pack, level));
}

int runSimulate(const QCommandLineParser& line)
{
    Trial trial{chosenSkill(line)};
    trial.seed =
        wholeOption(line, "seed", trial.seed, 0, std::numeric_limits<std::uint64_t>::max());
    trial.games = static_cast<int>(wholeOption(line, "games", trial.games, 1, mostGames));
    const Harness harness{static_cast<int>(wholeOption(line, "jobs", 0, 1, mostJobs))};
    const Pack pack = openPack(line.positionalArguments().at(0), line).pack;
    const int first = chosenLevel(line, pack);
    const int end = line.isSet("level") ? first + 1 : static_cast<int>(pack.levels.size());
    const bool asJson = line.isSet("json");

    if (!asJson) {
        printResult(counted(trial.games, "game") + " of each level by the " +
                    std::string(trial.skill.name) +
                    " bot. These are a bot's figures, not people's.");
        printResult(tableRow(
            {"cleared", "likely", "median", "90% in", "lost/game", "stuck", "overtime"}, "level"));
    }
    JsonWriter levels = JsonWriter::list();
    for (int level = first; level < end; ++level) {
        const BotReport report = simulate(pack, pack.levels[level], trial, harness);
        if (asJson)
            levels.item(levelJson(pack, level, report));
        else
            printResult(levelRow(pack, level, report));
    }
    if (asJson)
        printResult(JsonWriter::object()
                        .text("skill", trial.skill.name)
                        .text("seed", std::to_string(trial.seed))
                        .member("levels", levels.oneLine())
                        .oneLine());
    return Done;
}

} // namespace

Command simulateCommand()
{
    return {.name = "simulate",
            .arguments = "FILE",
            .summary = "Let a bot play each level many times.",
            .fewestArguments = 1,
            .mostArguments = 1,
            .readsLevels = true,
            .options = {{"level", "Only this level, counted from 1.", "N"},
                        {"games", "How many games of each level (200).", "G"},
                        {"skill", "novice, average (the default) or expert.", "S"},
                        {"seed", "Decides the games (1).", "S"},
                        {"jobs", "How many threads (one per core); it changes no result.", "J"},
                        {"json", "Print one line of JSON."}},
            .run = runSimulate};
}

} // namespace ringbrick
