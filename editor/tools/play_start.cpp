#include "editor/tools/play_start.h"

#include "editor/document/stages.h"
#include "engine/geometry/angle.h"
#include "engine/level/groups.h"

#include <QStringList>

namespace ringbrick {

PlayStart PlayStart::shownIn(const ToolContext& context)
{
    const bool isStill =
        context.document.groups().bodies().areStill() &&
        std::ranges::all_of(context.level().rings, [](const Ring& ring) { return ring.spin == 0; });
    return {isStill ? 0 : context.time, context.document.stage().trigger, context.aim};
}

Level PlayStart::appliedTo(const Level& level, std::span<const Kind> kinds) const
{
    Level started = level;
    if (time != 0) {
        started = startedAt(std::move(started), time);
        // A replay holds the level, and a file has a limit on angles.
        for (Ring& ring : started.rings)
            ring.phase = wrapped180(ring.phase);
        for (auto& [name, group] : started.groups) {
            if (group.motion)
                group.motion->phase = wrapped180(group.motion->phase);
        }
    }
    if (stage.empty())
        return started;
    const std::vector<Stage> stages = stagesOf(level, kinds);
    const auto found = std::ranges::find(stages, stage, &Stage::trigger);
    return found == stages.end() ? started : startedIn(std::move(started), kinds, *found);
}

QString PlayStart::description() const
{
    constexpr int longestName = 24;
    QStringList parts;
    if (aim)
        parts.append(tr("aim line"));
    if (time != 0)
        parts.append(tr("%L1 s").arg(time, 0, 'f', 1));
    if (!stage.empty())
        parts.append(
            tr("after “%1”").arg(QString::fromStdString(stage).simplified().left(longestName)));
    return parts.join(tr(", "));
}

} // namespace ringbrick
