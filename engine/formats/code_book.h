#pragma once

#include "engine/formats/conversion.h"
#include "engine/formats/importing.h"

namespace ringbrick {

/// How another game spells its bricks and items, and what they are here. A code that has no twin of
/// ours is kept, so that going back out restores it: a brick's as a property of its kind, and an
/// item's as the drop "format:code".
struct CodeBook {
    struct Brick {
        char code = 0;
        Kind kind;
        std::optional<Message> caveat; ///< How it plays differently here.
    };

    struct Item {
        std::string code;
        std::string drop; ///< Empty when we have none like it.
        bool isPoints = false;
    };

    std::string format;
    std::vector<Brick> bricks; ///< Of two that fit a kind alike, the first is taken.
    std::vector<Item> items;

    /// The kind's name in the pack; null for a code that is not in the book.
    const std::string* kindFor(char code, PackBuilder& pack, Conversion& conversion) const;
    bool hasItem(const std::string& code) const;
    void setDrop(Block& block, const std::string& code, Conversion& conversion) const;

    char codeFor(const Kind& kind, Conversion& conversion) const;
    /// Empty for none.
    std::string itemCodeFor(const Block& block, Conversion& conversion) const;
    /// Notes the settings of a level that no such game has.
    static void noteSettings(const LevelSettings& level, const LevelSettings& usual,
                             Conversion& conversion);
};

} // namespace ringbrick
