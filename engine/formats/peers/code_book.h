#pragma once

#include "engine/formats/conversion.h"
#include "engine/formats/importing.h"

namespace ringbrick {

/// Counted from 0.
struct GameCell {
    int row = 0;
    int column = 0;

    auto operator<=>(const GameCell&) const = default;
};

/// The keys of the behaviours, among those that release 1 lacked, which `kind` has and `kept` has
/// not, or has otherwise.
std::vector<std::string_view> newBehavioursLost(const Kind& kind, const Kind& kept);

/// How another game spells its bricks and items, and what they are here. Codes are kept, so that
/// going back out restores them: a brick's as a property of its kind, and an item's in the name of
/// its drop, or as a property of the block where two items share a name.
struct CodeBook {
    struct Brick {
        char code = 0;
        Kind kind;
        std::optional<Message> caveat; ///< How it plays differently here.
    };

    struct Item {
        std::string code;
        std::string usualDrop; ///< Without one, its drop is "format:code".
        OwnItem played;        ///< Of two with one drop, a pack gets the first's.
        std::optional<Message> caveat;
    };

    std::string format;
    int columns = 0;
    int rows = 0;
    LevelSettings settings;    ///< Of every level. Its grid has the game's cells.
    std::string_view blanks;   ///< The codes of an empty cell. The first is the one to write.
    std::vector<Brick> bricks; ///< Of two that fit a kind alike, the first is taken.
    char unknownBrick = 0;     ///< What the game takes any other character for; 0 for empty.
    std::vector<Item> items;
    std::optional<OwnItem> unknownItem; ///< Nothing if the game ignores one.
    /// The empty cell that the item of the block at `cell` was taken from, if it was.
    std::optional<GameCell> (*homeOfItem)(const Block& block, GameCell cell) = nullptr;

    Vec2 cell() const { return {settings.gridWidth(), settings.gridHeight()}; }
    /// Null when there is none.
    const Brick* findBrick(char code) const;
    const Item* findItem(std::string_view code) const;
    std::string dropOf(const std::string& code) const;
    /// What an import defines that drop as. Nothing for a name that is not the game's.
    std::optional<OwnItem> playedAs(std::string_view drop) const;

    /// The one that it was imported from; null for a kind of our own.
    const Brick* keptBrick(const Kind& kind) const;
    /// The one that is most like it.
    const Brick& brickFor(const Kind& kind) const;
    /// Notes what that many bricks of the kind lose.
    char codeFor(const Kind& kind, int count, Conversion& conversion) const;
    /// Empty for none.
    std::string itemCodeFor(const Block& block, const OwnItems& own, Conversion& conversion) const;
    /// Notes the settings of a level that the game has no place for.
    void noteSettings(const LevelSettings& level, Conversion& conversion) const;

private:
    const Item* itemDropping(std::string_view usualDrop) const;
    std::string ownItemCode(const ItemSort& item, Conversion& conversion) const;
};

} // namespace ringbrick
