#include "engine/scene/pop_ups.h"

#include "engine/physics/brick_shape.h"

namespace ringbrick {
namespace {

/// Longer than a fuse burns.
constexpr double chainSeconds = 0.2;
/// In radii of an item: nearer than this, two numbers would overlap.
constexpr Vec2 popUpRoom{6, 3.5};

} // namespace

void PopUps::observe(const Game& game)
{
    while (!m_steps.empty() && m_steps.front().time < game.time() - seconds)
        m_steps.pop_front();
    for (const Event& event : game.events()) {
        if (event.points > 0)
            add(game, event);
    }
}

void PopUps::add(const Game& game, const Event& event)
{
    const double now = game.time();
    // On a long brick, it belongs where the ball struck.
    const Vec2 place =
        event.brick < 0 ? event.position
                        : BrickShape(game.world(), event.brick, now).nearestPoint(event.position);
    const Vec2 room = popUpRoom * game.itemRadius();
    const auto last = std::find_if(m_steps.rbegin(), m_steps.rend(), [&](const PopUp& other) {
        return (event.type == EventType::Blasted && now - other.time < chainSeconds) ||
               Bounds::around(other.position, room).contains(place);
    });
    if (last == m_steps.rend())
        m_steps.push_back({m_count++, now, now, place, event.points});
    else if (last->time == now)
        last->points += event.points;
    else
        m_steps.push_back(
            {last->number, last->since, now, last->position, last->points + event.points});
}

void PopUps::forgetAfter(double time)
{
    std::erase_if(m_steps, [time](const PopUp& step) { return step.time > time; });
}

std::vector<PopUps::PopUp> PopUps::shown() const
{
    std::vector<PopUp> latest;
    for (auto step = m_steps.rbegin(); step != m_steps.rend() && latest.size() < mostShown;
         ++step) {
        if (std::ranges::count(latest, step->number, &PopUp::number) == 0)
            latest.push_back(*step);
    }
    return latest;
}

} // namespace ringbrick
