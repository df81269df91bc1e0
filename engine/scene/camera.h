#pragma once

#include "engine/level/level.h"
#include "engine/scene/vectors.h"

namespace ringbrick {

/// The level as the renderer sees it: centred, with the longer side from −1 to 1, so that floats
/// serve levels of any scale. z rises from the floor towards the viewer.
struct Board {
    static constexpr float wallThickness = 0.032F;

    explicit Board(const LevelSettings& level);

    float scaled(double distance) const { return static_cast<float>(distance / unit); }
    glm::vec2 placed(Vec2 point) const
    {
        return {scaled(point.x - center.x), scaled(point.y - center.y)};
    }

    Vec2 center;
    double unit;
    bool isRound;
    glm::vec2 half;
    float height; ///< Of bricks, walls and paddle. Play happens level with their tops.
};

enum class Projection {
    Perspective, ///< At a slight tilt.
    Flat,        ///< From straight above.
};

/// Looks down on the board, from as near as shows all of it.
class Camera {
public:
    /// `window` is in logical pixels, as are the points below.
    Camera(const Board& board, Vec2 window, Projection projection = Projection::Perspective);

    const glm::mat4& matrix() const { return m_matrix; }
    bool isFlat() const { return m_projection == Projection::Flat; }
    /// The point of the floor that it stands over.
    glm::vec2 foot() const { return m_foot; }
    Vec2 toScreen(Vec2 point) const;
    Vec2 toLevel(Vec2 pixel) const;
    /// The length on the board of a pixel at its centre.
    float pixelSize() const;

private:
    glm::mat4 matrixAt(float distance) const;
    /// What the board covers with the camera at `distance`; the window spans −1 to 1.
    Bounds coverage(float distance) const;

    Board m_board;
    Vec2 m_window;
    Projection m_projection;
    glm::mat4 m_matrix{1};
    glm::vec2 m_foot{0};
};

} // namespace ringbrick
