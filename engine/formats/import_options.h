#pragma once

#include "engine/level/kind.h"
#include "engine/text/file_error.h"

#include <QStringList>

// What the user may say about a file that does not say it itself.

namespace ringbrick {

/// How a picture becomes bricks.
struct Mosaic {
    static constexpr int largestSize = 160;
    static constexpr int usualColors = 8;
    static constexpr int mostColors = 64;

    bool ofRings = false;
    int size = 0;         ///< Bricks along the longer side, or rings; 0 to suit the picture.
    int colors = 0;       ///< The most kinds; 0 for all those of pixel art, and else `usualColors`.
    bool isAsked = false; ///< Even of an exported picture, which has its level within.

    /// Then even pixel art is sampled anew.
    bool setsShape() const { return ofRings || size > 0; }
};

/// What a cell's value, or a pixel's colour, stands for.
enum class Role { Empty, Brick, Solid };

/// Values of cells, or colours as #rrggbb, that the user has given a role.
struct SymbolChoices {
    QStringList empty;
    QStringList solid;
    QStringList brick; ///< Though they would be taken as empty.

    /// Nothing where the user has not said. A number matches however it is spelt.
    std::optional<Role> roleOf(const QString& symbol, std::optional<Color> color = {}) const;
    void choose(const QString& symbol, Role role);
    QStringList all() const { return empty + solid + brick; }

    bool operator==(const SymbolChoices&) const = default;
};

/// How a row of text without separators is cut into cells.
enum class CellCut { Guessed, Letters, Pairs, Words };

/// How a game's own text is laid out. Each is guessed when it is not set.
struct TableOptions {
    static constexpr int mostCellsAcross = 10'000;

    int rows = 0;    ///< Of each level.
    int columns = 0; ///< Of each row, where the cells come as one run.
    CellCut cells = CellCut::Guessed;
    QStringList fields; ///< What each value of a line is, where each line is a brick.

    bool operator==(const TableOptions&) const = default;
};

struct ImportOptions {
    /// Of a Tiled map, or the arrays of a program; guessed when not set.
    std::optional<QStringList> layers;
    Mosaic mosaic;
    SymbolChoices symbols;
    TableOptions table;
};

/// The file can be read in several ways, and the message names the option that settles it.
class Ambiguous : public FileError {
public:
    using FileError::FileError;
};

} // namespace ringbrick
