#pragma once

#include "engine/formats/tables/table.h"

// Parts lines into cells.

namespace ringbrick::tables {

struct Piece {
    qsizetype from = 0;
    qsizetype to = 0;
    QString text;
    int count = 1;       ///< Of a run.
    bool isOpen = false; ///< Its quotation mark is never closed.
};

/// Stops after one more than mostCells.
std::vector<Piece> piecesOf(const QString& line, const Cut& cut);
Row cutRow(const Strip& line, const Cut& cut, Table& table);

/// The rows of a line such as "RR../..GG/BB..", parted by one of `marks`; none for any other line.
std::vector<Strip> rowsWithin(const Strip& line, QStringView marks);

/// Takes off what most rows have around their cells: labels, quotes, bars, a last comma, comments.
/// Says whether they had numbered labels.
bool undecorate(std::span<Strip* const> rows);

} // namespace ringbrick::tables
