#pragma once

#include "editor/document/document.h"

#include <QMimeData>

#include <memory>

// Objects travel between levels and windows as the text of a one-level pack.

namespace ringbrick {

/// The selection, with the kinds that it uses and the groups that move it.
Pack selectionAsPack(const Document& document);
std::string selectionAsText(const Document& document);

/// Tells whole levels from bricks, whose text looks the same.
constexpr auto levelsMimeType = "application/x-ringbrick-levels";
/// Those levels and the kinds that they use, for the clipboard or a drag.
std::unique_ptr<QMimeData> levelsAsData(const Document& document, const std::vector<int>& indices);
/// Throws FileError.
Pack levelsFromData(const QMimeData& data);

/// Copied bricks, or else a grid such as a spreadsheet's cells, laid on the level's own grid. A
/// symbol that names a kind of the document is that kind. Throws FileError.
Pack packFromClipboard(const Document& document, const std::string& text);

/// Adds and selects the objects of the pack's first level, inside a transaction. They keep their
/// place relative to the arena's centre, unless `place` maps their bounds to a move from there.
void paste(Document& document, const Pack& copied,
           const std::function<Vec2(const Bounds&)>& place = {});

} // namespace ringbrick
