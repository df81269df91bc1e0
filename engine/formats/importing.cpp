#include "engine/formats/importing.h"

#include "engine/level/limits.h"
#include "engine/text/file_error.h"

#include <QString>

namespace ringbrick {
namespace {

constexpr std::array<std::pair<const char*, Color>, 16> namedColors = {{
    {"red", {0xe5, 0x48, 0x4d}},
    {"orange", {0xf2, 0x8c, 0x38}},
    {"yellow", {0xf5, 0xc5, 0x42}},
    {"green", {0x46, 0xb9, 0x6b}},
    {"cyan", {0x3f, 0xb6, 0xe8}},
    {"blue", {0x3e, 0x63, 0xdd}},
    {"purple", {0xa3, 0x74, 0xe8}},
    {"pink", {0xee, 0x7f, 0xb8}},
    {"white", {0xdf, 0xe3, 0xea}},
    {"teal", {0x1f, 0x9e, 0x9e}},
    {"brown", {0x9a, 0x64, 0x3c}},
    {"grey", {0x8b, 0x93, 0xa1}},
    {"gray", {0x8b, 0x93, 0xa1}},
    {"steel", {0x8b, 0x93, 0xa1}},
    {"violet", {0xa3, 0x74, 0xe8}},
    {"gold", {0xd9, 0xa4, 0x14}},
}};
constexpr int distinctColors = 12;

void refuse(const std::optional<Message>& fault, const std::string& place)
{
    if (fault)
        throw FileError(place, *fault);
}

} // namespace

Level& PackBuilder::addLevel(const LevelSettings& settings, const std::string& place)
{
    refuse(m_tally.addLevel(), place);
    return m_pack.levels.emplace_back(Level{settings});
}

Block& PackBuilder::addBlock(Block block, const std::string& place)
{
    refuse(m_tally.addBricks(1), place);
    return m_pack.levels.back().blocks.emplace_back(std::move(block));
}

void PackBuilder::addRing(Ring ring, const std::string& place)
{
    refuse(m_tally.addRings(1), place);
    refuse(m_tally.addBricks(ring.brickCount()), place);
    m_pack.levels.back().rings.push_back(std::move(ring));
}

const std::string& PackBuilder::useKind(const Kind& kind, const std::string& place)
{
    const std::tuple key(kind.name, colorText(kind.color), kind.hits, kind.score);
    for (auto [given, end] = m_namesGiven.equal_range(key); given != end; ++given) {
        if (given->second.first == kind)
            return given->second.second;
    }
    refuse(m_tally.addKinds(1), place);
    Kind& added = m_pack.kinds.emplace_back(kind);
    while (m_namesUsed[added.name]++ > 0)
        added.name = kind.name + ' ' + std::to_string(m_namesUsed[kind.name]++);
    refuse(nameFault(added.name), place);
    return m_namesGiven.emplace(key, std::pair(kind, added.name))->second.second;
}

std::optional<Color> colorNamedIn(const std::string& name)
{
    const QString text = QString::fromStdString(name);
    for (const auto& [word, color] : namedColors) {
        // At the start of a word, as in "brick_red" or "DarkRed", but not in "armored".
        const qsizetype at = text.indexOf(QLatin1String(word), 0, Qt::CaseInsensitive);
        if (at == 0 || (at > 0 && (!text[at - 1].isLetter() || text[at].isUpper())))
            return color;
    }
    return std::nullopt;
}

Color distinctColor(int index)
{
    const Color color = namedColors[index % distinctColors].second;
    const auto shaded = [round = index / distinctColors % 4](std::uint8_t channel) {
        return static_cast<std::uint8_t>(channel * (6 - round) / 6);
    };
    return {shaded(color.red), shaded(color.green), shaded(color.blue)};
}

double colorDistance(Color first, Color second)
{
    // Weighted as the eye tells them apart.
    return 2 * square(first.red - second.red) + 4 * square(first.green - second.green) +
           3 * square(first.blue - second.blue);
}

void fitArena(Level& level, Vec2 size, Vec2 cell)
{
    Bounds bricks;
    for (const Block& block : level.blocks)
        bricks = bricks.united(block.box().bounds());
    size = {std::max(size.x, std::ceil(bricks.max.x - 1e-6)), size.y};
    if (bricks.max.y > 0.75 * size.y)
        size.y = std::max(std::ceil(bricks.max.y / 0.6), std::ceil(size.x * 0.6));
    if (std::max(size.x, size.y) > limits::largestLength ||
        std::min(size.x, size.y) < limits::smallestArena)
        throw FileError(
            Message::tr("the arena would be outside the limits of 0.1 to 1000000 units"));
    level.arena = {ArenaShape::Rect, size.x, size.y};
    level.chosen.gridWidth = cell.x;
    level.chosen.gridHeight = cell.y;
    // The ball must fit through a gap of one cell.
    if (const double fitting = 0.4 * std::min(cell.x, cell.y); fitting < level.ballRadius())
        level.chosen.ballRadius = std::max(fitting, limits::smallestLength);
}

} // namespace ringbrick
