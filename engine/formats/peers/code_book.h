#pragma once

#include "engine/formats/conversion.h"
#include "engine/formats/importing.h"

namespace ringbrick {

/// The keys of the behaviours, among those that release 1 lacked, which `kind` has and `kept` has
/// not, or has otherwise.
std::vector<std::string_view> newBehavioursLost(const Kind& kind, const Kind& kept);

/// How another game spells its bricks and items, and what they are here. A code that has no twin of
/// ours is kept, so that going back out restores it: a brick's as a property of its kind, and an
/// item's as the drop "format:code".
struct CodeBook {
    struct Brick {
        char code = 0;
        Kind kind;
        std::optional<Message> caveat; ///< How it plays differently here.
        /// Adds what it does in that game beyond `kind`, which is what an import makes of it.
        void (*addBehaviour)(Kind&) = nullptr;

        Kind asPlayed() const;
    };

    struct Item {
        std::string code;
        std::string drop; ///< Empty when we have none like it.
        bool isPoints = false;
    };

    /// An item of that game that is one of our effects.
    struct Twin {
        std::string code;
        ringbrick::Item effect = ringbrick::Item::Points;
        double amount = 0; ///< Only to choose among those of one effect.
    };

    std::string format;
    std::vector<Brick> bricks; ///< Of two that fit a kind alike, the first is taken.
    std::vector<Item> items;
    std::vector<Twin> twins; ///< For a pack's own items, before `items`.

    /// The kind's name in the pack; null for a code that is not in the book.
    const std::string* kindFor(char code, PackBuilder& pack, Conversion& conversion) const;
    bool hasItem(const std::string& code) const;
    void setDrop(Block& block, const std::string& code, Conversion& conversion) const;

    /// The one that is most like it.
    const Brick& brickFor(const Kind& kind) const;
    char codeFor(const Kind& kind, Conversion& conversion) const;
    /// Empty for none.
    std::string itemCodeFor(const Block& block, const OwnItems& own, Conversion& conversion) const;
    /// Notes the settings of a level that no such game has.
    static void noteSettings(const LevelSettings& level, const LevelSettings& usual,
                             Conversion& conversion);

private:
    std::string ownItemCode(const ItemSort& item, Conversion& conversion) const;
};

} // namespace ringbrick
