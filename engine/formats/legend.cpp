#include "engine/formats/legend.h"

#include "engine/level/brick_order.h"
#include "engine/text/text.h"

namespace ringbrick {
namespace {

constexpr std::size_t mostSymbolsNamed = 8;

/// Another game's own code for it, or else its name.
QString symbolOfKind(const Kind& kind, const Format& format)
{
    const auto kept = kind.properties.find(format.id);
    const auto* code =
        kept == kind.properties.end() ? nullptr : std::get_if<std::string>(&kept->second);
    return QString::fromStdString(code ? *code : kind.name);
}

void removeBricksOf(const std::set<std::string>& kinds, Level& level)
{
    std::erase_if(level.blocks, [&](const Block& block) { return kinds.contains(block.kind); });
    for (Ring& ring : level.rings) {
        for (int slot = 0; slot < ring.count; ++slot) {
            if (const auto brick = ring.brickAt(slot); brick && kinds.contains(brick->kind))
                ring.setBrick(slot, std::nullopt);
        }
    }
}

Legend legendOfKinds(Pack& pack, const Format& format, const SymbolChoices& choices)
{
    std::map<std::string, int, std::less<>> counts;
    for (const Level& level : pack.levels)
        forEachBrick(level, [&](const LevelBrick& brick) { ++counts[std::string(brick.kind)]; });
    Legend legend;
    std::set<std::string> emptied;
    for (Kind& kind : pack.kinds) {
        const QString symbol = symbolOfKind(kind, format);
        std::optional<Role> role = choices.roleOf(symbol, kind.color);
        role = role ? role : choices.roleOf(QString::fromStdString(kind.name));
        if (role == Role::Empty)
            emptied.insert(kind.name);
        else if (role == Role::Solid)
            kind.indestructible = true;
        else if (role == Role::Brick)
            kind.indestructible = kind.soft = kind.portal = false;
        if (counts.contains(kind.name))
            legend.push_back({symbol, role.value_or(kind.isWall() ? Role::Solid : Role::Brick),
                              counts[kind.name], kind.color, QString::fromStdString(kind.name)});
    }
    if (!emptied.empty()) {
        for (Level& level : pack.levels)
            removeBricksOf(emptied, level);
    }
    return legend;
}

std::string symbolsWith(const Legend& legend, Role role)
{
    std::vector<std::string> names;
    for (const LegendEntry& entry : legend) {
        if (entry.role == role)
            names.push_back(entry.symbol.isEmpty() ? std::string(Message::tr("a blank"))
                                                   : inQuotes(entry.symbol.toStdString()));
    }
    std::string text;
    for (std::size_t index = 0; index < std::min(names.size(), mostSymbolsNamed); ++index)
        text += (index > 0 ? ", " : "") + names[index];
    return names.size() > mostSymbolsNamed ? text + ", …" : text;
}

std::string rangeText(double least, double most)
{
    return least == most ? numberText(least) : numberText(least) + "–" + numberText(most);
}

} // namespace

void settleLegend(Pack& pack, const Format& format, Source& source, Conversion& conversion)
{
    if (source.legend.empty())
        source.legend = legendOfKinds(pack, format, source.options.symbols);
    for (const QString& given : source.options.symbols.all()) {
        const SymbolChoices alone{{given}};
        const auto isNamed = [&](const LegendEntry& entry) {
            return alone.roleOf(entry.symbol, entry.color) || given == entry.kind;
        };
        if (std::ranges::none_of(source.legend, isNamed))
            conversion.warnings.push_back(
                Message::tr("nothing in the file has the value %1, so that choice does nothing")
                    .arg(inQuotes(given.toStdString())));
    }
}

Warnings usualAssumptions(const Pack& pack, const Source& source)
{
    Bounds sizes;
    for (const QSize size : source.cellCounts)
        sizes =
            sizes.united({Vec2(size.width(), size.height()), Vec2(size.width(), size.height())});
    if (source.cellCounts.empty()) {
        for (const Level& level : pack.levels)
            sizes = sizes.united({level.arena.bounds().size(), level.arena.bounds().size()});
    }
    const std::string width = rangeText(sizes.min.x, sizes.max.x);
    const std::string height = rangeText(sizes.min.y, sizes.max.y);
    const std::string size =
        (source.cellCounts.empty() ? Message::tr("%1 × %2 units") : Message::tr("%1 × %2 cells"))
            .arg(width, height);
    Warnings lines = {pack.levels.size() == 1
                          ? Message::tr("1 level of %1").arg(size)
                          : Message::tr("%1 levels of %2").arg(pack.levels.size(), size)};
    if (const std::string empty = symbolsWith(source.legend, Role::Empty); !empty.empty())
        lines.push_back(Message::tr("empty: %1").arg(empty));
    if (const std::string solid = symbolsWith(source.legend, Role::Solid); !solid.empty())
        lines.push_back(Message::tr("solid: %1").arg(solid));
    return lines;
}

} // namespace ringbrick
