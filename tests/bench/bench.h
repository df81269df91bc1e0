#pragma once

#include "engine/json/json_writer.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

namespace ringbrick::bench {

enum class Output { Table, JsonLines };

// Each prints its results, and returns false if they cannot be trusted.
bool runPhysics(Output output);
bool runMotion(Output output);
bool runEditor(Output output);
bool runFormats(Output output);
bool runLimits(Output output);
bool runBots(Output output);
bool runTuning(Output output);
bool runRender(Output output);
bool runSoak(Output output);
bool runMotionSoak(Output output);
bool runShapeSoak(Output output);
bool runPlotSoak(Output output);
bool runWeb(Output output);

inline void print(JsonWriter json, Output output)
{
    std::cout << (output == Output::Table ? json.takeLines() : json.oneLine()) << '\n';
}

template <class Application>
std::unique_ptr<Application> startQt()
{
    // Qt keeps these.
    static int count = 1;
    static std::string name = "ringbrick-bench";
    static char* arguments = name.data();
    return std::make_unique<Application>(count, &arguments);
}

template <class Action>
double secondsFor(const Action& action)
{
    const auto start = std::chrono::steady_clock::now();
    action();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// To four significant digits, or to a whole number where that has more.
inline double rounded(double value)
{
    double scale = 1;
    while (std::abs(value) * scale < 1'000 && scale < 1e9)
        scale *= 10;
    return std::round(value * scale) / scale;
}

} // namespace ringbrick::bench
