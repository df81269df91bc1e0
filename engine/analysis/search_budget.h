#pragma once

#include "engine/analysis/stop_token.h"

#include <cstddef>

namespace ringbrick {

/// Bounds a search, which among thousands of stacked bricks would take their square in time.
/// Once it is spent, every doubt that is left counts for the level.
class SearchBudget {
public:
    SearchBudget(std::size_t bricks, StopToken stop)
        : m_allowed(baseTests + testsPerBrick * bricks), m_stop(std::move(stop))
    {
    }

    /// One is about a distance worked out.
    void spend(std::size_t tests) { m_spent += tests; }
    /// For a search that goes on, but too coarsely to see everything.
    void markCoarse() { m_isCoarse = true; }
    bool wasThorough() const { return !m_isCoarse && !isSpent(); }
    bool isSpent() const { return m_spent > m_allowed || m_stop.stop_requested(); }

private:
    static constexpr std::size_t baseTests = 40'000'000;
    static constexpr std::size_t testsPerBrick = 600;

    std::size_t m_allowed;
    std::size_t m_spent = 0;
    bool m_isCoarse = false;
    StopToken m_stop;
};

} // namespace ringbrick
