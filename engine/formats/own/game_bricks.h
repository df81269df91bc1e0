#pragma once

#include "engine/formats/conversion.h"
#include "engine/formats/importing.h"
#include "engine/formats/own/game_numbers.h"
#include "engine/json/group_reader.h"

namespace ringbrick {

/// Reads the bricks of game JSON, and gathers the palette that each of them repeats.
class GameBrickReader {
public:
    GameBrickReader(PackBuilder& pack, Conversion& conversion)
        : m_pack(pack), m_conversion(conversion)
    {
    }

    /// Into the pack's last level, which has its arena and groups.
    void read(ObjectReader& level, const GameNumbers& numbers);
    /// Moves the properties that all bricks of a kind have to the kind. Call it last.
    void finish();

private:
    struct KindProperties {
        Properties values;
        bool isSure = false; ///< A ring's brick, which has none of its own, has shown them.
    };

    Block readBlock(JsonValue value);
    Ring readRing(JsonValue value);
    void readSlots(JsonValue bricks, Ring& ring);
    std::string readKind(JsonValue value, ObjectReader& brick);
    void share(const std::string& kind, const Properties& properties, bool isOfRing);

    PackBuilder& m_pack;
    Conversion& m_conversion;
    std::map<std::string, KindProperties> m_shared;
    int m_emptySlots = 0;
    // Of the level being read.
    GameNumbers m_numbers;
    GroupNameReader m_groupNames{{}};
    std::map<std::string, int> m_nextPlaces; ///< By group.
};

} // namespace ringbrick
