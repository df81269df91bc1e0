#include "engine/render/camera.h"

#include <QTransform>

namespace ringbrick {
namespace {

constexpr float tiltDegrees = 22;
constexpr float fieldOfViewDegrees = 22;
constexpr double filledShare = 0.96;

} // namespace

Board::Board(const LevelSettings& level)
    : center(level.arena.center()),
      unit(std::max(level.arena.bounds().size().x, level.arena.bounds().size().y) / 2),
      isRound(level.arena.isRound()), half(placed(level.arena.bounds().max)),
      height(std::clamp(scaled(level.ballRadius()) * 2.2F, 0.01F, 0.045F))
{
}

Camera::Camera(const Board& board, QSizeF window, Projection projection)
    : m_board(board), m_window(window.expandedTo({1, 1})), m_projection(projection)
{
    float near = isFlat() ? 0.01F : 0.5F;
    float far = 100'000;
    for (int step = 0; step < 24; ++step) {
        const float middle = std::sqrt(near * far);
        const Bounds covered = coverage(middle);
        (std::max(covered.size().x, covered.size().y) > 2 * filledShare ? near : far) = middle;
    }
    // Perspective makes the near half look larger, which would put the board off centre.
    m_matrix.translate(0, static_cast<float>(-coverage(far).center().y));
    m_matrix *= matrixAt(far);
}

QMatrix4x4 Camera::matrixAt(float distance) const
{
    QMatrix4x4 matrix;
    const auto aspect = static_cast<float>(m_window.width() / m_window.height());
    if (isFlat()) {
        const float half = distance / 4;
        matrix.ortho(-half * aspect, half * aspect, -half, half, -1, 1);
    } else {
        matrix.perspective(fieldOfViewDegrees, aspect, distance / 10, distance * 10);
        matrix.translate(0, 0, -distance);
        matrix.rotate(-tiltDegrees, 1, 0, 0);
    }
    matrix.scale(1, -1, 1);
    return matrix;
}

Bounds Camera::coverage(float distance) const
{
    const QMatrix4x4 matrix = matrixAt(distance);
    const QVector2D reach = m_board.half + QVector2D(Board::wallThickness, Board::wallThickness);
    Bounds covered;
    for (int degrees = 45; degrees < 405; degrees += m_board.isRound ? 10 : 90) {
        const Vec2 unit = direction(degrees) * (m_board.isRound ? 1 : std::numbers::sqrt2);
        const QVector2D point =
            QVector2D(static_cast<float>(unit.x), static_cast<float>(unit.y)) * reach;
        for (const float z : {0.0F, m_board.height}) {
            const QVector3D seen = matrix.map(QVector3D(point, z));
            covered = covered.united({{seen.x(), seen.y()}, {seen.x(), seen.y()}});
        }
    }
    return covered;
}

QPointF Camera::toScreen(Vec2 point) const
{
    const QVector3D seen = m_matrix.map(QVector3D(m_board.placed(point), m_board.height));
    return {(1 + seen.x()) / 2 * m_window.width(), (1 - seen.y()) / 2 * m_window.height()};
}

Vec2 Camera::toLevel(QPointF pixel) const
{
    // On the plane of play the projection is a map between two planes, which QTransform inverts.
    QMatrix4x4 fromPlane = m_matrix;
    fromPlane.translate(0, 0, m_board.height);
    const QPointF seen(pixel.x() / m_window.width() * 2 - 1, 1 - pixel.y() / m_window.height() * 2);
    const QPointF onBoard = fromPlane.toTransform(0).inverted().map(seen);
    return m_board.center + Vec2{onBoard.x(), onBoard.y()} * m_board.unit;
}

float Camera::pixelSize() const
{
    return static_cast<float>(
        1 / (toScreen(m_board.center + Vec2{m_board.unit, 0}).x() - toScreen(m_board.center).x()));
}

} // namespace ringbrick
