#include "editor/document/size_watch.h"

#include "engine/json/pack_json.h"
#include "engine/json/pack_limits.h"
#include "engine/json/pack_size.h"
#include "engine/level/limits.h"

namespace ringbrick {
namespace {

/// The key and the brackets of a list that an edit starts.
constexpr std::size_t listBytes = 40;

struct AddedBytes {
    template <class Item>
    std::size_t operator()(const ListEdit<Item>& edit) const
    {
        std::size_t bytes = listBytes;
        for (const auto& entry : edit.entries)
            bytes += edit.operation == ListOperation::Remove ? 0 : bytesAtMost(entry.item);
        return bytes;
    }
    std::size_t operator()(const SettingsEdit& edit) const { return bytesAtMost(edit.settings); }
    std::size_t operator()(const PackInfo& info) const { return bytesAtMost(info); }
};

} // namespace

SizeWatch::SizeWatch(const Pack& pack)
    : m_bytesAtMost(bytesAtMost(pack)), m_bytesAllowed(limits::fileBytes)
{
    if (m_bytesAtMost > m_bytesAllowed)
        m_bytesAtMost = writePack(pack).size();
    m_bytesAllowed = std::max(m_bytesAllowed, m_bytesAtMost);
}

void SizeWatch::foresee(const Edit& edit)
{
    m_bytesAtMost += std::visit(AddedBytes(), edit);
}

std::optional<Message> SizeWatch::faultOf(const Pack& pack)
{
    if (m_bytesAtMost > m_bytesAllowed)
        m_bytesAtMost = bytesAtMost(pack);
    if (m_bytesAtMost > m_bytesAllowed)
        m_bytesAtMost = writePack(pack).size();
    return m_bytesAtMost > m_bytesAllowed ? sizeFault(m_bytesAtMost) : std::nullopt;
}

} // namespace ringbrick
