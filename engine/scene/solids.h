#pragma once

#include "engine/game/play_session.h"
#include "engine/scene/solid_mesh.h"

#include <set>

namespace ringbrick {

/// The bricks, walls and paddle of one game, ready for the GPU. The meshes stay as they are; what
/// changes is in a table that the vertex shader reads, so any level takes the same few draw calls.
///
/// A solid has two entries:
///  - its colour, and whether it is `seen`, `hidden` or gone (0);
///  - its hits left (or `platedHits`, `paddleHits`, or 0 for a wall), its damage from 0 to 1, when
///  it was
///    last hit, and 1 for explosive or −1 for regenerating.
///
/// A body has one: its origin and its axis.
class Solids {
public:
    static constexpr int tableWidth = 1024;
    static constexpr float seen = 1;
    static constexpr float hidden = 0.5F;
    static constexpr float platedHits = -1;
    static constexpr float paddleHits = -2;

    Solids(const Game& game, const Board& board);

    /// All but the paddle.
    SolidMesh levelMesh(const Game& game) const;
    SolidMesh paddleMesh(const Paddle& paddle) const;

    /// Follows the game, and returns the rows of the table that changed.
    std::set<int> update(const Game& game, const Pose& pose);
    const std::vector<glm::vec4>& table() const { return m_table; }

private:
    int wallLook() const { return 2 * static_cast<int>(m_shown.size()); }
    int paddleLook() const { return wallLook() + 2; }
    int paddleBody() const { return paddleLook() + 2; }
    int entryOfBody(int body) const { return paddleBody() + 1 + body - stillBody; }
    SolidOwner ownerOf(const Game& game, int brick) const;
    void set(int entry, glm::vec4 value);
    void showBrick(const Game& game, int brick);

    Board m_board;
    std::vector<Bricks::State> m_shown;
    std::vector<glm::vec4> m_table;
    std::set<int> m_changedRows;
};

/// The colour of an item in force that tints that thing, if there is one.
std::optional<Color> tintOf(const Game& game, Tint thing);

} // namespace ringbrick
