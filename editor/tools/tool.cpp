#include "editor/tools/tool.h"

#include "editor/document/pack_edits.h"

namespace ringbrick {

const Kind& ToolContext::kind() const
{
    static const Kind standIn{"brick", {0xe5, 0x48, 0x4d}};
    const auto index = kindIndex();
    return index ? document.pack().kinds[*index] : standIn;
}

std::optional<int> ToolContext::kindIndex() const
{
    const std::vector<Kind>& kinds = document.pack().kinds;
    if (kinds.empty())
        return std::nullopt;
    const auto chosen = std::ranges::find(kinds, kindName, &Kind::name);
    return chosen == kinds.end() ? 0 : static_cast<int>(chosen - kinds.begin());
}

std::string ToolContext::useKind() const
{
    if (document.pack().kinds.empty())
        addKind(document, kind());
    return kind().name;
}

bool isDrag(const Pointer& press, const Pointer& now)
{
    constexpr double dragPixels = 4;
    return length(now.position - press.position) > dragPixels * now.pixel;
}

} // namespace ringbrick
