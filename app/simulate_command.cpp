#include "app/bot_options.h"
#include "app/command.h"

#include "engine/analysis/run_chance.h"

#include "engine/text/text.h"
#include "engine/ui/captions.h"

namespace ringbrick {
namespace {

constexpr int mostGames = 100'000'000;

std::string levelJson(const Pack& pack, int level, const BotReport& report)
{
    JsonWriter json =
        JsonWriter::object().text("name", pack.levels[level].name).number("level", level + 1);
    json.number("games", report.games())
        .number("cleared", report.count(Outcome::Cleared))
        .number("lost", report.count(Outcome::Lost));
    json.number("stuck", report.count(Outcome::Stuck))
        .number("out_of_time", report.count(Outcome::OutOfTime));
    addFigures(json, report);
    return json.oneLine();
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
    const std::optional<Difficulty> difficulty = report.difficulty();
    const auto figure = [](double lives) {
        return QString::number(lives, 'f', lives < 10 ? 2 : 0);
    };
    return tableRow(
        {QString("%1%").arg(qRound(100 * report.clearRate())), likelyRates(report), time(0.5),
         time(0.9), QString::number(report.ballsLostPerGame(), 'f', 2),
         QString::number(report.count(Outcome::Stuck)),
         QString::number(report.count(Outcome::OutOfTime)),
         difficulty ? figure(difficulty->value).rightJustified(10)
                    : QString("-").rightJustified(10),
         difficulty ? QString(figure(difficulty->low) + u'-' + figure(difficulty->high)) : "-"},
        levelLabel(pack, level));
}

std::string runLine(const RunChance& run)
{
    const double percent = std::round(1'000 * run.chance()) / 10;
    const int lives = run.livesAtStart();
    return "A whole run, from " + std::to_string(lives) + (lives == 1 ? " life" : " lives") +
           ", is cleared " +
           (percent == 0 && run.chance() > 0 ? "under 0.1" : numberText(percent)) +
           "% of the time." +
           (run.chance() < 0.5
                ? " A typical run ends in level " + std::to_string(run.usualLevels() + 1) + "."
                : "");
}

int runSimulate(const QCommandLineParser& line)
{
    Trial trial = trialOf(line);
    trial.games = static_cast<int>(wholeOption(line, "games", trial.games, 1, mostGames));
    const Harness harness = harnessOf(line);
    const Pack pack = openPack(line.positionalArguments().at(0), line).pack;
    const int first = chosenLevel(line, pack);
    const int end = line.isSet("level") ? first + 1 : static_cast<int>(pack.levels.size());
    const bool asJson = line.isSet("json");

    if (!asJson) {
        printResult(counted(trial.games, "game") + " of each level by the " +
                    std::string(trial.skill.name) +
                    " bot. These are a bot's figures, not people's.");
        printResult(tableRow({"cleared", "likely", "median", "90% in", "lost/game", "stuck",
                              "overtime", "difficulty", "likely"},
                             "level"));
    }
    JsonWriter levels = JsonWriter::list();
    RunChance run(pack);
    for (int level = first; level < end; ++level) {
        const BotReport report = simulate(pack, pack.levels[level], trial, harness);
        run.add(report);
        if (asJson)
            levels.item(levelJson(pack, level, report));
        else
            printResult(levelRow(pack, level, report));
    }
    const bool isWholeRun = end - first == std::ssize(pack.levels);
    JsonWriter json = JsonWriter::object().text("skill", trial.skill.name);
    json.text("seed", std::to_string(trial.seed)).member("levels", levels.oneLine());
    if (isWholeRun)
        json.number("run_lives", run.livesAtStart())
            .member("run_clear_rate", jsonFigure(run.chance()));
    if (asJson)
        printResult(json.oneLine());
    else if (isWholeRun && pack.levels.size() > 1)
        printResult(runLine(run));
    return Done;
}

} // namespace

Command simulateCommand()
{
    const QList<QCommandLineOption> own = {{"level", "Only this level, counted from 1.", "N"},
                                           {"games", "How many games of each level (200).", "G"}};
    return {.name = "simulate",
            .arguments = "FILE",
            .summary = "Let a bot play each level many times.",
            .fewestArguments = 1,
            .mostArguments = 1,
            .readsLevels = true,
            .options = own + botOptions(),
            .run = runSimulate};
}

} // namespace ringbrick
