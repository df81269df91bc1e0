#include "engine/formats/tables/field_guess.h"

#include "engine/formats/tables/wording.h"
#include "engine/text/message.h"
#include "engine/text/text.h"

#include <QSet>

#include <algorithm>
#include <cmath>
#include <set>

namespace ringbrick::tables {
namespace {

struct Column {
    std::vector<double> numbers; ///< Empty unless all its values are.
    qsizetype distinct = 0;
    bool isOfWords = false; ///< None of its values is a number, or stands for no brick.

    double highest() const { return std::ranges::max(numbers); }
    bool isWhole() const
    {
        return std::ranges::all_of(numbers, [](double each) { return each == std::floor(each); });
    }
};

Column columnOf(const std::vector<QStringList>& rows, qsizetype index)
{
    Column column;
    QSet<QString> values;
    for (const QStringList& row : rows) {
        values.insert(row[index]);
        if (const auto number = parseNumber(row[index].toStdString()))
            column.numbers.push_back(*number);
    }
    column.isOfWords =
        column.numbers.empty() && std::ranges::all_of(values, [](const QString& value) {
            return emptinessOf(value) == Emptiness::None;
        });
    if (column.numbers.size() < rows.size())
        column.numbers.clear();
    column.distinct = values.size();
    return column;
}

bool arePlaces(const Column& across, const Column& down)
{
    std::set<std::pair<double, double>> places;
    for (std::size_t index = 0; index < std::min(across.numbers.size(), down.numbers.size());
         ++index)
        places.emplace(across.numbers[index], down.numbers[index]);
    // A long list may well have a brick twice.
    return !places.empty() && places.size() >= across.numbers.size() - across.numbers.size() / 20;
}

QStringList fieldsAround(const std::vector<Column>& columns, qsizetype first, bool areUnits)
{
    QStringList fields(std::ssize(columns), "-");
    fields[first] = areUnits ? "x" : "column";
    fields[first + 1] = areUnits ? "y" : "row";
    const auto isSize = [&](qsizetype index) {
        return index < std::ssize(columns) && !columns[index].numbers.empty() &&
               std::ranges::min(columns[index].numbers) >= 6 && columns[index].distinct <= 4;
    };
    if (areUnits && isSize(first + 2) && isSize(first + 3)) {
        fields[first + 2] = "width";
        fields[first + 3] = "height";
    }
    qsizetype kind = -1;
    const auto worth = [&](qsizetype index) {
        return std::pair(columns[index].distinct > 1, columns[index].numbers.empty());
    };
    for (qsizetype index = 0; index < fields.size(); ++index)
        kind = fields[index] == u'-' && (kind < 0 || worth(index) > worth(kind)) ? index : kind;
    if (kind >= 0)
        fields[kind] = "kind";
    return fields;
}

} // namespace

Ambiguous FieldGuess::refusal(const std::string& place) const
{
    return {place, Message::tr("this looks like a list of bricks, but does not say what its values "
                               "are; name them, as with --fields %1, or give --cells words if it "
                               "is a grid")
                       .arg(fields.join(u',').toStdString())};
}

std::string FieldGuess::assumption() const
{
    return Message::tr("each brick is %1 (--fields)").arg(fields.join(u',').toStdString());
}

std::optional<FieldGuess> guessFields(const std::vector<QStringList>& rows, bool areBricks)
{
    constexpr qsizetype mostFields = 10;
    constexpr double furthestCell = 40;
    const qsizetype count = std::ssize(rows);
    const qsizetype width = rows.empty() ? 0 : rows[0].size();
    const auto isAsLong = [&](const QStringList& row) { return row.size() == width; };
    if (width < 2 || width > mostFields || (count < 3 && !areBricks) ||
        !std::ranges::all_of(rows, isAsLong))
        return std::nullopt;
    std::vector<Column> columns;
    columns.reserve(width);
    for (qsizetype index = 0; index < width; ++index)
        columns.push_back(columnOf(rows, index));
    const bool hasWords = std::ranges::any_of(columns, &Column::isOfWords) &&
                          std::ranges::all_of(columns, [](const Column& column) {
                              return column.isOfWords || !column.numbers.empty();
                          });
    const auto firstNumbers =
        std::ranges::find_if(columns, [](const Column& column) { return !column.numbers.empty(); });
    for (qsizetype first = 0; first + 1 < width; ++first) {
        const Column& across = columns[first];
        const Column& down = columns[first + 1];
        if (across.numbers.empty() || down.numbers.empty() || !arePlaces(across, down))
            continue;
        const double highest = std::max(across.highest(), down.highest());
        const qsizetype distinct = std::max(across.distinct, down.distinct);
        const bool areUnits = highest > furthestCell || !across.isWhole() || !down.isWhole();
        // A grid's values recur in its other columns, and it is seldom much taller than wide.
        const bool isNarrow = (width <= 3 && count >= 5) || count >= 2 * width + 2;
        const bool isSpread =
            distinct >= 3 && (areUnits ? width <= 6 || count > width : highest >= 3);
        if (!areBricks && !(isSpread && (isNarrow || hasWords || (areUnits && highest > 99))))
            continue;
        // One value throughout may as well be a size.
        const bool isSure =
            areUnits && &across == &*firstNumbers && (across.distinct > 1 || count == 1);
        if (!isSure && areUnits && first + 2 < width && across.distinct == 1)
            continue;
        return FieldGuess{fieldsAround(columns, first, areUnits), isSure};
    }
    return std::nullopt;
}

} // namespace ringbrick::tables
