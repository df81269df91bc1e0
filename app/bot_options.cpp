#include "app/bot_options.h"

#include "app/command.h"
#include "engine/text/text.h"

namespace ringbrick {
namespace {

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

} // namespace

QList<QCommandLineOption> botOptions()
{
    return {{"skill", "novice, average (the default) or expert.", "S"},
            {"seed", "Decides the games (1).", "S"},
            {"jobs", "How many threads (one per core); it changes no result.", "J"},
            {"json", "Print one line of JSON."}};
}

Trial trialOf(const QCommandLineParser& line)
{
    Trial trial{chosenSkill(line)};
    trial.seed =
        wholeOption(line, "seed", trial.seed, 0, std::numeric_limits<std::uint64_t>::max());
    return trial;
}

Harness harnessOf(const QCommandLineParser& line)
{
    return {static_cast<int>(wholeOption(line, "jobs", 0, 1, mostJobs))};
}

std::string jsonFigure(std::optional<double> value)
{
    return value ? numberText(std::round(*value * 1000) / 1000) : "null";
}

void addFigures(JsonWriter& json, const BotReport& report)
{
    json.member("clear_rate_low", jsonFigure(report.clearRateRange().first))
        .member("clear_rate_high", jsonFigure(report.clearRateRange().second));
    json.member("median_seconds", jsonFigure(report.clearSeconds(0.5)))
        .member("p90_seconds", jsonFigure(report.clearSeconds(0.9)));
    json.member("balls_lost_per_game", jsonFigure(report.ballsLostPerGame()));
    const std::optional<Difficulty> difficulty = report.difficulty();
    for (const auto& [key, part] : {std::pair("difficulty", &Difficulty::value),
                                    {"difficulty_low", &Difficulty::low},
                                    {"difficulty_high", &Difficulty::high}})
        json.member(key, jsonFigure(difficulty ? std::optional(*difficulty.*part) : std::nullopt));
}

QString likelyRates(const BotReport& report)
{
    const auto [low, high] = report.clearRateRange();
    return QString("%1-%2%").arg(std::floor(100 * low)).arg(std::ceil(100 * high));
}

} // namespace ringbrick
