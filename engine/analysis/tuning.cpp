// Finding the numbers that give a level a wanted clear rate.
//
// The dials are tried in turn, those that change a level's character least first, and each only if
// those before it fell short. A dial is turned in growing steps until the rate passes the target.
// The log-odds of a win are then close to a straight line in the turn, so each further batch of
// games is played where a line through those so far meets the target. Games near the target all
// count towards the answer, which makes it about as exact as one measurement with all of them.

#include "engine/analysis/tuning.h"

#include <cassert>

namespace ringbrick {
namespace {

// Games in a batch.
constexpr int firstGames = 250;
constexpr int stepGames = 80;
constexpr int closingGames = 200;
constexpr int livesGames = 400;
constexpr int secondLookGames = 650;
constexpr int verdictGames = 800;

/// A level this near, after a second look, is left alone.
constexpr double nearEnough = 0.015;
// The first step of a dial that is sure to matter, and of one that may not.
constexpr double shortStep = 1.0 / 6;
constexpr double longStep = 1.0 / 3;
/// Beyond this turn of speed and paddle, a change of lives is the lesser one.
constexpr double mildTurn = 0.5;
/// With a paddle to share the work, the speed changes less, since it also sets a game's length.
constexpr double speedShareOfTurn = 0.5;
constexpr int mostLivesAmongDials = 9;
constexpr int mostLivesAlone = 99;

double logOdds(double rate)
{
    constexpr double surest = 0.995;
    const double bounded = std::clamp(rate, 1 - surest, surest);
    return std::log(bounded / (1 - bounded));
}

struct Sample {
    double turn = 0;
    int games = 0;
    double rate = 0;

    void add(const Sample& more)
    {
        rate = (rate * games + more.rate * more.games) / (games + more.games);
        games += more.games;
    }

    /// Half a game each way, so that no batch is certain.
    double temperedRate() const { return (rate * games + 0.5) / (games + 1); }
    double error() const { return std::sqrt(temperedRate() * (1 - temperedRate()) / games); }
};

/// Where a weighted line through the samples' log-odds meets `target`. Those far from `guess`, in
/// widths of the step that passed the target, count little. `slope` is that step's.
double turnFor(double target, std::span<const Sample> samples, double guess, double width,
               double slope)
{
    const auto weightOf = [&](const Sample& sample) {
        return sample.games * sample.temperedRate() * (1 - sample.temperedRate()) /
               (1 + square(square(1.5 * (sample.turn - guess) / width)));
    };
    double weights = 0;
    Vec2 mean;
    for (const Sample& sample : samples) {
        weights += weightOf(sample);
        mean = mean + Vec2{sample.turn, logOdds(sample.temperedRate())} * weightOf(sample);
    }
    mean = mean / weights;
    double across = 0;
    double along = 0;
    for (const Sample& sample : samples) {
        across += weightOf(sample) * square(sample.turn - mean.x);
        along +=
            weightOf(sample) * (sample.turn - mean.x) * (logOdds(sample.temperedRate()) - mean.y);
    }
    // Noise can make the line flat, or tip it over.
    const double fitted = slope * std::clamp(along / across / slope, 0.3, 3.0);
    return std::clamp(mean.x + (logOdds(target) - mean.y) / fitted, guess - width, guess + width);
}

class Tuner {
public:
    Tuner(const Pack& pack, const Level& level, const TuningGoal& goal, const Harness& harness)
        : m_pack(pack), m_level(level), m_goal(goal), m_harness(harness), m_seeds(goal.seed)
    {
    }

    Tuning run()
    {
        m_here = sample({}, 0, firstGames);
        if (std::abs(m_here.rate - m_goal.clearRate) < nearEnough + m_here.error()) {
            m_here.add(sample({}, 0, secondLookGames));
        }
        const Sample start = m_here;
        const bool isFound =
            missOf(start) <= (start.games > firstGames ? nearEnough : 0) || search();
        // What made no difference that can be told from chance is not worth a change.
        if (!isFound && missOf(m_here) > missOf(start) - start.error())
            m_turns = {};

        Tuning tuning{turned(m_pack, m_level, m_turns), m_turns,
                      adjustments(m_pack, m_level, m_turns)};
        tuning.trial = {m_goal.skill, m_seeds.next(),
                        std::min(gamesLeft() + verdictGames, 2 * verdictGames)};
        tuning.report = simulate(m_pack, tuning.level, tuning.trial, m_harness);
        tuning.gamesPlayed = m_games + tuning.trial.games;
        assert(tuning.gamesPlayed <= mostTuningGames);
        const Sample verdict{0, tuning.trial.games, tuning.report.clearRate()};
        tuning.clearRateBefore = tuning.adjustments.empty() ? verdict.rate : start.rate;
        // A search that closed in has played more games there than the verdict, which has to be
        // clearly off to overrule it.
        tuning.isReached = missOf(verdict) <= tuningTolerance + (isFound ? verdict.error() : 0);
        return tuning;
    }

private:
    /// Sets one or two dials to a turn.
    using Setter = std::function<void(Turns&, double)>;

    bool allows(Dial dial) const { return m_goal.dials.contains(dial); }
    int gamesLeft() const
    {
        return m_harness.stop.stop_requested() ? 0 : mostTuningGames - verdictGames - m_games;
    }
    double missOf(const Sample& sample) const { return std::abs(sample.rate - m_goal.clearRate); }

    bool isSurelyNear(const Sample& sample) const
    {
        return missOf(sample) + sample.error() <= 0.6 * tuningTolerance;
    }

    BotReport play(const Turns& turns, int games, bool playsOn)
    {
        m_games += games;
        return simulate(m_pack, turned(m_pack, m_level, turns),
                        {m_goal.skill, m_seeds.next(), games, playsOn},
                        {m_harness.threads, m_harness.stop, m_harness.gamesDone});
    }

    Sample sample(const Turns& turns, double turn, int games)
    {
        return {turn, games, play(turns, games, false).clearRate()};
    }

    Sample sampleAt(const Setter& set, double turn, int games)
    {
        Turns turns = m_turns;
        set(turns, turn);
        return sample(turns, turn, games);
    }

    /// Whether it closed in on the target.
    bool search()
    {
        const bool setsFeel = allows(Dial::Speed) || allows(Dial::Paddle);
        const bool setsMotion = allows(Dial::Motion) && hasMotion(m_level);
        const Setter feel = [this](Turns& turns, double turn) {
            turns.paddle = allows(Dial::Paddle) ? turn : 0;
            const double share = allows(Dial::Paddle) ? speedShareOfTurn : 1;
            turns.speed = allows(Dial::Speed) ? turn * share : 0;
        };
        if (allows(Dial::Lives)) {
            if (setsFeel && follow(feel, mildTurn))
                return true;
            const bool isAlone = !setsFeel && !setsMotion && !allows(Dial::Drops);
            chooseLives(isAlone ? gamesLeft() : livesGames,
                        setsFeel ? mostLivesAmongDials : mostLivesAlone);
        }
        // Where time runs out before the lives do, a faster ball makes a level easier.
        const Setter speed = [](Turns& turns, double turn) { turns.speed = turn; };
        return (setsFeel && follow(feel, 1)) ||
               (allows(Dial::Speed) && m_here.turn == 0 && follow(speed, 1, -1, longStep)) ||
               (setsMotion &&
                followEitherWay([](Turns& turns, double turn) { turns.motion = turn; })) ||
               (allows(Dial::Drops) &&
                followEitherWay([](Turns& turns, double turn) { turns.drops = turn; }));
    }

    /// One batch with endless lives tells the rate for every number of them.
    void chooseLives(int games, int most)
    {
        const BotReport report = play(m_turns, games, true);
        const auto with = [&](int lives) {
            return Sample{m_here.turn, std::max(report.gamesPlayedOn(), 1),
                          report.clearRateWith(lives)};
        };
        int best = m_level.lives;
        const int step = with(best).rate < m_goal.clearRate ? 1 : -1;
        const int last = step > 0 ? std::max(most, best) : 1;
        for (int lives = best; lives != last;) {
            lives += step;
            // More lives for a gain of a game or two would only be a longer wait.
            if (missOf(with(lives)) < missOf(with(best)) - nearEnough / 4)
                best = lives;
        }
        m_turns.lives = best;
        m_here = with(best);
    }

    /// For a dial that has not been turned yet, and may work the other way than it should.
    bool followEitherWay(const Setter& set)
    {
        m_here.turn = 0;
        return follow(set, 1, 1, longStep) || (m_here.turn == 0 && follow(set, 1, -1, longStep));
    }

    /// Turns from where it is in growing steps, up to `farthest` either way.
    bool follow(const Setter& set, double farthest, double sense = 1, double step = shortStep)
    {
        const double side = m_here.rate > m_goal.clearRate ? 1 : -1;
        std::vector<Sample> samples = {m_here};
        for (; gamesLeft() >= stepGames; step *= 1.5) {
            const double turn =
                std::clamp(samples.back().turn + side * sense * step, -farthest, farthest);
            if (turn == samples.back().turn)
                break;
            samples.push_back(sampleAt(set, turn, stepGames));
            if (side * (samples.back().rate - m_goal.clearRate) <= 0 && closeIn(set, samples))
                return true;
            // The rate may level off just short of the target.
            if (isSurelyNear(samples.back()))
                break;
        }
        settle(set, samples);
        return isSurelyNear(m_here);
    }

    /// Where no step has passed the target: at the least turn that is about as near as any, if more
    /// games bear out that it helps.
    void settle(const Setter& set, std::span<const Sample> samples)
    {
        Sample nearest =
            std::ranges::min(samples, {}, [this](const Sample& each) { return missOf(each); });
        Sample least = *std::ranges::find_if(samples, [&](const Sample& each) {
            return missOf(each) <= missOf(nearest) + nearest.error();
        });
        if (least.turn == m_here.turn)
            return;
        if (gamesLeft() >= closingGames)
            least.add(sampleAt(set, least.turn, closingGames));
        if (nearest.turn != least.turn && !isSurelyNear(least) && gamesLeft() >= closingGames) {
            nearest.add(sampleAt(set, nearest.turn, closingGames));
            if (missOf(nearest) < missOf(least) - least.error())
                least = nearest;
        }
        if (missOf(least) > missOf(m_here) - 2 * std::hypot(least.error(), m_here.error()))
            return;
        m_here = least;
        set(m_turns, least.turn);
    }

    /// The last two samples lie on both sides of the target. False if more games show that the
    /// last only did so by chance; it then stands corrected.
    bool closeIn(const Setter& set, std::vector<Sample>& samples)
    {
        const Sample before = samples[samples.size() - 2];
        const double side = before.rate > m_goal.clearRate ? 1 : -1;
        if (Sample& last = samples.back();
            missOf(last) < 2 * last.error() && gamesLeft() >= closingGames) {
            last.add(sampleAt(set, last.turn, closingGames));
            if (side * (last.rate - m_goal.clearRate) > 0)
                return false;
        }
        const Sample after = samples.back();
        constexpr double leastDrop = 0.2; ///< In log-odds.
        const double drop = std::max(
            side * (logOdds(before.temperedRate()) - logOdds(after.temperedRate())), leastDrop);
        const double slope = -side * drop / (after.turn - before.turn);
        const double width = std::abs(after.turn - before.turn);
        const double middle = (before.turn + after.turn) / 2;
        double turn = middle;
        while (true) {
            turn = std::clamp(turnFor(m_goal.clearRate, samples, turn, width, slope),
                              std::max(middle - width, -1.0), std::min(middle + width, 1.0));
            if (gamesLeft() < stepGames)
                break;
            samples.push_back(sampleAt(set, turn, std::min(closingGames, gamesLeft())));
        }
        set(m_turns, turn);
        return true;
    }

    const Pack& m_pack;
    const Level& m_level;
    const TuningGoal& m_goal;
    const Harness& m_harness;
    Random m_seeds;
    Turns m_turns;
    Sample m_here; ///< With `m_turns`; its turn is that of the dial in hand.
    int m_games = 0;
};

} // namespace

Tuning tune(const Pack& pack, const Level& level, const TuningGoal& goal, const Harness& harness)
{
    assert(goal.clearRate >= 0 && goal.clearRate <= 1);
    return Tuner(pack, level, goal, harness).run();
}

bool hasLivesThatRunsOverrule(const Pack& pack, const Tuning& tuning)
{
    return (pack.runLives > 0 || pack.levels.size() > 1) &&
           std::ranges::count(tuning.adjustments, "lives", &Adjustment::key) > 0;
}

double rateOnCurve(double first, double last, int level, int count)
{
    return count > 1 ? std::lerp(first, last, level / (count - 1.0)) : first;
}

} // namespace ringbrick
