#pragma once

#include "engine/analysis/stop_token.h"
#include "engine/level/pack.h"

namespace ringbrick {

enum class Severity { Error, Warning };

/// A sort of flaw in a level's design.
struct Flaw {
    std::string_view code;
    Severity severity = Severity::Error;
    const char* title = nullptr;
    const char* advice = nullptr;
    const char* reason = nullptr; ///< Null for most. Its %1 and %2 are a problem's `figures`.
};

struct Problem {
    /// Of the groups in one list, in a message.
    static constexpr std::size_t mostNamed = 5;

    Flaw flaw;
    std::vector<int> bricks; ///< Numbered by BrickOrder, in rising order.
    Vec2 place;              ///< Of the first.
    /// For a flaw that groups bring about: the seconds into play at which it first shows. The place
    /// is then that of a brick which shows it at that time.
    std::optional<double> time;
    std::vector<std::string> groups;  ///< Those that a flaw of the plot concerns.
    std::vector<std::string> awaited; ///< Those that `groups` wait for in vain.
    std::vector<double> figures;      ///< For the flaw's reason, rounded to be shown.

    /// In English, with the first few groups, the count, the place, the time and the reason.
    std::string message() const;
};

/// Errors first. When stopped, the result means nothing.
std::vector<Problem> findProblems(const Pack& pack, const Level& level, const StopToken& stop = {});
/// With the usual items.
std::vector<Problem> findProblems(const Level& level, std::span<const Kind> kinds,
                                  const StopToken& stop = {});

} // namespace ringbrick
