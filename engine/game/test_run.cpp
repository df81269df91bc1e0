#include "engine/game/test_run.h"

#include <algorithm>

namespace ringbrick {

Game TestRun::start() const
{
    Game game = recording.start();
    if (opening)
        opening(game);
    return game;
}

void TestRun::revise(Game& game) const
{
    for (const Revision& revision : revisions) {
        if (revision.tick == game.ticks())
            revision.apply(game);
    }
}

void TestRun::resume(Game& game, const TickObserver& observer) const
{
    revise(game);
    recording.resume(game, [&](const Game& now) {
        if (observer)
            observer(now);
        revise(game);
    });
}

bool TestRun::hasBegun() const
{
    return std::ranges::any_of(recording.inputs,
                               [this](const InputRun& run) { return opening || run.input.launch; });
}

bool TestRun::wasChangedInPlay() const
{
    return std::ranges::any_of(revisions, &Revision::changesPlay);
}

std::optional<Replay> TestRun::replay() const
{
    if (opening || wasChangedInPlay())
        return std::nullopt;
    Replay replay = recording;
    if (!revisions.empty())
        replay.pack = *revisions.back().pack;
    return replay;
}

} // namespace ringbrick
