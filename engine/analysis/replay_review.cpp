#include "engine/analysis/replay_review.h"

#include "engine/analysis/play_tally.h"

namespace ringbrick {

ReplayReview reviewOf(const Replay& replay, const StopToken& stop)
{
    ReplayReview review{.isEndless = replay.options.endless};
    Game game = replay.start();
    for (const InputRun& run : replay.inputs) {
        review.isEndless = review.isEndless || run.input.keepLives;
        for (int tick = 0; tick < run.ticks && !game.isOver() && !stop.stop_requested(); ++tick) {
            game.tick(run.input);
            const Event* loss = lifeLostIn(game);
            review.livesLost += loss ? 1 : 0;
            if (loss && review.losses.size() < ReplayReview::mostLosses)
                review.losses.push_back(loss->position);
        }
    }
    review.isTrue = GameResult::of(game) == replay.result;
    review.seconds = game.time();
    return review;
}

} // namespace ringbrick
