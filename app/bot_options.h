#pragma once

#include "engine/analysis/simulation.h"
#include "engine/json/json_writer.h"

#include <QCommandLineParser>

// What the subcommands that let bots play have in common.

namespace ringbrick {

/// --skill, --seed, --jobs and --json.
QList<QCommandLineOption> botOptions();
Trial trialOf(const QCommandLineParser& line);
Harness harnessOf(const QCommandLineParser& line);

/// To three places, or null.
std::string jsonFigure(std::optional<double> value);
/// The ranges of the clear rate, the times of wins, and the difficulty.
void addFigures(JsonWriter& json, const BotReport& report);
/// As "75-87%".
QString likelyRates(const BotReport& report);

} // namespace ringbrick
