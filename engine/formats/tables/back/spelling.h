#pragma once

#include "engine/formats/tables/back/rewrite.h"

namespace ringbrick::tables {

/// How the sheets of one cut write their cells.
class Spelling {
public:
    Spelling(const Cut& cut, const Rewrite& rewrite);

    const std::string& ofEmpty() const;
    /// As the file spells it, or its name where that is safe to write, or else the likest symbol.
    std::string of(const std::string& kind);
    std::string ofSymbol(int symbol) const { return m_bySymbol.at(symbol); }
    const std::string& betweenCells() const { return m_betweenCells; }
    /// A whole row, for a cut with runs.
    std::string runsOf(std::span<const std::string> cells) const;

private:
    void learn(const Row& row);
    void settleEmpty();
    std::optional<std::string> invented(const QString& name) const;
    std::optional<std::string> inventedInCode(const QString& name) const;

    Cut m_cut;
    const Rewrite& m_rewrite;
    std::map<int, std::string> m_bySymbol;
    std::vector<int> m_symbols;
    std::map<std::string, std::optional<std::string>> m_byKind; ///< By the names of the pack.
    std::optional<Span> m_example;                              ///< A brick's cell.
    std::string m_empty;
    std::string m_betweenCells;
    bool m_hasGap = false;
    bool m_isEmptyAGuess = false; ///< And one that may not compile.
};

} // namespace ringbrick::tables
