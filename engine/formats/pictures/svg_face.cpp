#include "engine/formats/pictures/svg_face.h"

#include "engine/geometry/angle.h"
#include "engine/level/limits.h"
#include "engine/picture/picture_cache.h"
#include "engine/picture/qt_geometry.h"
#include "engine/picture/trait_symbols.h"
#include "engine/scene/traits.h"

#include <QBuffer>

namespace ringbrick::svg {
namespace {

constexpr int backdropQuality = 88;

QString urlOf(const QImage& image, bool isJpeg)
{
    QBuffer buffer;
    isJpeg = isJpeg && image.save(&buffer, "JPEG", backdropQuality);
    if (!isJpeg)
        image.save(&buffer, "PNG");
    return QString("data:image/%1;base64,").arg(isJpeg ? "jpeg" : "png") +
           QString::fromLatin1(buffer.data().toBase64());
}

QString pointsText(const QPolygonF& points)
{
    QStringList parts;
    for (const QPointF point : points)
        parts.append(QString::number(point.x(), 'g', 6) + u',' +
                     QString::number(point.y(), 'g', 6));
    return parts.join(u' ');
}

} // namespace

QString text(double value)
{
    return QString::number(std::abs(value) < 1e-9 ? 0 : value, 'g', 8);
}

QString text(Vec2 point)
{
    return text(point.x) + u' ' + text(point.y);
}

void FaceWriter::open(const char* name, Values attributes)
{
    m_xml.writeStartElement(name);
    for (const auto& [key, value] : attributes)
        m_xml.writeAttribute(key, value);
}

void FaceWriter::writeEmpty(const char* name, Values attributes)
{
    open(name, attributes);
    m_xml.writeEndElement();
}

void FaceWriter::writeSurround(const Bounds& page)
{
    if (&m_look.style() != &styleOf({}))
        writeEmpty("rect", {{"id", "surround"},
                            {"x", text(page.min.x)},
                            {"y", text(page.min.y)},
                            {"width", text(page.size().x)},
                            {"height", text(page.size().y)},
                            {"fill", toQt(m_look.style().surround).name()}});
}

void FaceWriter::writeFloor(const Arena& arena, const Shape& floor)
{
    const Bounds bounds = arena.bounds();
    if (const Picture* backdrop = m_look.backdrop()) {
        const auto url = [&] {
            return urlOf(backdropPicture(*backdrop, m_look.style(), bounds.size(),
                                         {limits::pictureSide, limits::pictureSide}),
                         backdrop->url().starts_with("data:image/jpeg"));
        };
        writeImage("backdrop", url, {bounds.center(), bounds.size() / 2}, floor);
        return;
    }
    const FloorTile tile = m_look.floorTile(arena);
    if (tile.strokes.empty())
        return;
    const QString id = newId();
    open("defs", {});
    open("pattern", {{"id", id},
                     {"patternUnits", "userSpaceOnUse"},
                     {"x", text(bounds.min.x)},
                     {"y", text(bounds.min.y)},
                     {"width", text(tile.side)},
                     {"height", text(tile.side)},
                     {"fill", "none"},
                     {"stroke-linecap", "square"},
                     {"stroke", toQt(m_look.style().patternInk).name()}});
    for (const FloorTile::Stroke& stroke : tile.strokes)
        writeEmpty(
            "polyline",
            {{"points", pointsText(QTransform::fromScale(tile.side, tile.side).map(stroke.points))},
             {"stroke-opacity", text(stroke.opacity)},
             {"stroke-width", text(stroke.width * m_pixel)}});
    m_xml.writeEndElement();
    m_xml.writeEndElement();
    floor();
    // A reader that knows no patterns takes the second choice.
    m_xml.writeAttribute("fill", "url(#" + id + ") none");
    m_xml.writeEndElement();
}

void FaceWriter::define(const Kind& kind)
{
    const auto [fill, isNew] = m_fills.try_emplace(kind.name);
    if (!isNew)
        return;
    const BrickPaint paint = m_look.paintOf(kind);
    fill->second = toQt(paint.middle).name();
    if (paint.stops.empty())
        return;
    const QString id = newId();
    fill->second = "url(#" + id + ')';
    open("linearGradient", {{"id", id}, {"x1", "0"}, {"y1", "0"}, {"x2", "0"}, {"y2", "1"}});
    for (const auto& [offset, color] : paint.stops)
        writeEmpty("stop", {{"offset", text(offset)}, {"stop-color", color.name()}});
    m_xml.writeEndElement();
}

void FaceWriter::writePaint(const Kind& kind)
{
    m_xml.writeAttribute("fill", m_fills.at(kind.name));
    if (&m_look.style() == &styleOf({}) && Traits(kind).bits() == 0)
        return;
    const BrickPaint paint = m_look.paintOf(kind);
    m_xml.writeAttribute("stroke", toQt(paint.edge).name());
    m_xml.writeAttribute("stroke-width", text(paint.edgeWidth * m_pixel));
    if (paint.isDashed)
        m_xml.writeAttribute("stroke-dasharray", text(Vec2{3, 2} * m_pixel));
}

void FaceWriter::writeImage(const QString& key, const std::function<QString()>& url, const Box& box,
                            const Shape& clip)
{
    const auto [image, isNew] = m_images.try_emplace(key);
    const QString clipId = newId();
    open("defs", {});
    if (isNew) {
        image->second = newId();
        writeEmpty("image", {{"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                             {"id", image->second},
                             {"width", "100"},
                             {"height", "100"},
                             {"preserveAspectRatio", "none"},
                             {"xlink:href", url()}});
    }
    open("clipPath", {{"id", clipId}});
    clip();
    for (int element = 0; element < 3; ++element)
        m_xml.writeEndElement();
    open("g", {{"clip-path", "url(#" + clipId + ')'}});
    writeEmpty("use", {{"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                       {"xlink:href", u'#' + image->second},
                       {"transform", "matrix(" + text(box.axis * (box.half.x / 50)) + u' ' +
                                         text(perpendicular(box.axis) * (box.half.y / 50)) + u' ' +
                                         text(box.fromLocal(-box.half)) + u')'}});
    m_xml.writeEndElement();
}

void FaceWriter::writePicture(const Kind& kind, const Box& box, const Shape& brick)
{
    // Drawn afresh, as a reader would blur pixel art, and may know nothing of a photo's turn.
    if (const Picture* picture = m_look.pictureOf(kind))
        writeImage(
            "flat " + toQt(kind.picture),
            [&] {
                return urlOf(shownPicture(*picture), picture->url().starts_with("data:image/jpeg"));
            },
            box, brick);
}

void FaceWriter::writePicture(const Kind& kind, const RingShape& ring, int slot, const Shape& brick)
{
    const Picture* picture = m_look.pictureOf(kind);
    if (!picture)
        return;
    if (ring.isDisc()) {
        writePicture(kind, {ring.center, {ring.outer, ring.outer}, direction(ring.phase)}, brick);
        return;
    }
    const Bounds upright = uprightSlotBounds(ring);
    const Vec2 axis = direction(ring.slotAngle(slot, 0) + 90);
    writeImage(
        "bent " + text({ring.inner / ring.outer, ring.halfWidth()}) + u' ' + toQt(kind.picture),
        [&] {
            return urlOf(
                bentPicture(*picture, ring, keptSizeFor(toQt(upright).size() * 2 / m_pixel)),
                false);
        },
        {ring.center + rotated(upright.center(), axis), upright.size() / 2, axis}, brick);
}

void FaceWriter::writeTraits(const Kind& kind, Vec2 center, Vec2 room)
{
    constexpr double largestSymbol = 28; // Pixels.
    const std::vector<TraitSymbol> symbols = traitSymbolsOf(kind);
    if (symbols.empty())
        return;
    const auto count = static_cast<double>(symbols.size());
    const double size = std::min({0.72 * room.y, 0.8 * room.x / count, largestSymbol * m_pixel});
    open("g", {{"fill", "none"},
               {"stroke", lumaOf(m_look.paintOf(kind).middle) > 150 ? "#222" : "#fff"},
               {"stroke-width", "0.11"},
               {"stroke-linecap", "round"},
               {"stroke-linejoin", "round"},
               {"transform", "translate(" + text(center) + ") scale(" + text(size) + u')'}});
    double x = (1 - count) / 2;
    for (const TraitSymbol& symbol : symbols) {
        for (const QPolygonF& line : symbol)
            writeEmpty("polyline", {{"points", pointsText(line.translated(1.05 * x, 0))}});
        ++x;
    }
    m_xml.writeEndElement();
}

} // namespace ringbrick::svg
