#pragma once

#include "engine/formats/peers/set_builder.h"

// The level sets of LBreakout2 and LBreakoutHD.

namespace ringbrick::lbreakout {

constexpr int columns = 14;
constexpr int rows = 18;
constexpr auto versionKey = "lbreakout.version"; ///< Among the pack's properties.
/// Of a growing block that drops the energy ball of an empty cell: how far right and down that is.
constexpr auto acrossKey = "lbreakout.bonusAcross";
constexpr auto downKey = "lbreakout.bonusDown";

const CodeBook& book();

using Rows = std::array<std::string_view, rows>;

/// Views into the text of a set, without line ends.
struct LevelText {
    int line = 0;
    std::string_view whole;
    std::string_view author;
    std::string_view title;
    Rows bricks;
    Rows bonuses;
};

struct SetText {
    std::optional<std::string_view> version;
    std::vector<LevelText> levels; ///< At least one.
};

/// Like the game, it ends the set before the first level that is damaged, and warns of that.
SetText parse(std::string_view text, Conversion& conversion);

/// A byte for each cell of a row. The game counts the bytes of the file, which are letters only if
/// that is not in UTF-8.
std::string cellsOf(std::string_view row, bool isFileUtf8);

QByteArray write(const Pack& pack, const ExportOptions& options, Conversion& conversion);
QByteArray writeLike(const Pack& pack, const Pack& original, Source& source,
                     Conversion& conversion);

} // namespace ringbrick::lbreakout
