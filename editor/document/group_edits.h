#pragma once

#include "editor/document/document.h"

namespace ringbrick {

// Edits to the current level's groups, for use inside a transaction.

/// Puts the selection into a new group, and selects that. Blocks that were loose take their places
/// along its longer side, so that a spread runs along them. Its name is like `wanted`, if that is
/// given.
std::string groupSelection(Document& document, const std::string& wanted = {});
/// The group that the selection stands for, which is made if there is none.
std::string groupOfSelection(Document& document, const std::string& wanted = {});
/// Its members go to its parent, and stand where its motion has them at the start.
void ungroup(Document& document, const std::string& name);

/// A name that is taken gets a number, and a blank one changes nothing.
void renameGroup(Document& document, const std::string& name, const std::string& wanted);
/// `parent` is empty for the top. A group cannot go inside itself, so that changes nothing.
void nestGroup(Document& document, const std::string& name, const std::string& parent);
void changeGroup(Document& document, const std::string& name,
                 const std::function<void(Group&)>& change);

/// Null if no group is selected, or it has no motion of its own.
const Motion* selectedMotion(const Document& document);

} // namespace ringbrick
