#include "engine/formats/format.h"

#include "engine/formats/pictures/carried_level.h"
#include "engine/formats/pictures/svg_face.h"
#include "engine/formats/xml.h"
#include "engine/game/paddle.h"
#include "engine/physics/level_bodies.h"
#include "engine/picture/qt_geometry.h"
#include "engine/scene/traits.h"

// A shape per brick, in the level's own coordinates, for drawing programs and web pages.

namespace ringbrick {
namespace svg {
namespace {

constexpr double longerSide = 800;

/// Each arc is drawn in halves, since one cannot close a whole circle.
QString sectorPath(const RingShape& ring, int slot)
{
    const double middle = ring.slotAngle(slot, 0);
    const auto edge = [&](double radius, double sense) {
        const auto at = [&](double share) {
            return text(ring.center +
                        direction(middle + share * sense * ring.halfWidth()) * radius);
        };
        const QString arc = QString(" A %1 %1 0 0 %2 ").arg(text(radius)).arg(sense > 0 ? 1 : 0);
        return QString(at(-1) + arc + at(0) + arc + at(1));
    };
    if (ring.isDisc())
        return "M " + edge(ring.outer, 1) + " Z";
    return "M " + edge(ring.outer, 1) + (!ring.isWhole() ? " L " : " Z M ") + edge(ring.inner, -1) +
           " Z";
}

class SvgWriter {
public:
    SvgWriter(QByteArray& bytes, const Pack& pack, const Level& level)
        : m_xml(&bytes), m_kinds(pack.kinds), m_look(pack, level),
          m_pixel(std::max(level.arena.bounds().size().x, level.arena.bounds().size().y) /
                  longerSide),
          m_face(m_xml, m_look, m_pixel)
    {
        m_xml.setAutoFormatting(true);
    }

    void write(const Level& level)
    {
        const Bounds arena = level.arena.bounds();
        const Bounds page = arena.grown(10 * m_pixel);
        m_xml.writeStartDocument();
        open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                     {"width", text(page.size().x / m_pixel)},
                     {"height", text(page.size().y / m_pixel)},
                     {"viewBox", text(page.min) + u' ' + text(page.size())}});
        m_xml.writeTextElement("title", xmlText(level.name));
        m_face.writeSurround(page);
        const QString floor = toQt(m_look.floor()).name();
        open("g", {{"id", "arena"},
                   {"fill", floor},
                   {"stroke",
                    toQt(level.arena.isRound() ? m_look.style().exit : m_look.style().wall).name()},
                   {"stroke-width", text(3 * m_pixel)}});
        openArena(level.arena);
        close(2);
        m_face.writeFloor(level.arena, [&] { openArena(level.arena); });
        open("g", {{"id", "bricks"}, {"stroke", floor}, {"stroke-width", text(m_pixel)}});
        writeBricks(level);
        close(1);
        writeServe(level);
        m_xml.writeEndDocument();
    }

private:
    void open(const char* name, Values attributes)
    {
        m_xml.writeStartElement(name);
        for (const auto& [key, value] : attributes)
            m_xml.writeAttribute(key, value);
    }

    void close(int elements)
    {
        while (elements-- > 0)
            m_xml.writeEndElement();
    }

    void openArena(const Arena& arena)
    {
        const Vec2 corner = arena.bounds().max;
        if (arena.isRound())
            open("circle", {{"r", text(arena.radius)}});
        else
            open("path",
                 {{"d", QString("M 0 %1 V 0 H %2 V %1").arg(text(corner.y), text(corner.x))}});
    }

    void openBox(const Box& box)
    {
        const Vec2 corner = box.center - box.half;
        open("rect", {{"x", text(corner.x)},
                      {"y", text(corner.y)},
                      {"width", text(2 * box.half.x)},
                      {"height", text(2 * box.half.y)}});
    }

    /// Before it is turned.
    void openBlock(const Block& block, const Box& box)
    {
        if (block.shape == BlockShape::Polygon) {
            const ConvexShape upright = block.outlineIn({box.center, box.half});
            QStringList points;
            for (const Vec2 corner : upright.corners())
                points.append(text(corner.x) + u',' + text(corner.y));
            open("polygon", {{"points", points.join(u' ')}});
        } else if (block.shape == BlockShape::Round && block.w == block.h) {
            open("circle",
                 {{"cx", text(box.center.x)}, {"cy", text(box.center.y)}, {"r", text(box.half.x)}});
        } else {
            openBox(box);
            if (block.shape == BlockShape::Round)
                m_xml.writeAttribute("rx", text(std::min(box.half.x, box.half.y)));
        }
    }

    void writeBrick(const Kind& kind, const std::string& drop, const FaceWriter::Shape& shape)
    {
        m_face.define(kind);
        shape();
        m_face.writePaint(kind);
        m_xml.writeAttribute("data-kind", xmlText(kind.name));
        if (!drop.empty())
            m_xml.writeAttribute("data-drop", xmlText(drop));
        close(1);
    }

    void writeBricks(const Level& level)
    {
        const LevelBodies bodies(level);
        for (int index = 0; const Ring& ring : level.rings) {
            const RingShape shape = bodies.ringAt(level, index++, 0);
            open("g", {{"data-spin", text(ring.spin)}});
            for (int slot = 0; slot < ring.count; ++slot) {
                if (const auto brick = ring.brickAt(slot)) {
                    const Kind& kind = m_kinds.at(brick->kind);
                    const auto sector = [&] { open("path", {{"d", sectorPath(shape, slot)}}); };
                    writeBrick(kind, brick->drop, sector);
                    m_face.writePicture(kind, shape, slot, sector);
                    const double room =
                        std::min(ring.outer - ring.inner,
                                 shape.halfWidth() * radiansPerDegree * (ring.inner + ring.outer));
                    m_face.writeTraits(kind,
                                       shape.isDisc() ? shape.center : shape.slotCenter(slot, 0),
                                       {room, room});
                }
            }
            close(1);
        }
        for (int index = 0; const Block& block : level.blocks) {
            const Box box = bodies.blockAt(level, index, 0);
            const double angle = block.angle + angleOf(bodies.ofBlock(index++).placementAt(0).axis);
            const Kind& kind = m_kinds.at(block.kind);
            const auto turned = [&] {
                openBlock(block, box);
                if (angle != 0)
                    m_xml.writeAttribute("transform",
                                         "rotate(" + text(angle) + u' ' + text(box.center) + u')');
            };
            writeBrick(kind, block.drop, turned);
            m_face.writePicture(kind, box, turned);
            if (Traits(kind).bits() != 0) {
                const ConvexShape outline = block.outlineIn(box);
                m_face.writeTraits(kind, outline.center(),
                                   {2 * outline.boxWithin({1, 0}, 2).half.x, outline.thickness()});
            }
        }
    }

    void writeServe(const Level& level)
    {
        const Paddle paddle(level);
        open("g", {{"id", "serve"}, {"fill", toQt(m_look.style().paddle).name()}});
        paddle.isRound() ? open("path", {{"d", sectorPath(paddle.arc(), 0)}})
                         : openBox(paddle.box());
        close(1);
        open("circle", {{"cx", text(paddle.servePoint().x)},
                        {"cy", text(paddle.servePoint().y)},
                        {"r", text(level.ballRadius())}});
        if (&m_look.style() != &styleOf({}))
            m_xml.writeAttribute("fill", toQt(m_look.style().ball).name());
        close(2);
    }

    QXmlStreamWriter m_xml;
    KindIndex m_kinds;
    FlatLook m_look;
    double m_pixel; ///< Its length in the level.
    FaceWriter m_face;
};

QByteArray write(const Pack& pack, const Level& level, const ExportOptions& /*options*/,
                 Conversion& conversion)
{
    QByteArray bytes;
    SvgWriter(bytes, pack, level).write(level);
    return svgCarrying(bytes, pack, level, conversion);
}

} // namespace
} // namespace svg

Format svgFormat()
{
    return {.id = "svg",
            .label = QT_TRANSLATE_NOOP("Format", "SVG drawing"),
            .extension = "svg",
            .isStill = true,
            .recognises = [](std::string_view,
                             std::string_view start) { return xmlRootName(start) == "svg"; },
            .read = levelCarriedBySvg,
            .writeLevel = svg::write};
}

} // namespace ringbrick
