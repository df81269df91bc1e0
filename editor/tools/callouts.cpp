#include "editor/tools/callouts.h"

#include "engine/picture/board_colors.h"

#include <QPainter>

namespace ringbrick {
namespace {

constexpr double leaderPixels = 34;

Vec2 subjectOf(const Callout& callout, const PosedLevel& posed)
{
    if (!callout.lanes.empty())
        return callout.lanes[0][callout.lanes[0].size() / 2];
    if (callout.bricks.empty() && !callout.shades.empty())
        return callout.shades[0].center;
    const BrickOrder order(posed.level());
    // Advice may be a moment older than the level.
    if (callout.bricks.empty() || callout.bricks[0] >= order.size())
        return posed.level().arena.center();
    const BrickRef brick = order[callout.bricks[0]];
    return brick.isBlock() ? posed.box(brick.index).center
                           : posed.ring(brick.index).slotCenter(brick.slot, posed.time());
}

} // namespace

std::vector<CalloutPlace> placesOf(std::span<const Callout> callouts, const Viewport& viewport,
                                   const PosedLevel& posed)
{
    std::vector<CalloutPlace> places;
    places.reserve(callouts.size());
    for (const Callout& callout : callouts) {
        const Vec2 subject = subjectOf(callout, posed);
        const Vec2 inwards = normalized(posed.level().arena.center() - subject, {0, 1});
        CalloutPlace place{viewport.toScreen(subject), {}};
        const auto covers = [&](const CalloutPlace& other) {
            return length(fromQt(other.badge - place.badge)) < 2 * Callout::badgeRadius + 3;
        };
        for (const double turn : {0, 45, -45, 90, -90, 135, -135, 180}) {
            place.badge = place.subject + toQt(rotated(inwards, direction(turn)) * leaderPixels);
            if (std::ranges::none_of(places, covers))
                break;
        }
        places.push_back(place);
    }
    return places;
}

void drawCalloutBadge(QPainter& painter, QPointF center, int number, bool isPicked)
{
    constexpr double radius = Callout::badgeRadius;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(boardColors::surround);
    painter.drawEllipse(center, radius, radius);
    painter.setPen(QPen(Callout::color, 1.5));
    painter.setBrush(isPicked ? Callout::color : boardColors::surround);
    painter.drawEllipse(center, radius - 1.5, radius - 1.5);
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(12);
    painter.setFont(font);
    painter.setPen(isPicked ? boardColors::surround : QColor(Qt::white));
    painter.drawText(QRectF(center, QSizeF()).marginsAdded(QMarginsF() + radius), Qt::AlignCenter,
                     QString::number(number));
    painter.restore();
}

} // namespace ringbrick
