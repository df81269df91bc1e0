#pragma once

#include "editor/tools/tool.h"

namespace ringbrick {

/// Where in a level a game begins. With nothing set, that is at its beginning.
struct PlayStart {
    double time = 0;
    std::string stage; ///< The trigger of one of stagesOf(); the start if it has none such.
    std::optional<Aim> aim;

    /// What the canvas shows, without what would make no difference.
    static PlayStart shownIn(const ToolContext& context);

    /// A level whose beginning is this moment of `level`. It does not have the aimed ball.
    Level appliedTo(const Level& level, std::span<const Kind> kinds) const;
    /// As "aim line, 2.5 s, after Locks"; empty for the beginning.
    QString description() const;

    bool operator==(const PlayStart&) const = default;

    Q_DECLARE_TR_FUNCTIONS(PlayStart)
};

} // namespace ringbrick
