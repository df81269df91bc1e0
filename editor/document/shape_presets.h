#pragma once

#include "engine/level/block.h"

#include <QString>

namespace ringbrick {

/// A shape that the picker offers.
struct ShapePreset {
    const char* id = nullptr; ///< With "shape-" before it, its icon's name.
    const char* text = nullptr;
    BlockShape shape = BlockShape::Box;
    std::vector<Vec2> points;
    bool isSquare = false;
    /// Its height, in rows, at which rows that are staggered by half fit into each other.
    double interlockedHeight = 1;

    QString label() const;
    bool isBox() const { return shape == BlockShape::Box; }
    /// `block` with this shape, about the same centre and no larger.
    Block given(Block block) const;
};

/// The box comes first.
std::span<const ShapePreset> shapePresets();

/// Where its shape is among them; nothing for a polygon of the designer's own.
std::optional<int> presetOf(const Block& block);

/// Gives it corners to drag: a box its own four, and a round one eight.
void makePolygon(Block& block);

/// Changes its size, and keeps its centre.
void resize(Block& block, Vec2 size);

} // namespace ringbrick
