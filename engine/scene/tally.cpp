#include "engine/scene/tally.h"

#include "engine/scene/colors.h"

namespace ringbrick {
namespace {

constexpr double comboPulseTicks = ticksPerSecond / 5.0;

Color comboColor(int count)
{
    constexpr Color gold{0xff, 0xd1, 0x4d};
    constexpr Color flame{0xff, 0x7d, 0x5c};
    if (count >= 20)
        return flame;
    return count >= 8 ? gold : sceneColors::accent;
}

} // namespace

void Tally::observe(const Game& game)
{
    m_now = game.ticks();
    m_isOver = game.isOver();
    if (game.events().empty())
        return;
    addNotices(game);

    Entry entry = m_history.back();
    Figures& figures = entry.figures;
    bool hasLostBall = false;
    for (const Event& event : game.events()) {
        if (event.type == EventType::Break || event.type == EventType::Blasted) {
            ++figures.bricksBroken;
            figures.bestCombo = std::max(figures.bestCombo, ++figures.combo);
            entry.lastBreakTick = m_now;
        } else if (event.type == EventType::Return || event.type == EventType::Launch) {
            figures.combo = 0;
        } else if (event.type == EventType::ItemCaught) {
            ++figures.itemsCaught;
        }
        hasLostBall = hasLostBall || event.type == EventType::BallLost;
    }
    if (hasLostBall && game.balls().empty()) {
        figures.combo = 0;
        figures.livesLost += game.lives() < entry.lives ? 1 : 0;
    }
    entry.lives = game.lives();
    if (entry != m_history.back()) {
        entry.tick = m_now;
        m_history.push_back(entry);
    }
}

void Tally::addNotices(const Game& game)
{
    const auto add = [this](Notice::Type type, std::string_view name) {
        m_notices.push_back({type, std::string(name), m_now});
    };
    for (const Event& event : game.events()) {
        if (event.type == EventType::Cleared) {
            add(Notice::Type::Cleared, groupNamedBy(event, game));
        } else if (event.type == EventType::Arrived) {
            add(Notice::Type::Arrived, groupNamedBy(event, game));
        } else if (event.type == EventType::ItemCaught) {
            // Those that last are named in the strip of items.
            const ItemSort& item = game.itemSet()[event.itemSort];
            if (!findItem(item.name) && infoOf(item.effect).seconds == 0)
                add(Notice::Type::Caught, item.name);
        }
    }
    if (game.lives() > m_history.back().lives)
        add(Notice::Type::ExtraLife, {});
}

void Tally::rewindTo(const Game& game)
{
    m_now = game.ticks();
    m_isOver = game.isOver();
    while (m_history.back().tick > m_now)
        m_history.pop_back();
    m_history.back().lives = game.lives(); // An edit of the level may have changed them.
    while (!m_notices.empty() && m_notices.back().tick > m_now)
        m_notices.pop_back();
}

std::optional<Tally::Combo> Tally::combo() const
{
    const int count = figures().combo;
    if (count < leastShownCombo || m_isOver)
        return std::nullopt;
    const auto age = static_cast<double>(m_now - m_history.back().lastBreakTick);
    return Combo{count, comboColor(count), std::max(1 - age / comboPulseTicks, 0.0)};
}

std::vector<Tally::Notice> Tally::notices() const
{
    std::vector<Notice> shown;
    for (auto notice = m_notices.rbegin();
         !m_isOver && notice != m_notices.rend() && notice->tick > m_now - noticeTicks; ++notice) {
        if (std::ranges::count(shown, notice->type, &Notice::type) == 0)
            shown.insert(shown.begin(), *notice);
    }
    return shown;
}

std::string_view groupNamedBy(const Event& event, const Game& game)
{
    const Plot& plot = game.plot();
    if (event.type == EventType::Cleared)
        return plot.nameOf(event.group);
    if (event.type != EventType::Arrived && event.type != EventType::Vanished)
        return {};
    // The brick may be in a child of the group that has the link.
    for (int group = plot.groupOf(event.brick); group != Plot::wholeLevel;
         group = plot.parentOf(group)) {
        const Group& links = game.settings().groups.at(plot.nameOf(group));
        if (!(event.type == EventType::Arrived ? links.after : links.until).empty())
            return plot.nameOf(group);
    }
    return {};
}

} // namespace ringbrick
