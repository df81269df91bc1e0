#include "engine/scene/traits.h"

namespace ringbrick {

Traits::Traits(const Kind& kind)
{
    const bool breaks = !kind.isWall();
    const bool canGo = breaks || kind.soft;
    for (const auto& [trait, holds] :
         {std::pair{Trait::Soft, kind.soft},
          {Trait::Scatters, kind.scatters},
          {Trait::Grows, kind.grows && canGo},
          {Trait::Overheals, breaks && kind.regenerates > 0 && kind.healsTo > kind.hits},
          {Trait::OwnReach, kind.explosive && kind.blastReach != blastShare},
          {Trait::Bumper, kind.bumper != 1},
          {Trait::Portal, kind.portal},
          {Trait::Optional, kind.optional && breaks}})
        m_bits |= holds ? static_cast<int>(trait) : 0;
}

int blastRingsOf(const Kind& kind)
{
    int rings = 0;
    for (const double reach : {blastShare, 2.0, 4.0})
        rings += kind.explosive && kind.blastReach > reach ? 1 : 0;
    return rings;
}

std::map<int, int> numberedPairs(std::map<int, int> partners)
{
    int pairs = 0;
    for (auto& [brick, partner] : partners) {
        if (partner >= 0)
            partner = partner > brick ? pairs++ : partners.at(partner);
    }
    return partners;
}

} // namespace ringbrick
