#include "editor/document/pack_limit.h"

#include "engine/json/pack_json.h"
#include "engine/json/pack_limits.h"
#include "engine/json/pack_size.h"
#include "engine/level/limits.h"

namespace ringbrick {
namespace {

struct AddedBytes {
    template <class Item>
    std::size_t operator()(const ListEdit<Item>& edit) const
    {
        std::size_t bytes = 0;
        for (const auto& entry : edit.entries)
            bytes += edit.operation == ListOperation::Remove ? 0 : bytesAtMost(entry.item);
        return bytes;
    }
    std::size_t operator()(const SettingsEdit& edit) const { return bytesAtMost(edit.settings); }
    std::size_t operator()(const PackInfo& info) const { return bytesAtMost(info); }
};

} // namespace

PackLimit::PackLimit(const Pack& pack)
    : m_bytesAtMost(bytesAtMost(pack)), m_bytesAllowed(limits::fileBytes)
{
    if (m_bytesAtMost > m_bytesAllowed)
        m_bytesAtMost = writePack(pack).size();
    m_bytesAllowed = std::max(m_bytesAllowed, m_bytesAtMost);
}

void PackLimit::foresee(const Edit& edit)
{
    m_bytesAtMost += std::visit(AddedBytes(), edit);
}

QString PackLimit::passedBy(const Pack& pack)
{
    if (QString count = countPassedBy(pack); !count.isEmpty())
        return count;
    if (m_bytesAtMost > m_bytesAllowed)
        m_bytesAtMost = bytesAtMost(pack);
    if (m_bytesAtMost > m_bytesAllowed)
        m_bytesAtMost = writePack(pack).size();
    return m_bytesAtMost > m_bytesAllowed ? tr("A pack's file holds at most 64 MiB.") : QString();
}

QString PackLimit::countPassedBy(const Pack& pack)
{
    if (pack.levels.size() > limits::levels)
        return tr("A pack holds at most %L1 levels.").arg(limits::levels);
    if (pack.kinds.size() > limits::kinds)
        return tr("A pack holds at most %L1 kinds.").arg(limits::kinds);
    if (std::ranges::any_of(pack.kinds,
                            [](const Kind& kind) { return nameFault(kind.name).has_value(); }))
        return tr("A kind's name holds at most %L1 bytes.").arg(limits::nameBytes);
    int bricksInPack = 0;
    for (const Level& level : pack.levels) {
        if (level.rings.size() > limits::ringsInLevel)
            return tr("A level holds at most %L1 rings.").arg(limits::ringsInLevel);
        const int bricks = level.brickCount();
        if (bricks > limits::bricksInLevel)
            return tr("A level holds at most %L1 bricks.").arg(limits::bricksInLevel);
        bricksInPack += bricks;
    }
    return bricksInPack > limits::bricksInPack
               ? tr("A pack holds at most %L1 bricks.").arg(limits::bricksInPack)
               : QString();
}

} // namespace ringbrick
