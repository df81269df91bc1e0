#pragma once

#include "engine/level/pack.h"
#include "engine/level/quantity.h"

#include <span>

// Each number, flag and keyword of the model, described once. The reader, the writer, the schema
// and the editor's forms all work from these tables.

namespace ringbrick {

enum class Presence {
    Required,
    Defaulted, ///< Has a fixed default, which files leave out.
    Derived,   ///< Follows the arena until it is set.
};

struct FieldText {
    std::string_view key;
    const char* label = nullptr;
    const char* help = nullptr;
    int sinceVersion = 1; ///< Of the file format.
};

template <class Owner>
struct NumberField : FieldText {
    Quantity quantity;
    Presence presence = Presence::Required;
    double (*value)(const Owner&) = nullptr;
    void (*assign)(Owner&, double) = nullptr;
    bool (*isStored)(const Owner&) = nullptr; ///< Whether a file holds it.
    void (*unset)(Owner&) = nullptr;          ///< Derived fields only.
    std::optional<ArenaShape> onlyIn;         ///< Set when the other arena has no use for it.

    bool appliesTo(ArenaShape shape) const { return onlyIn.value_or(shape) == shape; }
};

template <class Owner>
using NumberFields = std::span<const NumberField<Owner>>;

template <class Owner>
struct Flag : FieldText {
    bool Owner::* member = nullptr;
};
using FlagField = Flag<Kind>;

/// Numbers of a level that stand together in the file and in the editor.
struct FieldGroup {
    std::string_view key; ///< Empty when they stand in the level itself.
    const char* label = nullptr;
    NumberFields<LevelSettings> fields;
};

template <class Value>
struct Keyword {
    Value value;
    std::string_view key;
    const char* label = nullptr;
};

NumberFields<Block> blockFields();
NumberFields<Ring> ringFields();
NumberFields<Kind> kindFields();
std::span<const FlagField> kindFlags();
std::span<const FieldGroup> levelGroups();
/// The rules of a run through the whole pack.
NumberFields<PackInfo> runFields();
/// Whether it does anything but break at the first hit.
bool hasBehaviour(const Kind& kind);
Quantity coordinateQuantity();
Quantity dropWeightQuantity();
Quantity itemSecondsQuantity();

std::span<const Keyword<ArenaShape>> arenaShapes();
std::span<const Keyword<BlockShape>> blockShapes();
std::span<const Keyword<Theme>> themes();
/// Those that a level can choose.
std::span<const Keyword<CollisionMethod>> collisionMethods();

template <class Value>
std::string_view keywordOf(Value value, std::span<const Keyword<Value>> keywords)
{
    return std::ranges::find(keywords, value, &Keyword<Value>::value)->key;
}

} // namespace ringbrick
