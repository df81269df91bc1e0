#pragma once

#include "engine/scene/picture_sheet.h"
#include "engine/scene/scene.h"
#include "engine/scene/solid_mesh.h"

#include <set>

namespace ringbrick {

/// The bricks, walls and paddle of one game, ready for the GPU. The meshes stay as they are; what
/// changes is in a table that the vertex shader reads, so any level takes the same few draw calls.
///
/// A solid's entries are:
///  - its colour, and whether it is `seen`, `turning`, `hidden` or gone (0);
///  - its state: its hits left (or `platedHits`, `paddleHits`, or 0 for a wall), its damage from 0
///    to 1, when it was last hit, and 1 for explosive or −1 for regenerating;
///  - its swell: the point that it swells about, its scale, and how white it glares;
///  - its Traits, the most hits that it heals to (a portal's pair), the hits that it starts with,
///    and its blast's rings;
///  - its picture's place on the sheet;
///  - 1 while it is a key.
///
/// A body has one: its origin and its axis. So has each lamp in the dark: its place.
class Solids {
public:
    static constexpr int tableWidth = 1024;
    static constexpr float seen = 1;
    static constexpr float turning = 0.75F; ///< Arriving or vanishing, so it covers nothing.
    static constexpr float hidden = 0.5F;
    static constexpr float platedHits = -1;
    static constexpr float paddleHits = -2;

    // From a solid's first entry.
    static constexpr int stateEntry = 1;
    static constexpr int swellEntry = 2;
    static constexpr int traitsEntry = 3;
    static constexpr int pictureEntry = 4;
    static constexpr int keyEntry = 5;

    static int lookOf(int brick) { return (keyEntry + 1) * brick; }

    Solids(const Game& game, const Board& board, const PictureSheet& sheet);

    /// All but the paddle.
    SolidMesh levelMesh(const Game& game);
    SolidMesh paddleMesh(const Paddle& paddle) const;
    /// Whether a brick has turned into something that the last levelMesh() cannot show.
    bool isMeshStale() const { return m_isMeshStale; }
    /// Whether any brick ever swells or shrinks. The shaders of other games are spared that work.
    bool isLively() const { return m_isLively; }
    int firstLamp() const { return paddleBody() + 1; }

    /// Follows the game, and returns the rows of the table that changed.
    std::set<int> update(const Scene& scene);
    const std::vector<glm::vec4>& table() const { return m_table; }

private:
    static constexpr float never = -1;

    int wallLook() const { return lookOf(static_cast<int>(m_shown.size())); }
    int paddleLook() const { return wallLook() + lookOf(1); }
    int paddleBody() const { return paddleLook() + lookOf(1); }
    int entryOfBody(int body) const
    {
        return firstLamp() + static_cast<int>(mostBalls) + body - stillBody;
    }
    SolidOwner ownerOf(const Game& game, int brick) const;
    void set(int entry, glm::vec4 value);

    void describeBricks(const Game& game, const PictureSheet& sheet);
    void fitTop(int brick, const Kind& kind);
    void showBrick(const Game& game, int brick);
    void animateBrick(const Scene& scene, int brick);

    Board m_board;
    std::vector<Bricks::State> m_shown;
    std::vector<Top> m_tops; ///< Each can show all that its brick has been.
    std::map<int, int> m_portalPairs;
    std::vector<glm::vec4> m_table;
    std::set<int> m_changedRows;
    bool m_isLively = false;
    bool m_isMeshStale = true;
};

} // namespace ringbrick
