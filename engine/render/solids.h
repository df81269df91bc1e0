#pragma once

#include "engine/game/play_session.h"
#include "engine/render/solid_mesh.h"

#include <set>

namespace ringbrick {

/// The bricks, walls and paddle of one game, ready for the GPU. The meshes stay as they are; what
/// changes is in a table that the vertex shader reads, so any level takes the same few draw calls.
///
/// A solid has two entries:
///  - its colour, and 1 when seen, 0.5 when solid but hidden, 0 when gone;
///  - its hits left (−1 indestructible, −2 the paddle, 0 a wall), its damage from 0 to 1, when it
///    was last hit, and 1 for explosive or −1 for regenerating.
///
/// A body has one: its origin and its axis.
class Solids {
public:
    static constexpr int tableWidth = 1024;

    Solids(const Game& game, const Board& board);

    /// All but the paddle.
    SolidMesh levelMesh(const Game& game) const;
    SolidMesh paddleMesh(const Paddle& paddle) const;

    /// Follows the game, and returns the rows of the table that changed.
    std::set<int> update(const Game& game, const Pose& pose);
    const std::vector<QVector4D>& table() const { return m_table; }

private:
    int wallLook() const { return 2 * static_cast<int>(m_shown.size()); }
    int paddleLook() const { return wallLook() + 2; }
    int stillBody() const { return paddleLook() + 2; }
    int paddleBody() const { return stillBody() + 1; }
    int ringBody(int ring) const { return paddleBody() + 1 + ring; }
    SolidOwner ownerOf(const Game& game, int brick, int body) const;
    void set(int entry, QVector4D value);
    void showBrick(const Game& game, int brick);

    Board m_board;
    std::vector<Bricks::State> m_shown;
    std::vector<QVector4D> m_table;
    std::set<int> m_changedRows;
};

QVector3D colorVector(const QColor& color);
/// The colour of an item in force that tints that thing, if there is one.
std::optional<QColor> tintOf(const Game& game, Tint thing);

} // namespace ringbrick
