#pragma once

#include "engine/json/pack_limits.h"
#include "engine/level/pack.h"

#include <tuple>

// What the readers of other programs' files share.

namespace ringbrick {

/// Collects levels and kinds, and refuses more than a pack may hold. `place` is for that message.
class PackBuilder {
public:
    Level& addLevel(const LevelSettings& settings, const std::string& place);
    /// To the last level.
    Block& addBlock(Block block, const std::string& place);
    void addRing(Ring ring, const std::string& place);
    /// Its name in the pack: its own, or with a number where a different kind has that.
    const std::string& useKind(const Kind& kind, const std::string& place);
    int kindCount() const { return static_cast<int>(m_pack.kinds.size()); }
    Pack& pack() { return m_pack; }

private:
    Pack m_pack;
    /// By the name, colour, hits and score that were asked for.
    std::multimap<std::tuple<std::string, std::string, int, int>, std::pair<Kind, std::string>>
        m_namesGiven;
    std::map<std::string, int> m_namesUsed;
    PackTally m_tally;
};

/// The colour that a word in `name` stands for, if one does.
std::optional<Color> colorNamedIn(const std::string& name);
/// Each of the first dozen is easy to tell from the others.
Color distinctColor(int index);
double colorDistance(Color first, Color second);

/// Gives a level a rect arena from (0,0) that spans `size` and its blocks, with room to play below
/// them.
void fitArena(Level& level, Vec2 size, Vec2 cell);

} // namespace ringbrick
