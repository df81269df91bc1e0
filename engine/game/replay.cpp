#include "engine/game/replay.h"

namespace ringbrick {

Game Replay::run() const
{
    Game game = start();
    for (const InputRun& run : inputs) {
        for (int tick = 0; tick < run.ticks && !game.isOver(); ++tick)
            game.tick(run.input);
    }
    return game;
}

void Replay::record(const Input& input)
{
    if (!inputs.empty() && inputs.back().input == input)
        ++inputs.back().ticks;
    else
        inputs.push_back({input});
}

std::int64_t Replay::ticks() const
{
    std::int64_t total = 0;
    for (const InputRun& run : inputs)
        total += run.ticks;
    return total;
}

} // namespace ringbrick
