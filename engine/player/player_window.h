#pragma once

#include "engine/player/player_widget.h"

namespace ringbrick {

/// The stand-alone player: plays a pack's levels in order, carrying lives and score on.
class PlayerWindow : public PlayerWidget {
    Q_OBJECT

public:
    PlayerWindow(Pack pack, int firstLevel);

private:
    void startLevel(int index, std::optional<int> lives);
    void carryOn();

    Pack m_pack;
    int m_firstLevel;
    int m_level = 0;
    std::int64_t m_score = 0; ///< From the levels already cleared.
};

} // namespace ringbrick
