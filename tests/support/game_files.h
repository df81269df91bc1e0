#pragma once

#include "engine/level/pack.h"

#include <QString>

// Games' own level files, in many forms.

namespace ringbrick::test {

/// Adds a column `content`, and a row for each sample. One whose name starts with "one-" holds
/// `firstLevel`, and one with "two-" both.
void addRowForEachForm();
constexpr auto firstLevel = "aa.bb/.c..ca/b.aa";
constexpr auto bothLevels = "aa.bb/.c..ca/b.aa c....c/.bbbb/..aa";

/// Its cells of 50 × 20, with a letter for each kind as it first comes: "/" parts rows, and a space
/// levels.
QString cellsOf(const Pack& pack);

} // namespace ringbrick::test
