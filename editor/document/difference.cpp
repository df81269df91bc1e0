#include "editor/document/difference.h"

namespace ringbrick {

namespace {

/// How many items, removed and added together, a search for the next match looks past.
constexpr int lookAhead = 32;

/// How many of each list to pass over to get to items that are equal; one of each if none is near.
template <class Item>
std::pair<int, int> skipsToMatch(std::span<const Item> from, std::span<const Item> to)
{
    for (int both = 1; both <= lookAhead; ++both) {
        for (int removed = 0; removed <= both; ++removed) {
            const int added = both - removed;
            if (removed < std::ssize(from) && added < std::ssize(to) && from[removed] == to[added])
                return {removed, added};
        }
    }
    return {from.empty() ? 0 : 1, to.empty() ? 0 : 1};
}

template <class Item>
void addListEdits(std::vector<Edit>& edits, std::span<const Item> from, std::span<Item> to,
                  int level = 0)
{
    while (!from.empty() && !to.empty() && from.back() == to.back()) {
        from = from.first(from.size() - 1);
        to = to.first(to.size() - 1);
    }
    ListEdit<Item> removal{ListOperation::Remove, level};
    ListEdit<Item> insertion{ListOperation::Insert, level};
    for (int old = 0, fresh = 0; old < std::ssize(from) || fresh < std::ssize(to);) {
        if (old < std::ssize(from) && fresh < std::ssize(to) && from[old] == to[fresh]) {
            ++old;
            ++fresh;
            continue;
        }
        auto [removed, added] = skipsToMatch<Item>(from.subspan(old), to.subspan(fresh));
        for (; removed > 0; --removed)
            removal.entries.push_back({old++, {}});
        for (; added > 0; --added, ++fresh)
            insertion.entries.push_back({fresh, std::move(to[fresh])});
    }
    for (ListEdit<Item>* edit : {&removal, &insertion}) {
        if (!edit->entries.empty())
            edits.emplace_back(std::move(*edit));
    }
}

} // namespace

std::vector<Edit> editsBetween(const Pack& from, Pack to)
{
    std::vector<Edit> edits;
    if (from.info() != to.info())
        edits.emplace_back(to.info());
    addListEdits<Kind>(edits, from.kinds, to.kinds);
    if (from.levels.size() != to.levels.size()) {
        addListEdits<Level>(edits, from.levels, to.levels);
        return edits;
    }
    for (int index = 0; index < std::ssize(to.levels); ++index) {
        Level& level = to.levels[index];
        if (from.levels[index].settings() != level.settings())
            edits.emplace_back(SettingsEdit{index, level.settings()});
        addListEdits<Block>(edits, from.levels[index].blocks, level.blocks, index);
        addListEdits<Ring>(edits, from.levels[index].rings, level.rings, index);
    }
    return edits;
}

} // namespace ringbrick
