#include "engine/picture/brick_marks.h"

#include "engine/geometry/angle.h"
#include "engine/level/items.h"
#include "engine/picture/qt_geometry.h"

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

enum class BrickSymbol { Hits, Indestructible, Explosive, Hidden, Regenerates, Drop };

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

void drawLabel(QPainter& painter, const QString& text, double size)
{
    // Named, as the default font follows the locale, and an export must not.
    QFont font({"DejaVu Sans", "Noto Sans CJK JP"});
    font.setPixelSize(qRound(size));
    font.setBold(true);
    painter.setFont(font);
    painter.drawText(QRectF(), Qt::AlignCenter | Qt::TextDontClip, text);
}

void drawCross(QPainter& painter, Vec2 arm)
{
    painter.drawLine(toQt(arm), toQt(-arm));
    painter.drawLine(toQt(perpendicular(arm)), toQt(-perpendicular(arm)));
}

/// About the origin, within `size`, in the pen's colour.
void drawSymbol(QPainter& painter, BrickSymbol symbol, double size, const Kind& kind,
                const std::string& drop)
{
    QPainterPath path;
    switch (symbol) {
    case BrickSymbol::Hits:
        drawLabel(painter, QString::number(kind.hits), size);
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
    case BrickSymbol::Drop:
        path.addRoundedRect(QRectF(-0.62 * size, -0.52 * size, 1.24 * size, 1.04 * size), size / 3,
                            size / 3);
        painter.fillPath(path, QColor(16, 20, 30));
        painter.setPen(Qt::white);
        drawLabel(painter, dropMark(drop), size * (dropMark(drop).size() > 1 ? 0.66 : 0.8));
        break;
    }
}

/// `sizeFor` says how tall a row may be that is so many times as wide.
template <class Fit>
void drawRow(QPainter& painter, QPointF center, const Kind& kind, const std::string& drop,
             const Fit& sizeFor)
{
    QVarLengthArray<std::pair<BrickSymbol, double>, 6> symbols; // With their widths, in heights.
    const auto addIf = [&](bool shown, BrickSymbol symbol, double width) {
        if (shown)
            symbols.append({symbol, width});
    };
    addIf(kind.indestructible, BrickSymbol::Indestructible, 0.9);
    addIf(!kind.indestructible && kind.hits > 1, BrickSymbol::Hits,
          0.2 + 0.7 * std::ceil(std::log10(kind.hits + 1.0)));
    addIf(kind.explosive, BrickSymbol::Explosive, 1.1);
    addIf(kind.hidden, BrickSymbol::Hidden, 1.1);
    addIf(kind.regenerates > 0, BrickSymbol::Regenerates, 0.95);
    addIf(!drop.empty(), BrickSymbol::Drop, 1.35);
    double width = 0;
    for (const auto& [symbol, symbolWidth] : symbols)
        width += symbolWidth;
    const double size = width > 0 ? std::min(sizeFor(std::max(width, 1.0)), largestMark) : 0;
    if (size < smallestMark)
        return;

    const QColor ink =
        qGray(toQt(kind.color).rgb()) > 150 ? QColor(0, 0, 0, 190) : QColor(255, 255, 255, 235);
    double x = -width / 2;
    for (const auto& [symbol, symbolWidth] : symbols) {
        painter.save();
        painter.translate(center + QPointF((x + symbolWidth / 2) * size, 0));
        painter.setPen(
            QPen(ink, std::max(size / 9, 1.2), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        drawSymbol(painter, symbol, size, kind, drop);
        painter.restore();
        x += symbolWidth;
    }
}

} // namespace

void drawBrickMarks(QPainter& painter, QPointF center, QSizeF room, const Kind& kind,
                    const std::string& drop)
{
    drawRow(painter, center, kind, drop, [room](double width) {
        return std::min(room.height() * heightShare, room.width() * widthShare / width);
    });
}

void drawBrickMarks(QPainter& painter, const ConvexShape& shape, const Kind& kind,
                    const std::string& drop)
{
    drawRow(painter, toQt(shape.center()), kind, drop, [&](double width) {
        return std::min(shape.thickness() * heightShare,
                        2 * shape.boxWithin({1, 0}, width).half.y * widthShare);
    });
}

} // namespace ringbrick
