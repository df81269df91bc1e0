#include "engine/formats/tables/records.h"

#include "engine/formats/importing.h"
#include "engine/formats/tables/wording.h"
#include "engine/text/text.h"

#include <QColor>
#include <QFileInfo>

#include <algorithm>

namespace ringbrick::tables {
namespace {

/// The keys of each field, the most telling first. The very first is its name for the user.
constexpr auto fieldKeys = std::to_array<std::pair<Field, const char*>>({
    {Field::X, "x posx positionx xpos xposition xcoord coordx px left brickx blockx"},
    {Field::Y, "y posy positiony ypos yposition ycoord coordy py top bricky blocky"},
    {Field::Up, "up"},
    {Field::Column,
     "column col columnindex colindex gridx gridcol cellx tilex gx colonne columna spalte c"},
    {Field::Row, "row rowindex gridy gridrow celly tiley gy line ligne fila zeile r"},
    {Field::Width, "width w sizex brickwidth blockwidth"},
    {Field::Height, "height h sizey brickheight blockheight"},
    {Field::Angle, "angle rotation rot"},
    {Field::Kind, "kind type bricktype blocktype typeid brickid t class material variant prefab "
                  "brick block tile sprite texture image img src style symbol code value name"},
    {Field::Color, "color colour brickcolor blockcolor colorindex colorid fill tint couleur farbe"},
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

} // namespace ringbrick::tables
