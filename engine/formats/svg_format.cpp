#include "engine/formats/format.h"

#include "engine/formats/xml.h"
#include "engine/game/paddle.h"

#include "engine/picture/board_colors.h"

#include "engine/physics/level_bodies.h"
#include <QXmlStreamWriter>

// A shape per brick, in the level's own coordinates, for drawing programs and web pages.

namespace ringbrick {
namespace svg {
namespace {

constexpr double longerSide = 800;

using Values = std::initializer_list<std::pair<const char*, QString>>;

QString text(double value)
{
    return QString::number(std::abs(value) < 1e-9 ? 0 : value, 'g', 8);
}

QString text(Vec2 point)
{
    return text(point.x) + u' ' + text(point.y);
}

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
    SvgWriter(QByteArray& bytes, const Pack& pack) : m_xml(&bytes), m_kinds(pack.kinds)
    {
        m_xml.setAutoFormatting(true);
    }

    void write(const Level& level)
    {
        const Bounds arena = level.arena.bounds();
        const double pixel = std::max(arena.size().x, arena.size().y) / longerSide;
        const Bounds page = arena.grown(10 * pixel);
        m_xml.writeStartDocument();
        open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                     {"width", text(page.size().x / pixel)},
                     {"height", text(page.size().y / pixel)},
                     {"viewBox", text(page.min) + u' ' + text(page.size())}});
        m_xml.writeTextElement("title", xmlText(level.name));
        const QString floor = boardColors::floorOf(level).name();
        open("g",
             {{"id", "arena"},
              {"fill", floor},
              {"stroke", (level.arena.isRound() ? boardColors::exit : boardColors::wall).name()},
              {"stroke-width", text(3 * pixel)}});
        if (level.arena.isRound())
            open("circle", {{"r", text(level.arena.radius)}});
        else
            open(
                "path",
                {{"d", QString("M 0 %1 V 0 H %2 V %1").arg(text(arena.max.y), text(arena.max.x))}});
        close(2);
        open("g", {{"id", "bricks"}, {"stroke", floor}, {"stroke-width", text(pixel)}});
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

    void finishBrick(const std::string& kind, const std::string& drop)
    {
        m_xml.writeAttribute("fill", toQt(colorText(m_kinds.at(kind).color)));
        m_xml.writeAttribute("data-kind", xmlText(kind));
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
                    open("path", {{"d", sectorPath(shape, slot)}});
                    finishBrick(brick->kind, brick->drop);
                }
            }
            close(1);
        }
        for (int index = 0; const Block& block : level.blocks) {
            const Box box = bodies.blockAt(level, index, 0);
            const double angle = block.angle + angleOf(bodies.ofBlock(index++).placementAt(0).axis);
            openBlock(block, box);
            if (angle != 0)
                m_xml.writeAttribute("transform",
                                     "rotate(" + text(angle) + u' ' + text(box.center) + u')');
            finishBrick(block.kind, block.drop);
        }
    }

    void writeServe(const Level& level)
    {
        const Paddle paddle(level);
        open("g", {{"id", "serve"}, {"fill", boardColors::paddle.name()}});
        paddle.isRound() ? open("path", {{"d", sectorPath(paddle.arc(), 0)}})
                         : openBox(paddle.box());
        close(1);
        open("circle", {{"cx", text(paddle.servePoint().x)},
                        {"cy", text(paddle.servePoint().y)},
                        {"r", text(level.ballRadius())}});
        close(2);
    }

    QXmlStreamWriter m_xml;
    KindIndex m_kinds;
};

QByteArray write(const Pack& pack, const Level& level, const ExportOptions& /*options*/,
                 Conversion& /*conversion*/)
{
    QByteArray bytes;
    SvgWriter(bytes, pack).write(level);
    return bytes;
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
            .writeLevel = svg::write};
}

} // namespace ringbrick
