#pragma once

#include <QString>

namespace ringbrick {

/// What the level list shows of the bots' tries at a level.
struct WinMark {
    enum class State { Trying, Won, NotWon };

    State state = State::Trying;
    QString text; ///< Says so in a sentence.
};

} // namespace ringbrick
