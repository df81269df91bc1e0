#include "engine/formats/rewriting/sequence.h"

#include <algorithm>

namespace ringbrick {
namespace {

/// The longest run of members that are in the order of their slots, by patience sorting.
std::vector<bool> membersThatStay(const std::vector<Member>& members)
{
    std::vector<int> ends;
    std::vector<int> before(members.size(), -1);
    for (int index = 0; index < std::ssize(members); ++index) {
        if (members[index].isCopy)
            continue;
        const auto end = std::ranges::lower_bound(ends, members[index].model, {},
                                                  [&](int each) { return members[each].model; });
        before[index] = end == ends.begin() ? -1 : end[-1];
        if (end == ends.end())
            ends.push_back(index);
        else
            *end = index;
    }
    std::vector<bool> stays(members.size());
    for (int index = ends.empty() ? -1 : ends.back(); index >= 0; index = before[index])
        stays[index] = true;
    return stays;
}

/// The slot with the gap on one side of it.
Span withGap(std::string_view text, const Sequence& sequence, int slot, bool isAfter)
{
    const Span whole = sequence.places[slot].whole;
    if (isAfter) {
        const std::size_t next = sequence.places[slot + 1].whole.from;
        return {whole.from, sequence.ownsGaps
                                ? next
                                : std::min(next, text.find_first_not_of(" \t\n", whole.to))};
    }
    const std::size_t last = sequence.places[slot - 1].whole.to;
    return {sequence.ownsGaps ? last
                              : std::max(last, text.find_last_not_of(" \t\n", whole.from - 1) + 1),
            whole.to};
}

} // namespace

Splices rearranged(std::string_view text, const Sequence& sequence, std::vector<Member> members)
{
    Q_ASSERT(!sequence.places.empty());
    if (members.empty()) {
        Splices all;
        for (int slot = 0; slot < std::ssize(sequence.places); ++slot)
            all.push_back(
                {slot > 0 ? withGap(text, sequence, slot, false) : sequence.places[0].whole, {}});
        return all;
    }
    std::vector<bool> stays = membersThatStay(members);
    if (std::ranges::count(stays, true) == 0) {
        members.front().isCopy = false;
        stays.front() = true;
    }
    const bool lastHasComma = !sequence.places.back().comma.isEmpty();
    const auto first = std::ranges::find(stays, true) - stays.begin();
    std::vector<bool> isKept(sequence.places.size());
    Splices splices;
    const Sequence::Slot* anchor = &sequence.places[members[first].model];
    for (int index = 0; index < std::ssize(members); ++index) {
        Member& member = members[index];
        Sequence::Slot slot = sequence.places[member.model];
        slot = member.isCopy ? Sequence::Slot{slot.core} : slot;
        const bool wantsComma = index + 1 < std::ssize(members) || lastHasComma ||
                                (sequence.isTuple && members.size() == 1);
        if (wantsComma && slot.comma.isEmpty() && !sequence.comma.empty())
            member.edits.push_back({{slot.core.to, slot.core.to}, sequence.comma});
        else if (!wantsComma && !slot.comma.isEmpty())
            member.edits.push_back({slot.comma, {}});
        if (stays[index]) {
            anchor = &sequence.places[member.model];
            isKept[member.model] = true;
            std::ranges::move(member.edits, std::back_inserter(splices));
            continue;
        }
        const std::string added = spliced(text, slot.whole, std::move(member.edits));
        const std::size_t at = index < first ? anchor->whole.from : anchor->whole.to;
        splices.push_back({{at, at}, index < first ? added + sequence.gap : sequence.gap + added});
    }
    const auto lastKept = anchor - sequence.places.data();
    for (int slot = 0; slot < std::ssize(isKept); ++slot) {
        if (!isKept[slot])
            splices.push_back({withGap(text, sequence, slot, slot < lastKept), {}});
    }
    return splices;
}

std::string gapBefore(std::string_view text, std::size_t offset, std::string_view inLine)
{
    const std::size_t start = text.substr(0, offset).find_last_not_of(" \t") + 1; // npos + 1 is 0
    return start == 0 || text[start - 1] == '\n' ? '\n' + std::string(Span(start, offset).in(text))
                                                 : std::string(inLine);
}

} // namespace ringbrick
