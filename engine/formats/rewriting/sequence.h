#pragma once

#include "engine/formats/rewriting/saved_text.h"

namespace ringbrick {

/// Things that follow each other in a text: levels, rows, or the bricks of a list.
struct Sequence {
    struct Slot {
        Span core;
        Span whole = core; ///< With its own comments, and the comma after it.
        Span comma;        ///< Empty when it has none.
    };

    std::vector<Slot> places; ///< At least one, in the order of the text.
    std::string gap;          ///< What a new one gets between it and its neighbour.
    std::string comma;        ///< What each but the last needs after it, if anything.
    /// Whether what stands between two goes when one of them does. If not, only its space goes.
    bool ownsGaps = true;
    bool isTuple = false; ///< One alone still needs its comma.
};

/// One of the things that a sequence is to hold.
struct Member {
    int model = 0;       ///< The slot that it is, or is a copy of.
    bool isCopy = false; ///< A copy has none of its model's comments.
    Splices edits;       ///< Within the model's core; or its whole, unless it is a copy.
};

/// What makes the sequence hold `members`. As many as can stay where they are.
Splices rearranged(std::string_view text, const Sequence& sequence, std::vector<Member> members);

/// A new line indented as the one at `offset`, where only space stands before that; else `inLine`.
std::string gapBefore(std::string_view text, std::size_t offset, std::string_view inLine);

} // namespace ringbrick
