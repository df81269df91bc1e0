#include "engine/picture/brick_marks.h"

#include "engine/geometry/angle.h"
#include "engine/level/items.h"
#include "engine/picture/qt_geometry.h"
#include "engine/picture/trait_symbols.h"
#include "engine/scene/colors.h"
#include "engine/scene/traits.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>
#include <QVarLengthArray>

namespace ringbrick {
namespace {

// In pixels.
constexpr double smallestMark = 7;
constexpr double largestMark = 28;
// Of the room that there is.
constexpr double heightShare = 0.72;
constexpr double widthShare = 0.92;

enum class BrickSymbol {
    Hits,
    MostHits,
    Indestructible,
    Explosive,
    Hidden,
    Regenerates,
    Trait,
    Pair,
    Drop
};

QString dropMark(const std::string& drop)
{
    const ItemInfo* item = findItem(drop);
    if (item)
        return toQt(std::string(item->mark));
    // From here on in Unicode, one letter is as wide as two Latin ones.
    constexpr char16_t firstWide = 0x2e80;
    const QString name = toQt(drop);
    return name.left(name[0].unicode() >= firstWide && !name[0].isHighSurrogate() ? 1 : 2)
        .toLower();
}

QFont labelFont(double size)
{
    // Named, as the default font follows the locale, and an export must not.
    QFont font({"DejaVu Sans", "Noto Sans CJK JP"});
    font.setPixelSize(std::max(qRound(size), 1));
    font.setBold(true);
    return font;
}

void drawLabel(QPainter& painter, const QString& text, double size)
{
    painter.setFont(labelFont(size));
    painter.drawText(QRectF(), Qt::AlignCenter | Qt::TextDontClip, text);
}

/// What stands for a drop. Its sizes are in heights of the row.
struct Badge {
    QString mark;
    Color color{16, 20, 30};
    double width = 1.24;
    double letterSize = 0;
};

Badge badgeOf(const std::string& drop, const OwnItems* items)
{
    const bool isOwn = items && items->contains(drop);
    const std::optional<ItemSort> item =
        isOwn ? std::optional(ItemSort::of(drop, items->find(drop)->second)) : std::nullopt;
    Badge badge{item ? toQt(item->mark) : dropMark(drop)};
    badge.letterSize = badge.mark.size() > 1 ? 0.66 : 0.8;
    if (item) {
        constexpr double measuredSize = 100;
        const double width = QFontMetricsF(labelFont(measuredSize)).horizontalAdvance(badge.mark);
        badge.color = item->color;
        badge.width = std::max(badge.width, width / measuredSize * badge.letterSize + 0.3);
    }
    return badge;
}

void drawBadge(QPainter& painter, const Badge& badge, double size)
{
    QPainterPath path;
    path.addRoundedRect(
        QRectF(-badge.width / 2 * size, -0.52 * size, badge.width * size, 1.04 * size), size / 3,
        size / 3);
    const QColor dark = toQt(Badge().color);
    painter.fillPath(path, toQt(badge.color));
    // It may be of its brick's own colour.
    if (badge.color != Badge().color)
        painter.strokePath(path, QPen(dark, 1));
    painter.setPen(lumaOf(badge.color) > 160 ? dark : Qt::white);
    drawLabel(painter, badge.mark, size * badge.letterSize);
}

/// What one brick's row shows.
struct Row {
    const Kind& kind;
    std::vector<TraitSymbol> traits; ///< Those yet to be drawn.
    int pair = -1;
    Badge badge;
};

void drawCross(QPainter& painter, Vec2 arm)
{
    painter.drawLine(toQt(arm), toQt(-arm));
    painter.drawLine(toQt(perpendicular(arm)), toQt(-perpendicular(arm)));
}

/// About the origin, within `size`, in the pen's colour.
void drawSymbol(QPainter& painter, BrickSymbol symbol, double size, Row& row)
{
    QPainterPath path;
    switch (symbol) {
    case BrickSymbol::Hits:
        drawLabel(painter, QString::number(row.kind.hits), size);
        break;
    case BrickSymbol::MostHits:
        drawLabel(painter, QString::number(row.kind.healsTo), size);
        break;
    case BrickSymbol::Indestructible:
        drawCross(painter, Vec2{0.26, 0.26} * size);
        break;
    case BrickSymbol::Regenerates:
        drawCross(painter, {0.33 * size, 0});
        break;
    case BrickSymbol::Explosive:
        path.moveTo(0.52 * size, 0);
        for (int corner = 1; corner < 16; ++corner)
            path.lineTo(toQt(direction(corner * 22.5) * (size * (corner % 2 == 0 ? 0.52 : 0.25))));
        painter.fillPath(path, painter.pen().color());
        break;
    case BrickSymbol::Hidden:
        path.moveTo(-0.45 * size, 0);
        path.quadTo(0, -0.55 * size, 0.45 * size, 0);
        path.quadTo(0, 0.55 * size, -0.45 * size, 0);
        painter.strokePath(path, painter.pen());
        painter.drawLine(QPointF(-0.3, 0.38) * size, QPointF(0.3, -0.38) * size);
        break;
    case BrickSymbol::Trait:
        for (const QPolygonF& line : row.traits.front())
            painter.drawPolyline(QTransform::fromScale(size, size).map(line));
        row.traits.erase(row.traits.begin());
        break;
    case BrickSymbol::Pair:
        drawLabel(painter, QChar('A' + row.pair % 26), 0.85 * size);
        break;
    case BrickSymbol::Drop:
        drawBadge(painter, row.badge, size);
        break;
    }
}

/// `sizeFor` says how tall a row may be that is so many times as wide.
template <class Fit>
void drawRow(QPainter& painter, QPointF center, const Kind& kind, const std::string& drop,
             const MarkSetting& setting, const Fit& sizeFor)
{
    const bool overheals = Traits(kind).has(Trait::Overheals);
    Row row{kind, traitSymbolsOf(kind), setting.pair};
    if (!drop.empty())
        row.badge = badgeOf(drop, setting.items);
    QVarLengthArray<std::pair<BrickSymbol, double>, 6> symbols; // With their widths, in heights.
    const auto addIf = [&](bool shown, BrickSymbol symbol, double width) {
        if (shown)
            symbols.append({symbol, width});
    };
    addIf(kind.indestructible && !kind.soft && !kind.portal, BrickSymbol::Indestructible, 0.9);
    addIf(!kind.isWall() && kind.hits > 1, BrickSymbol::Hits,
          0.2 + 0.7 * std::ceil(std::log10(kind.hits + 1.0)));
    addIf(kind.explosive, BrickSymbol::Explosive, 1.1);
    addIf(kind.hidden, BrickSymbol::Hidden, 1.1);
    addIf(kind.regenerates > 0 && !overheals, BrickSymbol::Regenerates, 0.95);
    for (std::size_t trait = 0; trait < row.traits.size(); ++trait)
        symbols.append({BrickSymbol::Trait, 1.05});
    addIf(overheals, BrickSymbol::MostHits, 0.2 + 0.7 * std::ceil(std::log10(kind.healsTo + 1.0)));
    addIf(setting.pair >= 0, BrickSymbol::Pair, 0.85);
    addIf(!drop.empty(), BrickSymbol::Drop,
          row.badge.width == Badge().width ? 1.35 : row.badge.width + 0.11);
    double width = 0;
    for (const auto& [symbol, symbolWidth] : symbols)
        width += symbolWidth;
    // A kind with very many behaviours shows the first of them, and its drop.
    while (!row.traits.empty() && symbols.size() > 4 && sizeFor(width) < smallestMark) {
        const auto last = symbols.end() - (drop.empty() ? 1 : 2);
        width -= last->second;
        symbols.erase(last);
    }
    const double size = width > 0 ? std::min(sizeFor(std::max(width, 1.0)), largestMark) : 0;
    if (size < smallestMark)
        return;

    QColor ink =
        qGray(toQt(setting.ground.value_or(kind.color)).rgb()) > 150 && !setting.isOnPicture
            ? QColor(0, 0, 0, 190)
            : QColor(255, 255, 255, 235);
    if (setting.pair >= 0)
        ink = toQt(portalColors[setting.pair % portalColors.size()]);
    if (setting.isOnPicture) {
        QPainterPath plate;
        plate.addRoundedRect(
            toQt(Bounds::around(fromQt(center), Vec2{width / 2 + 0.05, 0.55} * size)), size / 3,
            size / 3);
        painter.fillPath(plate, QColor(16, 20, 30, 170));
    }
    double x = -width / 2;
    for (const auto& [symbol, symbolWidth] : symbols) {
        painter.save();
        painter.translate(center + QPointF((x + symbolWidth / 2) * size, 0));
        painter.setPen(
            QPen(ink, std::max(size / 9, 1.2), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        drawSymbol(painter, symbol, size, row);
        painter.restore();
        x += symbolWidth;
    }
}

} // namespace

void drawBrickMarks(QPainter& painter, QPointF center, QSizeF room, const Kind& kind,
                    const std::string& drop, const MarkSetting& setting)
{
    drawRow(painter, center, kind, drop, setting, [room](double width) {
        return std::min(room.height() * heightShare, room.width() * widthShare / width);
    });
}

void drawBrickMarks(QPainter& painter, const ConvexShape& shape, const Kind& kind,
                    const std::string& drop, const MarkSetting& setting)
{
    drawRow(painter, toQt(shape.center()), kind, drop, setting, [&](double width) {
        return std::min(shape.thickness() * heightShare,
                        2 * shape.boxWithin({1, 0}, width).half.y * widthShare);
    });
}

} // namespace ringbrick
