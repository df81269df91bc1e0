#pragma once

#include "editor/document/document.h"

namespace ringbrick {

// Edits to the pack's own items and pictures, for use inside a transaction.

void changeInfo(Document& document, const std::function<void(PackInfo&)>& change);

/// Defines `name`. `former` is the name that it had, if any; its drops follow, unless that is a
/// usual item's.
void defineItem(Document& document, const std::string& former, const std::string& name,
                const OwnItem& item);
/// Its drops go too. A usual item only becomes as usual again.
void removeItem(Document& document, const std::string& name);

/// `change` may make a name empty, which takes the drop away.
void changeDrops(Level& level, const std::function<void(std::string&)>& change);

/// Both return its name: that of the same picture if it is there already, or else one like
/// `wanted`.
std::string addPictureTo(Pictures& pictures, const std::string& wanted, const Picture& picture);
std::string addPicture(Document& document, const std::string& wanted, const Picture& picture);

/// Makes levels of `source` drop and look as they did there, by adding to this pack what they use
/// of its items and backdrops, under a new name where another thing has theirs.
void adoptItemsAndFaces(Document& document, const PackInfo& source, std::span<Level> levels);

} // namespace ringbrick
