#include "engine/formats/tables/records.h"

#include "engine/formats/importing.h"
#include "engine/formats/tables/wording.h"
#include "engine/text/text.h"

#include <QColor>
#include <QFileInfo>
#include <QSet>

#include <algorithm>
#include <cmath>

namespace ringbrick::tables {
namespace {

/// The keys of each field, the most telling first. The very first is its name for the user.
constexpr auto fieldKeys = std::to_array<std::pair<Field, const char*>>({
    {Field::X, "x posx positionx xpos xposition xcoord coordx px left brickx blockx"},
    {Field::Y, "y posy positiony ypos yposition ycoord coordy py top bricky blocky"},
    {Field::Up, "up"},
    {Field::Column, "column col columnindex colindex gridx gridcol cellx tilex gx c"},
    {Field::Row, "row rowindex gridy gridrow celly tiley gy line r"},
    {Field::Width, "width w sizex brickwidth blockwidth"},
    {Field::Height, "height h sizey brickheight blockheight"},
    {Field::Angle, "angle rotation rot"},
    {Field::Kind, "kind type bricktype blocktype typeid brickid t class material variant prefab "
                  "brick block tile sprite texture image img src style symbol code value name"},
    {Field::Color, "color colour brickcolor blockcolor colorindex colorid fill tint"},
    {Field::Hits, "hits hp health hitpoints maxhits maxhp maxhealth hitsrequired hitcount strength "
                  "durability hardness resistance toughness life lives armor"},
    {Field::Score, "score points"},
    {Field::Solid, "solid indestructible unbreakable issolid isindestructible isunbreakable "
                   "invincible"},
    {Field::Breakable, "breakable destructible destroyable isbreakable isdestructible"},
    {Field::Present, "present active isactive alive exists enabled status"},
    {Field::Id, "id"},
    {Field::Other, "other -"},
});

QString plainKey(const QString& key)
{
    return key.trimmed().toLower().removeIf(
        [&](QChar letter) { return key.size() > 1 && !letter.isLetterOrNumber(); });
}

/// With how telling it is; lower is more.
std::optional<std::pair<Field, int>> fieldNamed(const QString& key)
{
    static const QHash<QString, std::pair<Field, int>> known = [] {
        QHash<QString, std::pair<Field, int>> all;
        for (const auto& [field, keys] : fieldKeys) {
            for (int rank = 0; const QString& each : QString(keys).split(u' '))
                all[each] = {field, rank++};
        }
        return all;
    }();
    const auto found = known.constFind(plainKey(key));
    return found == known.cend() ? std::nullopt : std::optional(*found);
}

Entry* entryFor(std::vector<Entry>& entries, Field field)
{
    const auto found = std::ranges::find(entries, field, &Entry::field);
    return found == entries.end() ? nullptr : &*found;
}

/// A brick has one position: in units if it has a size to go with that, or else in cells.
void settlePosition(std::vector<Entry>& entries)
{
    const auto has = [&](Field field) { return entryFor(entries, field) != nullptr; };
    const bool hasUnits = has(Field::X) && (has(Field::Y) || has(Field::Up));
    const bool hasCell = has(Field::Column) && has(Field::Row);
    const bool goesByCell = hasCell && !(hasUnits && has(Field::Width));
    for (Entry& entry : entries) {
        const bool isOfCell = entry.field == Field::Column || entry.field == Field::Row;
        const bool isOfUnits = entry.field <= Field::Up;
        if (isOfCell && !goesByCell && entry.key == "c" && !has(Field::Color))
            entry.field = Field::Color;
        else if ((isOfCell && !goesByCell) || (isOfUnits && goesByCell))
            entry.field = Field::Other;
    }
}

bool isTrue(const std::string& text)
{
    static const QRegularExpression no = pattern("^(?:0|false|no|nil|null|none|)$");
    return !QString::fromStdString(text).contains(no);
}

QString kindNameOf(const Entry& entry)
{
    static const QRegularExpression file = pattern(R"(\.(?:png|jpe?g|gif|bmp|svg|webp|tscn)$)");
    static const QRegularExpression serial(R"((?<=\p{L})[ _(#-]*\d+\)?$)");
    QString name = plainSymbol(QString::fromStdString(entry.text));
    if (name.contains(file))
        return QFileInfo(name).completeBaseName();
    return looselyEqual(entry.key, "name") ? name.remove(serial) : name;
}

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

FieldNames::FieldNames(const QStringList& fields)
{
    for (const QString& given : fields) {
        const QString name = given.section(u'=', 0, 0);
        const auto field = fieldNamed(name);
        if (!field)
            throw FileError(
                Message::tr("--fields takes x, y, up, column, row, width, height, angle, "
                            "kind, color, hits, score, solid or -, not %1")
                    .arg(inQuotes(name.toStdString())));
        if (given.contains(u'='))
            m_chosen[plainKey(given.section(u'=', 1))] = field->first;
        else
            m_inOrder.append(name);
    }
}

void FieldNames::assign(std::vector<Entry>& entries) const
{
    std::map<Field, std::pair<int, Entry*>> best;
    for (Entry& entry : entries) {
        auto known = m_known.find(entry.key);
        if (known == m_known.end()) {
            const QString key = plainKey(QString::fromStdString(entry.key));
            known =
                m_known
                    .emplace(entry.key, m_chosen.contains(key)
                                            ? std::pair(m_chosen[key], -1)
                                            : fieldNamed(key).value_or(std::pair(Field::Other, 0)))
                    .first;
        }
        const auto [field, rank] = known->second;
        if (!best.contains(field) || rank < best[field].first)
            best[field] = {rank, &entry};
        entry.field = Field::Other;
    }
    for (const auto& [field, chosen] : best)
        chosen.second->field = field;
    settlePosition(entries);
}

bool hasPosition(const std::vector<Entry>& entries)
{
    const auto has = [&](Field field) {
        return std::ranges::count(entries, field, &Entry::field) > 0;
    };
    return has(Field::Column) || (has(Field::X) && (has(Field::Y) || has(Field::Up)));
}

std::optional<Color> colorSpelt(const QString& text)
{
    static const QRegularExpression hex =
        pattern(R"(^(?:#|0x)(?:ff(?=.{6}$))?([[:xdigit:]]{6}|[[:xdigit:]]{3}$))");
    static const QRegularExpression channels(
        R"(^[\w. ]*[(\[{]\D*(\d*\.?\d+)\D+(\d*\.?\d+)\D+(\d*\.?\d+))");
    if (const QRegularExpressionMatch match = hex.match(text); match.hasMatch())
        return parseColor(match.captured(1).toStdString());
    if (const QRegularExpressionMatch match = channels.match(text.left(100)); match.hasMatch()) {
        const auto channel = [&](int index) { return match.captured(index).toDouble(); };
        const double scale = std::max({channel(1), channel(2), channel(3)}) <= 1 ? 255 : 1;
        const auto byte = [&](int index) {
            return static_cast<std::uint8_t>(std::min(channel(index) * scale, 255.0));
        };
        return Color{byte(1), byte(2), byte(3)};
    }
    if (const std::optional<Color> ours = colorNamedIn(text.toStdString()))
        return ours;
    const QColor named = text.startsWith(u'#') ? QColor() : QColor::fromString(text);
    if (!named.isValid())
        return std::nullopt;
    return parseColor(named.name().toStdString());
}

Symbol symbolOf(const std::vector<Entry>& entries, const QString& otherwise)
{
    static const QRegularExpression notBrick =
        pattern(R"(^(?:entity)?(?:paddle|ball|player|bat|racket|spawn|camera|background)$)");
    Symbol symbol{.isLiteral = true};
    std::array<QString, 3> names; // Its kind's, its colour's and its strength's.
    for (const Entry& entry : entries) {
        const std::optional<double> number = parseNumber(entry.text);
        if (entry.field == Field::Kind) {
            names[0] = kindNameOf(entry);
        } else if (entry.field == Field::Color) {
            symbol.color = colorSpelt(QString::fromStdString(entry.text));
            names[1] = kindNameOf(entry);
            if (symbol.color && !isOneWord(names[1]))
                names[1] = QString::fromStdString(colorText(*symbol.color));
        } else if (entry.field == Field::Hits) {
            names[2] = kindNameOf(entry);
            symbol.hits = static_cast<int>(std::clamp(number.value_or(1), 1.0, 99.0));
            // As games say that it never breaks.
            if (number ? *number < 0 || *number >= 999
                       : names[2].startsWith(u"inf", Qt::CaseInsensitive))
                symbol.role = Role::Solid;
        } else if (entry.field == Field::Score && number) {
            symbol.score = static_cast<int>(std::clamp(*number, 0.0, 1e6));
        } else if ((entry.field == Field::Solid && isTrue(entry.text)) ||
                   (entry.field == Field::Breakable && !isTrue(entry.text))) {
            symbol.role = symbol.role.value_or(Role::Solid);
        } else if (entry.field == Field::Present && !isTrue(entry.text)) {
            return {.name = QString::fromStdString(entry.key + ' ' + entry.text),
                    .role = Role::Empty};
        }
    }
    const auto* name =
        std::ranges::find_if(names, [](const QString& each) { return !each.isEmpty(); });
    symbol.name = name == names.end() ? otherwise : *name;
    if (symbol.name.contains(notBrick) || otherwise.contains(notBrick) ||
        emptinessOf(symbol.name) == Emptiness::Sure)
        symbol.role = Role::Empty;
    return symbol;
}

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
