#pragma once

#include "engine/level/kind.h"

#include <array>

namespace ringbrick {

/// What a brick does that its look must tell, beyond hits, steel, a charge and regeneration. Each
/// is a bit.
enum class Trait {
    Soft = 1,
    Scatters = 2,
    Grows = 4,
    Overheals = 8, ///< It heals to more hits than it starts with.
    OwnReach = 16, ///< Its blast reaches farther than usual, or less far.
    Bumper = 32,
    Portal = 64,
    Optional = 128,
};

class Traits {
public:
    explicit Traits(const Kind& kind);

    bool has(Trait trait) const { return (m_bits & static_cast<int>(trait)) != 0; }
    int bits() const { return m_bits; }

private:
    int m_bits = 0;
};

/// The rings about an explosive brick's spark: 1 to 3 for a longer reach than usual, and else 0.
int blastRingsOf(const Kind& kind);

/// Pairs of portals take these in turn.
constexpr std::array<Color, 6> portalColors{{{0x4d, 0xe1, 0xff},
                                             {0xff, 0xa5, 0x3c},
                                             {0x8d, 0xff, 0x6b},
                                             {0xff, 0x6b, 0xdc},
                                             {0xff, 0xf0, 0x6b},
                                             {0xb0, 0x9b, 0xff}}};

/// From each portal's partner, to the number of its pair; −1 for one that has none.
std::map<int, int> numberedPairs(std::map<int, int> partners);

} // namespace ringbrick
