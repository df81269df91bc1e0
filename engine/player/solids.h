#pragma once

#include "engine/player/camera.h"
#include "engine/player/play_session.h"
#include "engine/player/solid_mesh.h"

namespace ringbrick {

/// One copy of a mesh: scaled, turned, moved, and coloured.
struct SolidInstance {
    QVector2D offset;
    QVector2D scale{1, 1}; ///< Zero hides it.
    QVector2D axis{1, 0};
    QVector3D color;
    /// x: hits left, or −1 for indestructible. y: damage from 0 to 1. z: when it last changed.
    /// w: 1 for explosive, −1 for regenerating.
    QVector4D state{1, 0, -1, 0};
};

/// Instances of one mesh that move as one, and take one draw call per pass.
struct SolidBatch {
    struct Range {
        int first = 0;
        int count = 0;
    };

    Range top;
    Range sides;
    Range instances;
    QVector2D origin;
    QVector2D axis{1, 0};
};

/// The geometry of one game, ready for the GPU: a box mesh for all blocks and walls, a sector mesh
/// per ring, and the paddle. A brick's number is the index of its instance.
class Solids {
public:
    Solids(const Game& game, const Board& board);

    /// Follows the game, and returns the instances that changed.
    SolidBatch::Range update(const Game& game, const Pose& pose);
    /// Whether update() can follow; the paddle's mesh is made for one width.
    bool fits(const Game& game) const { return game.paddle().widthShare() == m_paddleShare; }

    const std::vector<SolidVertex>& vertices() const { return m_vertices; }
    const std::vector<SolidInstance>& instances() const { return m_instances; }
    const std::vector<SolidBatch>& batches() const { return m_batches; }

private:
    SolidBatch store(const SolidMesh& mesh);
    void addBatch(SolidBatch batch, const std::vector<SolidInstance>& instances);
    void addRing(const Game& game, const WorldRing& ring);
    std::vector<SolidInstance> walls() const;

    Board m_board;
    std::vector<SolidVertex> m_vertices;
    std::vector<SolidInstance> m_instances;
    std::vector<SolidBatch> m_batches; ///< The blocks, each ring, the walls, the paddle.
    std::vector<int> m_shownLooks;
    double m_paddleShare;
};

QVector3D colorVector(const QColor& color);

} // namespace ringbrick
