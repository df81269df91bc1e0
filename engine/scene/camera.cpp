#include "engine/scene/camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace ringbrick {
namespace {

constexpr float tiltDegrees = 22;
constexpr float fieldOfViewDegrees = 22;
constexpr double filledShare = 0.96;

/// Where a point is seen; the window spans −1 to 1.
Vec2 projected(const glm::mat4& matrix, glm::vec2 point, float z)
{
    const glm::vec4 seen = matrix * glm::vec4(point, z, 1);
    return {seen.x / seen.w, seen.y / seen.w};
}

} // namespace

Board::Board(const LevelSettings& level)
    : center(level.arena.center()),
      unit(std::max(level.arena.bounds().size().x, level.arena.bounds().size().y) / 2),
      isRound(level.arena.isRound()), half(placed(level.arena.bounds().max)),
      height(std::clamp(scaled(level.ballRadius()) * 2.2F, 0.01F, 0.045F))
{
}

Camera::Camera(const Board& board, Vec2 window, Projection projection)
    : m_board(board), m_window{std::max(window.x, 1.0), std::max(window.y, 1.0)},
      m_projection(projection)
{
    float near = isFlat() ? 0.01F : 0.5F;
    float far = 100'000;
    for (int step = 0; step < 24; ++step) {
        const float middle = std::sqrt(near * far);
        const Bounds covered = coverage(middle);
        (std::max(covered.size().x, covered.size().y) > 2 * filledShare ? near : far) = middle;
    }
    // Perspective makes the near half look larger, which would put the board off centre.
    m_matrix = glm::translate(glm::mat4(1), {0, -coverage(far).center().y, 0}) * matrixAt(far);
    m_foot.y = isFlat() ? 0 : far * toVector(direction(tiltDegrees)).y;
}

glm::mat4 Camera::matrixAt(float distance) const
{
    const auto aspect = static_cast<float>(m_window.x / m_window.y);
    const glm::mat4 yUp = glm::scale(glm::mat4(1), {1, -1, 1});
    if (isFlat()) {
        const float half = distance / 4;
        return glm::ortho(-half * aspect, half * aspect, -half, half, -1.0F, 1.0F) * yUp;
    }
    const glm::mat4 lens =
        glm::perspective(glm::radians(fieldOfViewDegrees), aspect, distance / 10, distance * 10);
    return glm::rotate(glm::translate(lens, {0, 0, -distance}), glm::radians(-tiltDegrees),
                       {1, 0, 0}) *
           yUp;
}

Bounds Camera::coverage(float distance) const
{
    const glm::mat4 matrix = matrixAt(distance);
    const glm::vec2 reach = m_board.half + glm::vec2(Board::wallThickness, Board::wallThickness);
    Bounds covered;
    for (int degrees = 45; degrees < 405; degrees += m_board.isRound ? 10 : 90) {
        const Vec2 unit = direction(degrees) * (m_board.isRound ? 1 : std::numbers::sqrt2);
        for (const float z : {0.0F, m_board.height}) {
            const Vec2 seen = projected(matrix, toVector(unit) * reach, z);
            covered = covered.united({seen, seen});
        }
    }
    return covered;
}

Vec2 Camera::toScreen(Vec2 point) const
{
    const Vec2 seen = projected(m_matrix, m_board.placed(point), m_board.height);
    return {(1 + seen.x) / 2 * m_window.x, (1 - seen.y) / 2 * m_window.y};
}

Vec2 Camera::toLevel(Vec2 pixel) const
{
    // On the plane of play the projection is a map between two planes, which can be inverted.
    const glm::mat4 fromPlane = glm::translate(m_matrix, {0, 0, m_board.height});
    const auto withoutDepth = [&](int column) {
        return glm::dvec3(fromPlane[column].x, fromPlane[column].y, fromPlane[column].w);
    };
    const glm::dvec3 seen(pixel.x / m_window.x * 2 - 1, 1 - pixel.y / m_window.y * 2, 1);
    const glm::dvec3 onBoard =
        glm::inverse(glm::dmat3(withoutDepth(0), withoutDepth(1), withoutDepth(3))) * seen;
    return m_board.center + Vec2{onBoard.x, onBoard.y} * (m_board.unit / onBoard.z);
}

float Camera::pixelSize() const
{
    return static_cast<float>(
        1 / (toScreen(m_board.center + Vec2{m_board.unit, 0}).x - toScreen(m_board.center).x));
}

} // namespace ringbrick
