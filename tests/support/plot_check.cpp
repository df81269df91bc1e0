#include "tests/support/plot_check.h"

#include "engine/level/groups.h"

#include <utility>

namespace ringbrick::test {

CheckedPlot::CheckedPlot(const Level& level, std::span<const Kind> kinds,
                         std::span<const int> dormant)
    : m_level(level), m_bricks(BrickOrder(level).size())
{
    const BrickOrder order(level);
    forEachBrick(level, [&](const LevelBrick& designed) {
        const Kind& kind = *std::ranges::find(kinds, designed.kind, &Kind::name);
        Brick& brick = m_bricks[designed.number];
        for (std::string name = groupOf(level, order[designed.number]); !name.empty();
             name = level.groups.at(name).parent)
            brick.groups.push_back(name);
        brick.isNeeded = !kind.indestructible && !kind.optional;
        brick.grows = kind.grows;
        brick.isWhole = std::ranges::count(dormant, designed.number) == 0;
    });
    settle();
}

bool CheckedPlot::hasVanished(const Brick& brick) const
{
    return std::ranges::any_of(brick.groups, [this](const std::string& name) {
        const std::string& until = m_level.groups.at(name).until;
        return !until.empty() && m_cleared.contains(until);
    });
}

bool CheckedPlot::shouldStand(int brick) const
{
    const auto hasCome = [this](const std::string& name) {
        const std::string& after = m_level.groups.at(name).after;
        return after.empty() || m_cleared.contains(after);
    };
    return m_bricks[brick].isWhole && !hasVanished(m_bricks[brick]) &&
           std::ranges::all_of(m_bricks[brick].groups, hasCome);
}

void CheckedPlot::settle()
{
    for (std::size_t before = m_cleared.size() + 1; before != m_cleared.size();) {
        before = m_cleared.size();
        std::set<std::string> empty = {""};
        for (const auto& [name, group] : m_level.groups)
            empty.insert(name);
        for (const Brick& brick : m_bricks) {
            if (!brick.isNeeded || !brick.isWhole || hasVanished(brick))
                continue;
            empty.erase("");
            for (const std::string& name : brick.groups)
                empty.erase(name);
        }
        m_cleared.merge(empty);
    }
}

void CheckedPlot::follow(std::span<const Event> events)
{
    // What grows from a brick has yet to appear, so that brick counts until the growing is done.
    std::vector<int> growers;
    const auto endGrowth = [&] {
        for (const int brick : std::exchange(growers, {}))
            m_bricks[brick].isWhole = false;
        settle();
    };
    for (const Event& event : events) {
        const bool fell = event.type == EventType::Break || event.type == EventType::Blasted;
        if (event.type == EventType::Lost)
            return;
        if (fell && m_bricks[event.brick].grows) {
            growers.push_back(event.brick);
        } else if (fell) {
            m_bricks[event.brick].isWhole = false;
            settle();
        } else if (event.type == EventType::Grown) {
            m_bricks[event.brick].isWhole = true;
            m_bricks[event.brick].grows = false;
            std::erase(growers, event.brick); // An item had made it plain.
        } else if (event.type == EventType::Regrown) {
            endGrowth();
            m_bricks[event.brick].isWhole = true;
        }
    }
    if (!growers.empty())
        endGrowth();
}

} // namespace ringbrick::test
