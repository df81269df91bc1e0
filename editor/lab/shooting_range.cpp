#include "editor/lab/shooting_range.h"

#include <numbers>

namespace ringbrick {
namespace {

constexpr Vec2 rangeSize{600, 270};
constexpr double wallX = 400;
constexpr double wallThickness = 2;
constexpr double ballRadius = 8;
/// A shot is over once the ball is this far from the wall again, on either side.
constexpr double clearance = 70;

Level rangeLevel()
{
    Level level;
    level.arena = {ArenaShape::Rect, rangeSize.x, rangeSize.y};
    level.chosen.ballRadius = ballRadius;
    level.blocks = {{wallX - wallThickness / 2, 0, wallThickness, rangeSize.y}};
    return level;
}

} // namespace

ShootingRange::ShootingRange(CollisionMethod method, double speed)
    : m_solver(&Solver::of(method)), m_speed(speed), m_world(rangeLevel(), Boundary::Closed)
{
    shoot();
}

void ShootingRange::shoot()
{
    // Whether a naive step lands in the wall depends on where it starts, so the starts vary evenly.
    const double stagger = std::fmod(m_finished * std::numbers::phi, 1.0);
    const int lane = m_finished % lanes;
    const Vec2 start{20 + stagger * std::max(m_speed / framesPerSecond, 40.0),
                     (lane + 0.5) * rangeSize.y / lanes};
    m_shots.resize(std::max<std::size_t>(m_shots.size(), lane + 1));
    m_shots[lane] = {start, start};
    m_ball = Ball::launched(0, start, {m_speed, 0});
    m_frame = 0;
}

void ShootingRange::advanceFrame()
{
    Shot& shot = m_shots[m_finished % lanes];
    const double until = static_cast<double>(++m_frame) / framesPerSecond;
    std::optional<Contact> contact;
    while ((contact = m_solver->advance(m_world, m_ball, until, &shot.tested)) &&
           contact->surface == Surface::Block)
        shot.bounce = contact->position;
    shot.position = contact ? contact->position : m_ball.positionAt(until);

    shot.passedThrough = shot.position.x > wallX + clearance;
    if (shot.passedThrough || (shot.bounce && shot.position.x < wallX - clearance)) {
        m_passThroughs += shot.passedThrough ? 1 : 0;
        ++m_finished;
        shoot();
    }
}

} // namespace ringbrick
