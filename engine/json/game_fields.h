#pragma once

#include "engine/level/fields.h"

namespace ringbrick {

// How the tables of fields show in game JSON, for its writer and its schema.

/// The grid is the editor's alone.
inline bool isInGameJson(const FieldGroup& group)
{
    return group.key != "grid";
}

inline std::string_view gameKeyOf(const FieldGroup& group)
{
    return group.key.empty() ? "rules" : group.key;
}

inline std::string_view gameKeyOf(const FieldGroup& group, const FieldText& field)
{
    return group.key == "ball" && field.key == "radius" ? "r" : field.key;
}

/// Whether a brick has it only where it differs from the default, and under its own key.
inline bool isOptionalInGameJson(const NumberField<Kind>& field)
{
    return field.key != "hits" && field.key != "score";
}

} // namespace ringbrick
