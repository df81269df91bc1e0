#include "engine/game/replay.h"

#include <cassert>

namespace ringbrick {

Game Replay::run(const TickObserver& observer) const
{
    Game game = start();
    resume(game, observer);
    return game;
}

void Replay::resume(Game& game, const TickObserver& observer) const
{
    std::int64_t end = 0;
    for (const InputRun& run : inputs) {
        end += run.ticks;
        while (game.ticks() < end && !game.isOver()) {
            game.tick(run.input);
            if (observer)
                observer(game);
        }
    }
}

Pilot Replay::pilot() const
{
    auto byEnd = std::make_shared<std::map<std::int64_t, Input>>();
    std::int64_t end = 0;
    for (const InputRun& run : inputs)
        byEnd->emplace_hint(byEnd->end(), end += run.ticks, run.input);
    return [byEnd](const Game& game) {
        const auto run = byEnd->upper_bound(game.ticks());
        return run == byEnd->end() ? Input() : run->second;
    };
}

void Replay::truncate(std::int64_t keptTicks)
{
    assert(keptTicks >= 0);
    for (std::int64_t excess = ticks() - keptTicks; excess > 0;) {
        const int cut = static_cast<int>(std::min<std::int64_t>(excess, inputs.back().ticks));
        excess -= cut;
        inputs.back().ticks -= cut;
        if (inputs.back().ticks == 0)
            inputs.pop_back();
    }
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
