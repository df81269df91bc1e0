#include "app/bot_options.h"
#include "app/command.h"

#include "engine/analysis/tuning.h"
#include "engine/formats/file_io.h"
#include "engine/formats/file_names.h"
#include "engine/text/text.h"

#include <QFileInfo>

namespace ringbrick {
namespace {

/// "0.6", "60%" or "60".
std::optional<double> parsedRate(QString text)
{
    text = text.trimmed();
    const bool isMarked = text.endsWith(u'%');
    const std::optional<double> number = parseNumber(text.chopped(isMarked ? 1 : 0).toStdString());
    if (!number || *number < 0 || *number > 100 || (!isMarked && *number > 1 && *number < 2))
        return std::nullopt;
    return isMarked || *number > 1 ? *number / 100 : *number;
}

std::pair<double, double> chosenRates(const QCommandLineParser& line)
{
    if (!line.isSet("clear-rate"))
        throw UsageError("tune needs --clear-rate, such as 0.7, or 0.95..0.4 across the pack");
    const QStringList parts = line.value("clear-rate").split("..");
    const auto first = parsedRate(parts.front());
    const auto last = parsedRate(parts.back());
    if (!first || !last || parts.size() > 2 || line.value("clear-rate").contains("..."))
        throw UsageError(QString("--clear-rate takes a chance from 0 to 1, or two as in 0.95..0.4, "
                                 "not \"%1\"")
                             .arg(line.value("clear-rate")));
    return {*first, *last};
}

std::set<Dial> chosenDials(const QCommandLineParser& line)
{
    if (!line.isSet("by"))
        return TuningGoal().dials;
    std::set<Dial> dials;
    for (const QString& word : line.values("by").join(u',').split(u',')) {
        const auto named = std::ranges::find_if(dialTable, [&](const DialInfo& info) {
            return looselyEqual(word.toStdString(), info.name);
        });
        if (named == dialTable.end())
            throw UsageError(
                QString("--by takes any of speed, paddle, motion, drops and lives, not \"%1\"")
                    .arg(word));
        dials.insert(named->dial);
    }
    return dials;
}

/// Before the games, which may take minutes.
void checkTarget(const QString& target, const LoadedPack& loaded)
{
    if (const Format* format = formatForExtensionOf(target); format && !format->isNative())
        throw UsageError(
            QString("tune writes a .bricks file, which \"%1\" is not; export it afterwards")
                .arg(target));
    if (!loaded.format->isNative() && !firstSourceAmong({target}, loaded.sources).isEmpty())
        throw UsageError(
            QString("\"%1\" is the source, or belongs to it; choose another name").arg(target));
    if (!pathExists(QFileInfo(target).path()))
        throw FileError(shownPath(target), "its folder does not exist");
}

QString percent(double share)
{
    return QString("%1%").arg(std::round(1'000 * share) / 10);
}

std::string tuningLines(const std::string& label, double target, const Tuning& tuning)
{
    const QString result = QString("%1% (%2)")
                               .arg(qRound(100 * tuning.report.clearRate()))
                               .arg(likelyRates(tuning.report));
    const QString outcome =
        tuning.isReached
            ? QString("wanted %1, was %2%, now %3")
                  .arg(percent(target))
                  .arg(qRound(100 * tuning.clearRateBefore))
                  .arg(result)
            : QString("%1 is out of reach; the nearest is %2").arg(percent(target), result);
    std::string text = "level " + label + ": " + outcome.toStdString();
    if (const double stuck = tuning.report.givenUpRate(); !tuning.isReached && stuck > 0)
        text += "; " + percent(stuck).toStdString() + " of its games get stuck";
    for (const Adjustment& each : tuning.adjustments) {
        const auto shown = [&](double value) {
            return each.unit == Unit::Chance ? percent(value) : QString::number(value);
        };
        text += QString("\n  %1: %2 -> %3")
                    .arg(each.label, shown(each.before), shown(each.after))
                    .toStdString();
    }
    return tuning.adjustments.empty() ? text + "\n  Nothing changed" : text;
}

std::string tuningJson(int level, double target, const Tuning& tuning)
{
    JsonWriter changes = JsonWriter::list();
    for (const Adjustment& each : tuning.adjustments)
        changes.item(JsonWriter::object()
                         .text("what", each.key)
                         .number("from", each.before)
                         .number("to", each.after)
                         .oneLine());
    JsonWriter json =
        JsonWriter::object().text("name", tuning.level.name).number("level", level + 1);
    json.member("target", jsonFigure(target))
        .member("reached", tuning.isReached ? "true" : "false")
        .member("clear_rate_before", jsonFigure(tuning.clearRateBefore))
        .member("clear_rate", jsonFigure(tuning.report.clearRate()));
    addFigures(json, tuning.report);
    return json.number("games", tuning.gamesPlayed).member("changes", changes.oneLine()).oneLine();
}

int runTune(const QCommandLineParser& line)
{
    const auto [firstRate, lastRate] = chosenRates(line);
    const Trial trial = trialOf(line);
    TuningGoal goal{.dials = chosenDials(line), .skill = trial.skill, .seed = trial.seed};
    const Harness harness = harnessOf(line);
    const QString source = line.positionalArguments().at(0);
    const QString target = line.positionalArguments().at(1);
    LoadedPack loaded = openPack(source, line);
    checkTarget(target, loaded);
    if (!loaded.commentPlace.empty())
        printWarnings(source, {loaded.commentPlace + ": this comment and any others are left out"});
    Pack& pack = loaded.pack;
    const auto count = static_cast<int>(pack.levels.size());
    const int first = chosenLevel(line, pack);
    const int end = line.isSet("level") ? first + 1 : count;
    const bool asJson = line.isSet("json");

    const Conversion progress = conversionWithProgress(source);
    JsonWriter levels = JsonWriter::list();
    bool areAllReached = true;
    bool areLivesOverruled = false;
    for (int level = first; level < end; ++level) {
        goal.clearRate = rateOnCurve(firstRate, lastRate, level, count);
        Tuning tuning = tune(pack, pack.levels[level], goal, harness);
        areAllReached = areAllReached && tuning.isReached;
        areLivesOverruled = areLivesOverruled || hasLivesThatRunsOverrule(pack, tuning);
        if (!asJson)
            printResult(tuningLines(levelLabel(pack, level), goal.clearRate, tuning));
        else if (level + 1 < end)
            progress.onProgress((level + 1.0 - first) / (end - first));
        levels.item(tuningJson(level, goal.clearRate, tuning));
        pack.levels[level] = std::move(tuning.level);
    }
    savePack(pack, target);
    if (areLivesOverruled)
        printWarnings(target, {"a level's lives count only when it is played alone; a run carries "
                               "its own from level to level"});
    if (asJson)
        printResult(JsonWriter::object()
                        .text("skill", trial.skill.name)
                        .text("seed", std::to_string(trial.seed))
                        .member("levels", levels.oneLine())
                        .oneLine());
    return areAllReached ? Done : CheckFailed;
}

} // namespace

Command tuneCommand()
{
    const QList<QCommandLineOption> own = {
        {"clear-rate", "How often the bot should win: 0.7, or 0.95..0.4 across the pack.", "P"},
        {"level", "Only this level, counted from 1. OUT still has them all.", "N"},
        {"by", "What may change, of speed,paddle,motion,drops,lives (all but lives).", "LIST"}};
    return {.name = "tune",
            .arguments = "FILE OUT",
            .summary = "Set each level's numbers for a wanted clear rate. The bricks stay.",
            .fewestArguments = 2,
            .mostArguments = 2,
            .readsLevels = true,
            .options = own + botOptions(),
            .run = runTune};
}

} // namespace ringbrick
