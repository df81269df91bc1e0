#include "engine/formats/tables/frame.h"

#include "engine/text/text.h"

#include <algorithm>
#include <cmath>

namespace ringbrick::tables {
namespace {

constexpr auto frameKey = "ringbrick.frame";
/// Bricks narrower than this are measured in a world's units, and not in pixels.
constexpr double leastPixels = 6;

Vec2 positionOf(const Record& record)
{
    const auto first = [&](std::initializer_list<Field> fields) {
        for (const Field field : fields) {
            if (const std::optional<double> number = record.number(field))
                return *number;
        }
        return 0.0;
    };
    return {first({Field::X, Field::Column}), first({Field::Y, Field::Up, Field::Row})};
}

/// The least distance along x between two with the same y; 0 if there are no such two.
double leastStep(std::vector<Vec2> points)
{
    std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.y, point.x); });
    std::vector<double> steps;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec2 step = points[index] - points[index - 1];
        if (step.y == 0 && step.x > 1e-6)
            steps.push_back(step.x);
    }
    // One in ten may have been put down carelessly.
    std::ranges::sort(steps);
    return steps.empty() ? 0 : steps[steps.size() / 10];
}

/// What the lists of a file have in common.
struct Survey {
    Bounds places;
    Vec2 step;
    std::optional<Vec2> size;
    bool namesCells = false;
    bool isWhole = true;
    bool isUpward = false;

    Survey(const Table& table, const std::vector<Use>& uses)
    {
        Bounds paddles;
        for (const Sheet& sheet : table.sheets) {
            std::vector<Vec2> points;
            for (const BrickList& list : sheet.lists) {
                for (const Record& record : list.records) {
                    const Vec2 point = positionOf(record);
                    if (table.symbols[record.symbol].name.contains(u"paddle", Qt::CaseInsensitive))
                        paddles = paddles.united({point, point});
                    if (uses[record.symbol].role != Role::Empty)
                        add(record, points.emplace_back(point));
                }
            }
            addSteps(std::move(points));
        }
        isUpward =
            isUpward || (!paddles.isEmpty() && !places.isEmpty() && paddles.max.y < places.min.y);
    }

    void add(const Record& record, Vec2 point)
    {
        places = places.united({point, point});
        namesCells = namesCells || record.find(Field::Column);
        isUpward = isUpward || record.find(Field::Up);
        isWhole = isWhole && point.x == std::floor(point.x) && point.y == std::floor(point.y);
        const Vec2 own{record.number(Field::Width).value_or(0),
                       record.number(Field::Height).value_or(0)};
        if (own.x > 0 && own.y > 0 && (!size || own.x < size->x))
            size = own;
    }

    void addSteps(std::vector<Vec2> points)
    {
        const auto lesser = [](double known, double found) {
            return known == 0 || (found > 0 && found < known) ? found : known;
        };
        step.x = lesser(step.x, leastStep(points));
        for (Vec2& point : points)
            std::swap(point.x, point.y);
        step.y = lesser(step.y, leastStep(points));
    }

    bool isOfCells() const
    {
        constexpr double furthestCell = 64;
        const bool isNear = std::max(places.max.x, places.max.y) <= furthestCell;
        if (namesCells || !isWhole)
            return namesCells;
        if (size && size->x >= leastPixels)
            return isNear && step.x > 0 && step.x < size->x / 2;
        return !size && isNear && step.x < leastPixels && step.y < leastPixels &&
               (step.x == 1 || step.y == 1 || std::max(places.max.x, places.max.y) < 20);
    }
};

Vec2 sizeBySteps(Vec2 step)
{
    constexpr double aspect = cellSize.x / cellSize.y;
    if (step.x == 0 && step.y == 0)
        return cellSize;
    const double width = step.x > 0 ? step.x : step.y * aspect;
    return {width, step.y > 0 ? std::min(step.y, width) : width / aspect};
}

} // namespace

Frame Frame::of(const Table& table, const std::vector<Use>& uses)
{
    const Survey survey(table, uses);
    Frame frame;
    if (survey.places.isEmpty())
        return frame;
    bool isUpward = survey.isUpward;
    if (survey.isOfCells()) {
        frame.scale = cellSize;
        if (survey.size && survey.size->x >= leastPixels)
            frame.sizeScale = {cellSize.x / survey.size->x, cellSize.y / survey.size->y};
        else
            frame.sizeScale = cellSize;
    } else {
        // A stated size that would have the bricks overlap is in other units.
        const bool fits =
            table.brickSize && (survey.step.x == 0 || table.brickSize->x <= survey.step.x);
        const Vec2 size = survey.size.value_or(fits ? *table.brickSize : sizeBySteps(survey.step));
        const double scale = size.x < leastPixels ? cellSize.x / size.x : 1;
        // Engines that put the origin in the middle also go by a brick's middle, and have y up.
        frame.isCentered = survey.places.min.x < 0;
        isUpward = isUpward || (frame.isCentered && survey.places.max.y > 0);
        frame.scale = frame.sizeScale = {scale, scale};
        frame.size = size * scale;
    }
    frame.scale.y *= isUpward ? -1 : 1;
    const Vec2 corner{survey.places.min.x * frame.scale.x,
                      (isUpward ? survey.places.max.y : survey.places.min.y) * frame.scale.y};
    frame.origin = {corner.x < 0 ? frame.size.x - corner.x : 0,
                    corner.y < 0 || isUpward ? 3 * frame.size.y - corner.y : 0};
    return frame;
}

std::optional<Frame> Frame::keptIn(const Pack& pack)
{
    const auto kept = pack.properties.find(frameKey);
    const auto* text =
        kept == pack.properties.end() ? nullptr : std::get_if<std::string>(&kept->second);
    std::vector<double> numbers;
    for (const QString& word : QString::fromStdString(text ? *text : "").split(u' '))
        numbers.push_back(parseNumber(word.toStdString()).value_or(0));
    if (numbers.size() != 9 || numbers[0] * numbers[1] * numbers[6] * numbers[7] == 0)
        return std::nullopt;
    return Frame{{numbers[0], numbers[1]},
                 {numbers[2], numbers[3]},
                 {numbers[4], numbers[5]},
                 {numbers[6], numbers[7]},
                 numbers[8] != 0};
}

void Frame::keepIn(Pack& pack) const
{
    std::string text;
    for (const Vec2 pair : {scale, origin, size, sizeScale})
        text += numberText(pair.x) + ' ' + numberText(pair.y) + ' ';
    pack.properties[frameKey] = text + (isCentered ? '1' : '0');
}

bool Frame::isLike(const Frame& other) const
{
    // A few bricks that are left tell little of their size.
    constexpr double widestRatio = 8;
    return std::max(scale.x, other.scale.x) <= widestRatio * std::min(scale.x, other.scale.x);
}

bool Frame::isOfCells() const
{
    return scale.x == cellSize.x && std::abs(scale.y) == cellSize.y;
}

std::string Frame::assumption() const
{
    const Message down =
        scale.y < 0 ? Message::tr("y grows upwards") : Message::tr("y grows downwards");
    if (isOfCells())
        return Message::tr("positions count cells, and %1").arg(down);
    return (isCentered ? Message::tr("a position is a brick's middle, and %1")
                       : Message::tr("a position is a brick's corner, and %1"))
        .arg(down);
}

Block Frame::blockOf(const Record& record) const
{
    const Vec2 position = positionOf(record);
    Block block;
    block.w = record.number(Field::Width).value_or(0) * sizeScale.x;
    block.h = record.number(Field::Height).value_or(0) * sizeScale.y;
    block.w = block.w > 0 ? block.w : size.x;
    block.h = block.h > 0 ? block.h : size.y;
    block.x = origin.x + scale.x * position.x - (isCentered ? block.w / 2 : 0);
    block.y = origin.y + scale.y * position.y;
    if (isCentered || scale.y < 0)
        block.y -= isCentered ? block.h / 2 : block.h;
    block.angle =
        std::fmod(record.number(Field::Angle).value_or(0), 360) * (scale.y < 0 ? -1 : 1) + 0.0;
    for (const Entry& entry : record.entries) {
        const std::optional<double> number = parseNumber(entry.text);
        if (entry.field == Field::Other && !entry.key.empty() && entry.key != "-")
            block.properties[entry.key] = number ? PropertyValue(*number) : entry.text;
    }
    return block;
}

std::optional<double> Frame::numberFor(Field field, const Block& block) const
{
    const double anchorY = scale.y < 0 ? block.y + block.h : block.y;
    switch (field) {
    case Field::X:
    case Field::Column:
        return ((isCentered ? block.center().x : block.x) - origin.x) / scale.x;
    case Field::Y:
    case Field::Up:
    case Field::Row:
        return ((isCentered ? block.center().y : anchorY) - origin.y) / scale.y;
    case Field::Width:
        return block.w / sizeScale.x;
    case Field::Height:
        return block.h / sizeScale.y;
    case Field::Angle:
        return scale.y < 0 ? -block.angle : block.angle;
    default:
        return std::nullopt;
    }
}

} // namespace ringbrick::tables
