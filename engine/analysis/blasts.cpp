#include "engine/analysis/blasts.h"

namespace ringbrick {

namespace {

class Blasts {
public:
    Blasts(const BrickSurvey& survey, const std::vector<bool>& breakables,
           std::vector<bool>& broken, SearchBudget& budget)
        : m_survey(survey), m_breakables(breakables), m_broken(broken), m_budget(budget),
          m_sweptReaches(survey.ringCount())
    {
        for (const int brick : survey.bricks()) {
            if (!breakables[brick])
                continue;
            if (!broken[brick])
                m_standing.push_back(brick);
            else if (survey.kindOf(brick).explosive)
                m_fuses.push_back(brick);
        }
        m_left = m_standing.size();
    }

    void run()
    {
        while (!m_fuses.empty() && m_left > 0 && !m_budget.isSpent()) {
            const int source = m_fuses.back();
            m_fuses.pop_back();
            explode(source);
        }
        for (const int brick : m_budget.isSpent() ? std::span(m_standing) : std::span<int>())
            blast(brick);
    }

private:
    bool stands(int brick) const { return !m_broken[brick] && m_breakables[brick]; }

    void blast(int brick)
    {
        m_budget.spend(1);
        if (!stands(brick))
            return;
        m_broken[brick] = true;
        --m_left;
        if (m_survey.kindOf(brick).explosive)
            m_fuses.push_back(brick);
    }

    void reachOtherCarriers(int source, double distance)
    {
        if (m_survey.carriers().areStill())
            return;
        m_budget.spend(m_standing.size());
        for (const int brick : m_standing) {
            const int carrier = m_survey.carrierOf(brick);
            if (carrier == m_survey.carrierOf(source) || !stands(brick))
                continue;
            m_budget.spend(20);
            if (m_survey.rangeOf(source, carrier)
                    .comesWithin(distance, m_survey.rangeOf(brick, carrier)))
                blast(brick);
        }
    }

    void explode(int source)
    {
        const World& world = m_survey.world();
        const BrickShape& shape = m_survey.shapeOf(source);
        const double reach = m_survey.kindOf(source).blastReach;
        // With room for rounding, which differs as a ring turns.
        const double distance = shape.thickness() * reach * (1 + 1e-9);
        const int ring = world.ringOf(source);
        const int carrier = m_survey.carrierOf(source);
        reachOtherCarriers(source, distance);
        m_budget.spend(m_survey.ringCount());
        const auto consider = [&](int brick) {
            m_budget.spend(world.isSolid(brick) && stands(brick)
                               ? 8 + shape.costOfGapTo(m_survey.shapeOf(brick))
                               : 1);
            if (world.isSolid(brick) && stands(brick) && m_survey.carrierOf(brick) == carrier &&
                shape.distanceTo(m_survey.shapeOf(brick)) <= distance)
                blast(brick);
        };
        world.grid().search(shape.bounds().grown(distance), consider);
        for (int other = 0; other < m_survey.ringCount(); ++other) {
            if (m_survey.carrierOfRing(other) != carrier)
                continue;
            if (m_survey.moveAsOne(ring, other) || !m_survey.turns(other)) {
                forEachSlotNear(
                    m_survey.ring(other), shape.center(), shape.reach() + distance, 0,
                    [&](int slot) { consider(world.rings()[other].firstBrick + slot); });
            } else if (!m_survey.turns(ring) &&
                       m_survey.comesNear(source, m_survey.bandOf(other), distance)) {
                for (const int brick : m_survey.bricksOf(other))
                    blast(brick);
            }
        }
        // A turning brick may go off anywhere on its way round.
        if (!m_survey.turns(ring) || m_sweptReaches[ring] >= reach)
            return;
        m_sweptReaches[ring] = reach;
        for (const int brick : m_standing) {
            if (m_survey.carrierOf(brick) == carrier &&
                !m_survey.moveAsOne(ring, world.ringOf(brick)) &&
                m_survey.comesNear(brick, m_survey.bandOf(ring), distance))
                blast(brick);
        }
    }

    const BrickSurvey& m_survey;
    const std::vector<bool>& m_breakables;
    std::vector<bool>& m_broken;
    SearchBudget& m_budget;
    std::vector<double> m_sweptReaches; ///< By ring: the widest blast that has gone round.
    std::vector<int> m_standing;        ///< At the start.
    std::vector<int> m_fuses;
    std::size_t m_left = 0;
};

} // namespace

void spreadBlasts(const BrickSurvey& survey, const std::vector<bool>& breakables,
                  std::vector<bool>& broken, SearchBudget& budget)
{
    Blasts(survey, breakables, broken, budget).run();
}

} // namespace ringbrick
