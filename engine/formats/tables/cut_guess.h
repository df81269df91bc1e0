#pragma once

#include "engine/formats/tables/table.h"

namespace ringbrick::tables {

/// How these rows are parted into cells. Throws Ambiguous where two ways are as likely.
Cut guessCut(std::span<const Strip* const> rows, CellCut chosen, const Table& table);

/// For the list of what was assumed; empty where it goes without saying.
std::string cutAssumption(const Cut& cut);

/// Where a symbol marks the empty cells, spaces around the rows are none. This takes them off.
/// `areIndented` if their shared indentation is none in any case.
void trimMargins(std::span<Strip* const> rows, const Cut& cut, bool areIndented = false);

/// The number that is there most often, or the greatest of those, and its share of all.
std::pair<qsizetype, double> commonest(const std::vector<qsizetype>& numbers);

} // namespace ringbrick::tables
