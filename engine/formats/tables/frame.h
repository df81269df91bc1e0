#pragma once

#include "engine/formats/tables/roles.h"

namespace ringbrick::tables {

/// How the numbers of a file's lists become a level's: a point is `origin + scale * number`.
struct Frame {
    Vec2 scale{1, 1}; ///< Its y is negative where the file's grows upwards.
    Vec2 origin;
    Vec2 size = cellSize; ///< Of a brick that has none of its own.
    Vec2 sizeScale{1, 1};
    bool isCentered = false; ///< A position is a brick's middle, and not a corner.

    /// Guessed from all the lists together.
    static Frame of(const Table& table, const std::vector<Use>& uses);
    /// The one that keepIn() has stored. It outlasts edits that would change the guess.
    static std::optional<Frame> keptIn(const Pack& pack);
    void keepIn(Pack& pack) const;

    /// Whether both could be of one file, before and after an edit.
    bool isLike(const Frame& other) const;
    bool isOfCells() const;
    std::string assumption() const;
    /// With its properties, but without its kind.
    Block blockOf(const Record& record) const;
    /// What the file would have for that field; nothing for one that is no part of the box.
    std::optional<double> numberFor(Field field, const Block& block) const;
};

} // namespace ringbrick::tables
