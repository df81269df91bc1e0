#include "app/command.h"

#include "engine/analysis/problems.h"
#include "engine/analysis/win_search.h"
#include "engine/formats/file_io.h"
#include "engine/json/json_writer.h"

namespace ringbrick {
namespace {

void addNames(JsonWriter& json, std::string_view key, const std::vector<std::string>& names)
{
    JsonWriter list = JsonWriter::list();
    for (const std::string& name : names)
        list.item(jsonString(name));
    if (!list.isEmpty())
        json.member(key, list.oneLine());
}

Problem neverWon()
{
    return {{.code = "never-won", .severity = Severity::Error, .title = "No bot has won it"}};
}

std::string winsAsJson(std::span<const WinSearch> searches)
{
    JsonWriter list = JsonWriter::list();
    for (int level = 0; const WinSearch& search : searches)
        list.item(JsonWriter::object()
                      .number("level", ++level)
                      .member("won", search.win() ? "true" : "false")
                      .oneLine());
    return list.oneLine();
}

int check(const QString& path, const Pack& pack, bool plays, bool asJson)
{
    std::vector<WinSearch> searches(plays ? pack.levels.size() : 0);
    if (plays)
        findWins(pack, searches, conversionWithProgress(path).onProgress);
    JsonWriter list = JsonWriter::list();
    std::string details;
    int errors = 0;
    int warnings = 0;
    for (int level = 0; level < std::ssize(pack.levels); ++level) {
        const auto report = [&](const Problem& problem, const std::string& message) {
            const bool isError = problem.flaw.severity == Severity::Error;
            const std::string severity = isError ? "error" : "warning";
            ++(isError ? errors : warnings);
            JsonWriter json = JsonWriter::object()
                                  .number("level", level + 1)
                                  .text("severity", severity)
                                  .text("code", problem.flaw.code)
                                  .text("message", message)
                                  .number("bricks", static_cast<double>(problem.bricks.size()));
            if (problem.time)
                json.number("time", *problem.time);
            addNames(json, "groups", problem.groups);
            addNames(json, "awaited", problem.awaited);
            list.item(json.oneLine());
            details += "\n  level " + levelLabel(pack, level) + ": " + severity + " [" +
                       std::string(problem.flaw.code) + "] ";
            details += message;
        };
        for (const Problem& problem : findProblems(pack, pack.levels[level]))
            report(problem, problem.message());
        if (plays && !searches[level].win())
            report(neverWon(),
                   neverWon().message() + " in " + counted(searches[level].games(), "game") +
                       (searches[level].wasWonByMiss() ? ", except by missing the ball" : ""));
    }
    JsonWriter result =
        JsonWriter::object().text("file", pathForScripts(path)).member("problems", list.oneLine());
    std::string wins;
    if (plays) {
        result.member("levels", winsAsJson(searches));
        const auto won = std::ranges::count_if(
            searches, [](const WinSearch& search) { return search.win().has_value(); });
        wins =
            "; bots won " + std::to_string(won) + " of " + counted(std::ssize(searches), "level");
    }
    if (asJson)
        printResult(result.oneLine());
    else
        printResult(shownPath(path) + ": " + counted(errors, "error") + ", " +
                    counted(warnings, "warning") + wins + details);
    return errors > 0 ? CheckFailed : Done;
}

int runCheck(const QCommandLineParser& line)
{
    return forEachPack(line, [&](const QString& path, const Pack& pack) {
        return check(path, pack, line.isSet("play"), line.isSet("json"));
    });
}

} // namespace

Command checkCommand()
{
    return {
        .name = "check",
        .arguments = "FILE...",
        .summary = "Find what keeps a level from being won, and other flaws.",
        .fewestArguments = 1,
        .mostArguments = std::numeric_limits<int>::max(),
        .readsLevels = true,
        .options = {{"json", "Print a line of JSON per file."},
                    {"play", "Bots also try to win each level. One that none wins is an error."}},
        .run = runCheck};
}

} // namespace ringbrick
