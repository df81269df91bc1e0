#include "engine/formats/own/game_bricks.h"

#include "engine/geometry/tidy.h"
#include "engine/json/picture_reader.h"
#include "engine/json/shape_reader.h"
#include "engine/level/limits.h"
#include "engine/level/motion_fields.h"

namespace ringbrick {
namespace {

/// They take no room in game JSON, but do in a pack.
constexpr int mostEmptySlots = 500'000;
/// In shares of a slot, for angles that someone has rounded.
constexpr double slotTolerance = 0.02;

/// Finding a value's place is slow, so it is done only once `action` has failed.
template <class Action>
decltype(auto) failingAt(JsonValue where, const Action& action)
{
    try {
        return action();
    } catch (const FileError& error) {
        where.fail(error.what());
    }
}

double gapOfRing(JsonValue halfWidth, const Ring& ring)
{
    const double written = readGameNumber(halfWidth);
    const double pitch = 360.0 / ring.count;
    const double gap = simplestNear(pitch - 2 * written / radiansPerDegree, [&](double each) {
        return RingShape{.count = ring.count, .gap = each}.halfWidth() * radiansPerDegree ==
               written;
    });
    if (gap < -slotTolerance * pitch || gap >= pitch)
        halfWidth.fail(
            Message::tr("this does not fit the %1 equal slots of the ring").arg(ring.count));
    return std::max(gap, 0.0);
}

} // namespace

void GameBrickReader::read(ObjectReader& level, const GameNumbers& numbers)
{
    m_numbers = numbers;
    m_groupNames = GroupNameReader(m_pack.pack().levels.back().groups);
    m_nextPlaces.clear();
    for (const JsonValue value :
         readArray(level.require("blocks"), limits::bricksInLevel,
                   Message::tr("%1 blocks are more than the limit of %2"))) {
        Block block = readBlock(value);
        failingAt(value, [&] { m_pack.addBlock(std::move(block), {}); });
    }
    for (const JsonValue value : readArray(level.require("rings"), limits::ringsInLevel,
                                           Message::tr("%1 rings are more than the limit of %2"))) {
        Ring ring = readRing(value);
        failingAt(value, [&] { m_pack.addRing(std::move(ring), {}); });
    }
}

Block GameBrickReader::readBlock(JsonValue value)
{
    ObjectReader object(value, m_conversion.warnings);
    Block block;
    block.w = m_numbers.amount(object.require("w"), quantityOf(blockFields(), "w"));
    block.h = m_numbers.amount(object.require("h"), quantityOf(blockFields(), "h"));
    const Vec2 corner = m_numbers.place(object.require("x"), object.require("y"), block.h);
    block.x = corner.x;
    block.y = corner.y;
    if (const auto angle = object.find("angle"))
        block.angle = m_numbers.turn(*angle, quantityOf(blockFields(), "angle"));
    if (const auto shape = object.find("shape"))
        readShape(*shape, object, block);
    for (Vec2& point : block.points)
        point.y = m_numbers.space.isFlipped ? tidied(1 - point.y) : point.y;
    if (const auto group = object.find("group"))
        block.group = m_groupNames.read(*group);
    int& nextPlace = m_nextPlaces[block.group];
    if (const auto place = object.find("k"); place && !block.group.empty()) {
        const double skip = readNumber(*place, {Unit::Count, -1e9, 1e9}) - nextPlace;
        if (skip >= skipQuantity().min && skip <= skipQuantity().max)
            block.skip = static_cast<int>(skip);
        else
            m_conversion.note(Message::tr("a block's place \"k\" is out of order, and is changed"));
    }
    nextPlace += block.skip + 1;
    block.kind = readKind(value, object);
    block.drop = object.text("drop");
    block.properties = readProperties(object);
    share(block.kind, block.properties, false);
    object.warnOfUnknownKeys();
    return block;
}

Ring GameBrickReader::readRing(JsonValue value)
{
    ObjectReader object(value, m_conversion.warnings);
    const auto limitOf = [](std::string_view key) { return quantityOf(ringFields(), key); };
    Ring ring{m_numbers.amount(object.require("r1"), limitOf("inner")),
              m_numbers.amount(object.require("r2"), limitOf("outer")),
              static_cast<int>(readNumber(object.require("count"), limitOf("count")))};
    if (ring.inner >= ring.outer)
        object.require("r1").fail(Message::tr("this must be less than \"r2\""));
    if (const Vec2 center = m_numbers.place(object.require("cx"), object.require("cy"));
        center != m_pack.pack().levels.back().arena.center())
        ring.center = center;
    if (const auto phase = object.find("rot"))
        ring.phase = m_numbers.turn(*phase, limitOf("phase"));
    if (const auto spin = object.find("omega"))
        ring.spin = m_numbers.turn(*spin, limitOf("spin"));
    if (const auto group = object.find("group"))
        ring.group = m_groupNames.read(*group);
    ring.properties = readProperties(object);
    readSlots(readArray(object.require("bricks"), ring.count), ring);
    object.warnOfUnknownKeys();
    return ring;
}

void GameBrickReader::readSlots(JsonValue bricks, Ring& ring)
{
    m_emptySlots += ring.count - bricks.size();
    if (m_emptySlots > mostEmptySlots)
        bricks.fail(Message::tr("the rings have more empty slots than the limit of %1")
                        .arg(mostEmptySlots));
    const double pitch = 360.0 / ring.count;
    std::vector<std::optional<SlotBrick>> held(ring.count);
    std::map<std::string, int> counts;
    for (const JsonValue value : bricks) {
        ObjectReader object(value, m_conversion.warnings);
        const double gap = gapOfRing(object.require("hw"), ring);
        ring.gap = counts.empty() ? gap : ring.gap;
        const double turns = readGameNumber(object.require("tc")) / m_numbers.space.turned(360);
        const double place = (turns - std::floor(turns)) * ring.count;
        const int slot = std::min(static_cast<int>(place), ring.count - 1);
        if (std::abs(place - slot - 0.5) > slotTolerance || held[slot] ||
            std::abs(gap - ring.gap) > slotTolerance * pitch)
            value.fail(
                Message::tr("this does not fit the %1 equal slots of the ring").arg(ring.count));
        const SlotBrick brick{readKind(value, object), object.text("drop")};
        held[slot] = brick;
        share(brick.kind, readProperties(object), true);
        // The commonest kind becomes the ring's.
        if (const int count = ++counts[brick.kind]; count > counts[ring.kind])
            ring.kind = brick.kind;
        object.warnOfUnknownKeys();
    }
    for (int slot = 0; slot < ring.count; ++slot)
        ring.setBrick(slot, held[slot]);
}

std::string GameBrickReader::readKind(JsonValue value, ObjectReader& brick)
{
    Kind kind{brick.text("kind"), readColor(brick.require("color"))};
    if (kind.name.empty())
        kind.name = colorText(kind.color);
    for (const NumberField<Kind>& field : kindFields()) {
        if (const auto number = brick.find(field.key == "hits" ? "hp" : field.key))
            field.assign(kind, m_numbers.amount(*number, field.quantity));
    }
    brick.read(kindFlags(), kind);
    kind.indestructible = kind.isWall();
    if (const auto picture = brick.find("picture"))
        kind.picture = readPictureName(*picture, m_pack.pack().pictures);
    brick.find("pair"); // It follows from the order of the portals.
    return failingAt(value, [&] { return m_pack.useKind(kind, {}); });
}

void GameBrickReader::share(const std::string& kind, const Properties& properties, bool isOfRing)
{
    const auto [entry, isNew] = m_shared.try_emplace(kind);
    KindProperties& shared = entry->second;
    if (isNew || (isOfRing && !shared.isSure)) {
        shared = {properties, isOfRing};
    } else if (isOfRing && shared.values != properties) {
        m_conversion.note(Message::tr("a ring's brick has only the properties of its kind"));
    } else if (!shared.isSure) {
        std::erase_if(shared.values, [&](const auto& property) {
            const auto own = properties.find(property.first);
            return own == properties.end() || own->second != property.second;
        });
    }
}

void GameBrickReader::finish()
{
    Pack& pack = m_pack.pack();
    for (Kind& kind : pack.kinds)
        kind.properties = m_shared[kind.name].values;
    for (Level& level : pack.levels) {
        for (Block& block : level.blocks) {
            std::erase_if(block.properties,
                          [&shared = m_shared[block.kind].values](const auto& own) {
                              const auto ofKind = shared.find(own.first);
                              return ofKind != shared.end() && ofKind->second == own.second;
                          });
        }
        // A ring with no brick left shows no kind, but needs one.
        for (Ring& ring : level.rings) {
            if (ring.kind.empty())
                ring.kind = pack.kinds.empty() ? m_pack.useKind({"brick", distinctColor(0)}, {})
                                               : pack.kinds.front().name;
        }
    }
}

} // namespace ringbrick
