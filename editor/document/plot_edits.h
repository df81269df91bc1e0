#pragma once

#include "editor/document/document.h"

namespace ringbrick {

// Edits to the current level's plot, for use inside a transaction.

/// What happens to a group when its trigger is cleared.
enum class Link { Vanishes, Arrives };

constexpr std::string Group::* memberFor(Link link)
{
    return link == Link::Vanishes ? &Group::until : &Group::after;
}

/// Makes groups of the two where they are none yet, and selects the target. One that has such a
/// link already then waits for both triggers, where one group can hold them.
void linkObjects(Document& document, const Selection& trigger, const Selection& target, Link link);

/// Takes away every link to and from the selected group.
void unlinkSelection(Document& document);
bool isSelectionLinked(const Document& document);

/// Makes the selection the goal, or no longer so.
void toggleGoal(Document& document);

/// An empty group that arrives once all that there is has been cleared, and shows its stage, so
/// that what is drawn next joins it. False if there is nothing for it to follow.
bool addWave(Document& document);

} // namespace ringbrick
