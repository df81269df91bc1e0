#include "engine/level/own_items.h"

namespace ringbrick {

namespace {

std::string firstLetters(std::string_view text, int count)
{
    const auto startsLetter = [](char byte) { return (byte & 0xc0) != 0x80; };
    return {text.begin(), std::ranges::find_if(
                              text, [&](char byte) { return startsLetter(byte) && --count < 0; })};
}

} // namespace

ItemSort ItemSort::of(std::string_view name, const OwnItem& item)
{
    const ItemInfo& info = infoOf(item.effect);
    return {std::string(name),
            item.effect,
            info.amount.label ? item.amount.value_or(info.amount.usual) : 0,
            info.seconds > 0 ? item.seconds.value_or(info.seconds) : 0,
            item.color.value_or(info.color),
            firstLetters(item.mark.empty() ? info.mark : item.mark, 3),
            !item.mark.empty(),
            true};
}

ItemSet::ItemSet(const OwnItems& own)
{
    m_sorts.reserve(itemTable.size() + own.size());
    for (const ItemInfo& info : itemTable) {
        m_sorts.push_back(ItemSort::of(info.name, {info.item}));
        m_sorts.back().isOwn = false;
    }
    for (const auto& [name, item] : own) {
        const ItemInfo* usual = findItem(name);
        (usual ? m_sorts[static_cast<int>(usual->item)] : m_sorts.emplace_back()) =
            ItemSort::of(name, item);
    }
}

std::optional<int> ItemSet::find(std::string_view drop) const
{
    if (const ItemInfo* usual = findItem(drop))
        return static_cast<int>(usual->item);
    const auto found = std::ranges::lower_bound(m_sorts.begin() + usualItemCount, m_sorts.end(),
                                                drop, std::less(), &ItemSort::name);
    return found != m_sorts.end() && found->name == drop
               ? std::optional<int>(found - m_sorts.begin())
               : std::nullopt;
}

} // namespace ringbrick
