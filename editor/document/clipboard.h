#pragma once

#include "editor/document/document.h"

// Objects travel between levels and windows as the text of a one-level pack.

namespace ringbrick {

/// The selection, with the kinds that it uses and the groups that move it.
std::string selectionAsText(const Document& document);

/// Copied bricks, or else a grid such as a spreadsheet's cells, laid on the level's own grid. A
/// symbol that names a kind of the document is that kind. Throws FileError.
Pack packFromClipboard(const Document& document, const std::string& text);

/// Adds and selects the objects of the pack's first level, inside a transaction. They keep their
/// place relative to the arena's centre, unless `place` maps their bounds to a move from there.
void paste(Document& document, const Pack& copied,
           const std::function<Vec2(const Bounds&)>& place = {});

} // namespace ringbrick
