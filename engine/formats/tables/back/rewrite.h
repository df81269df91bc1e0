#pragma once

#include "engine/formats/tables/table_pack.h"

namespace ringbrick::tables {

/// A pack on its way into a table's text.
struct Rewrite {
    const Table& table;
    const Reading& reading;
    const Pack& pack;
    Conversion& conversion;
    /// For each kind that the file has under another name or the same, its name in the reading.
    std::map<std::string, std::string, std::less<>> knownKinds;

    /// Null for one that the file does not have.
    const std::string* knownKind(const std::string& kind) const;
    /// Of those symbols, the brick that looks most like the kind. It reports the loss.
    int substituteFor(const std::string& kind, std::span<const int> symbols) const;
};

/// What makes a sheet hold a level's blocks. A copy is to be a new level, so it need keep nothing.
class SheetEditor {
public:
    virtual ~SheetEditor() = default;
    virtual Splices edits(const Sheet& sheet, const Level& level, bool isCopy) = 0;
    /// How many the last edits have left it with.
    int bricks() const { return m_bricks; }

protected:
    int m_bricks = 0;
};

std::unique_ptr<SheetEditor> gridEditor(const Rewrite& rewrite);
std::unique_ptr<SheetEditor> listEditor(const Rewrite& rewrite);

/// As it may stand at that place, where it can be nothing but text.
std::string escapedFor(const TextPlace& place, const std::string& text, const Table& table);

/// Spelt with as many digits as the one there, if that starts with 0.
Splice numberAt(Span span, int number, std::string_view text);

} // namespace ringbrick::tables
