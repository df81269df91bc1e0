#pragma once

#include "engine/level/items.h"

#include <vector>

namespace ringbrick {

/// An item that a pack defines. What it leaves open is as its effect usually has it.
struct OwnItem {
    Item effect = Item::Points;
    std::optional<double> amount;
    std::optional<double> seconds; ///< 0 for as long as the life lasts.
    std::optional<Color> color;
    std::string mark;

    bool operator==(const OwnItem&) const = default;
};

/// By the name of the drop, which may be that of a usual item.
using OwnItems = std::map<std::string, OwnItem, std::less<>>;

/// What a drop's name stands for, with nothing left open.
struct ItemSort {
    std::string name;
    Item effect = Item::Points;
    double amount = 0;
    double seconds = 0;
    Color color;
    std::string mark;        ///< At most three letters.
    bool hasOwnMark = false; ///< Its token shows that in place of the effect's icon.
    bool isOwn = false;

    static ItemSort of(std::string_view name, const OwnItem& item);
};

/// The items of one pack, numbered: the usual ones at their numbers in `itemTable`, then its own by
/// name.
class ItemSet {
public:
    explicit ItemSet(const OwnItems& own = {});

    std::span<const ItemSort> all() const { return m_sorts; }
    const ItemSort& operator[](int sort) const { return m_sorts[sort]; }
    std::optional<int> find(std::string_view drop) const;
    /// A name that is not among them plays as `points`.
    int sortOf(std::string_view drop) const
    {
        return find(drop).value_or(static_cast<int>(Item::Points));
    }

private:
    std::vector<ItemSort> m_sorts;
};

} // namespace ringbrick
