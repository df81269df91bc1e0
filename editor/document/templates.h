#pragma once

#include "editor/document/document.h"

namespace ringbrick {

/// A level of a built-in pack that a new level can start from.
struct LevelTemplate {
    const char* pack; ///< For builtInPack().
    const char* name; ///< Of the level there.

    QString title() const;
};

/// Those of one pack stand together.
std::span<const LevelTemplate> allTemplates();

/// For each, a pack of that level alone, under its title.
std::vector<Pack> packsOf(std::span<const LevelTemplate> templates);

/// Adds it after the current level, with the kinds, items and theme that it uses. Inside a
/// transaction.
void addFromTemplate(Document& document, const LevelTemplate& chosen);

} // namespace ringbrick
