#pragma once

#include "engine/level/fields.h"
#include "engine/level/limits.h"
#include "engine/level/translatable.h"

// What the tables of fields are made with.
namespace ringbrick::fieldMakers {

constexpr Quantity coordinate{Unit::Length, -limits::largestLength, limits::largestLength};
constexpr Quantity turn{Unit::Degrees, -limits::largestAngle, limits::largestAngle};

/// Follows a path of member pointers from `owner`.
template <auto... Path, class Owner>
constexpr auto& member(Owner& owner)
{
    return (owner.*....*Path);
}

template <class Owner, auto... Path>
constexpr NumberField<Owner> required(FieldText text, Quantity quantity,
                                      std::optional<ArenaShape> onlyIn = {})
{
    return {text,
            quantity,
            Presence::Required,
            [](const Owner& owner) -> double { return member<Path...>(owner); },
            [](Owner& owner, double value) {
                auto& target = member<Path...>(owner);
                target = static_cast<std::remove_reference_t<decltype(target)>>(value);
            },
            [](const Owner&) { return true; },
            nullptr,
            onlyIn};
}

/// The default is the member's initial value.
template <class Owner, auto Member>
constexpr NumberField<Owner> defaulted(FieldText text, Quantity quantity,
                                       std::optional<ArenaShape> onlyIn = {})
{
    NumberField<Owner> field = required<Owner, Member>(text, quantity, onlyIn);
    field.presence = Presence::Defaulted;
    field.isStored = [](const Owner& owner) {
        static const Owner fresh{};
        return owner.*Member != fresh.*Member;
    };
    return field;
}

template <class Field>
constexpr Field sinceVersion2(Field field)
{
    field.sinceVersion = 2;
    return field;
}

} // namespace ringbrick::fieldMakers
