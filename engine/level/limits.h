#pragma once

#include <cstddef>

/// What a pack may hold. Readers refuse more, and the editor cannot build more.
namespace ringbrick::limits {

constexpr std::size_t fileBytes = std::size_t{64} << 20;
constexpr int nesting = 64;
constexpr int levels = 5'000;
constexpr int kinds = 10'000;
constexpr int bricksInLevel = 100'000;
constexpr int bricksInPack = 2'000'000;
constexpr int ringsInLevel = 1'000;
constexpr int slotsInRing = 3'600;
constexpr int groupsInLevel = 10'000;
constexpr int skippedPlaces = 10'000; ///< Before one block.
constexpr int groupDepth = 8;         ///< A group in no other has 1.
constexpr int ownItems = 100;
constexpr std::size_t markBytes = 100;
constexpr double itemSeconds = 86'400;
constexpr int lives = 999;
constexpr int growersInLevel = 2'500; ///< Any further ones only break.
constexpr int pictures = 64;
constexpr int pictureSide = 2'048; ///< Pixels.
// As PNG or JPEG files.
constexpr std::size_t pictureBytes = std::size_t{2} << 20;
constexpr std::size_t pictureBytesInPack = std::size_t{8} << 20;
constexpr int pointsInPolygon = 32;
constexpr int pointsInCurve = 100;
constexpr int blocksOnCurve = 2'000;
constexpr int pointsInPath = 1'000;
constexpr int pathPointsInLevel = 20'000;
/// Of a kind's, a group's or a drop's name, which every brick repeats.
constexpr std::size_t nameBytes = 1'000;

constexpr double smallestLength = 0.0001;
constexpr double largestLength = 1'000'000; ///< Also of a coordinate, either way.
constexpr double smallestArena = 0.1;
constexpr double lowestSpeed = 0.001;
constexpr double highestSpeed = 10'000'000;
constexpr double highestSpin = 3'600;   ///< Degrees a second, either way.
constexpr double shortestPeriod = 0.01; ///< Also of the part of it that is not paused.
constexpr double longestPeriod = 86'400;
/// Of anything that a group can carry through the arena, in lengths of the arena's longer side a
/// second.
constexpr double highestGroupSpeed = 100;
constexpr double largestAngle = 3'600;

/// Shares of the arena's shorter side that leave room to serve.
constexpr double ballRadiusShare = 0.25;
constexpr double paddleHeightShare = 0.1;

} // namespace ringbrick::limits
