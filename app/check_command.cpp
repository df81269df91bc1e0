#include "app/command.h"

#include "engine/analysis/problems.h"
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

int check(const QString& path, const Pack& pack, bool asJson)
{
    JsonWriter list = JsonWriter::list();
    std::string details;
    int errors = 0;
    int warnings = 0;
    for (int level = 0; level < std::ssize(pack.levels); ++level) {
        for (const Problem& problem : findProblems(pack, pack.levels[level])) {
            const bool isError = problem.flaw.severity == Severity::Error;
            const std::string severity = isError ? "error" : "warning";
            ++(isError ? errors : warnings);
            JsonWriter json = JsonWriter::object()
                                  .number("level", level + 1)
                                  .text("severity", severity)
                                  .text("code", problem.flaw.code)
                                  .text("message", problem.message())
                                  .number("bricks", static_cast<double>(problem.bricks.size()));
            if (problem.time)
                json.number("time", *problem.time);
            addNames(json, "groups", problem.groups);
            addNames(json, "awaited", problem.awaited);
            list.item(json.oneLine());
            details += "\n  level " + levelLabel(pack, level) + ": " + severity + " [" +
                       std::string(problem.flaw.code) + "] " + problem.message();
        }
    }
    if (asJson)
        printResult(JsonWriter::object()
                        .text("file", pathForScripts(path))
                        .member("problems", list.oneLine())
                        .oneLine());
    else
        printResult(shownPath(path) + ": " + counted(errors, "error") + ", " +
                    counted(warnings, "warning") + details);
    return errors > 0 ? CheckFailed : Done;
}

int runCheck(const QCommandLineParser& line)
{
    return forEachPack(line, [&](const QString& path, const Pack& pack) {
        return check(path, pack, line.isSet("json"));
    });
}

} // namespace

Command checkCommand()
{
    return {.name = "check",
            .arguments = "FILE...",
            .summary = "Find what keeps a level from being won, and other flaws.",
            .fewestArguments = 1,
            .mostArguments = std::numeric_limits<int>::max(),
            .readsLevels = true,
            .options = {{"json", "Print a line of JSON per file."}},
            .run = runCheck};
}

} // namespace ringbrick
