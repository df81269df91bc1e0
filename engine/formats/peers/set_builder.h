#pragma once

#include "engine/formats/format.h"
#include "engine/formats/peers/code_book.h"

namespace ringbrick {

/// Warns of the places in a set that its game passes over, or stops at.
class Oddities {
public:
    explicit Oddities(Conversion& conversion) : m_conversion(conversion) {}

    void add(int line, const Message& what);
    /// For what makes the game stop early, though the levels after it are plain to read.
    void addEarlyEnd(int line, const Message& cause);

private:
    Conversion& m_conversion;
    int m_count = 0;
};

/// Makes a pack of a game's codes, with the roles that the user has given them.
class SetBuilder {
public:
    SetBuilder(const CodeBook& book, Source& source, Conversion& conversion);

    /// `place` is for the message about a limit.
    Level& addLevel(const std::string& place);
    /// To the last level. Null for a code that is no brick.
    Block* addCell(GameCell cell, QChar code, const std::string& place);
    void setDrop(Block& block, const std::string& code);
    /// Defines the drops, and fills in the source's legend.
    Pack finish();

private:
    struct Symbol {
        LegendEntry entry;
        std::string kind; ///< Empty for none.
        std::optional<Message> caveat;
    };

    Symbol symbolFor(QChar code);
    void defineDrops(OwnItems& items) const;

    const CodeBook& m_book;
    Source& m_source;
    Conversion& m_conversion;
    Vec2 m_cell;
    PackBuilder m_pack;
    std::map<QChar, Symbol> m_symbols;
    std::set<std::string> m_itemCodes;
};

} // namespace ringbrick
