#include "engine/formats/pictures/carried_level.h"

#include "engine/formats/file_io.h"
#include "engine/formats/own/checked_pack.h"
#include "engine/formats/xml.h"
#include "engine/level/brick_order.h"

#include <QCryptographicHash>

namespace ringbrick {
namespace {

/// libpng drops a longer text.
constexpr qsizetype mostCarriedBytes = 7'000'000;
constexpr const char* carriedPackKey = "Ringbrick pack";
constexpr const char* carriedDigestKey = "Ringbrick pixels";

/// Empty when it is too large.
QByteArray carriedText(const Pack& pack, const Level& level, Conversion& conversion)
{
    Pack single{pack.info(), pack.kinds, {level}};
    std::set<std::string_view> used;
    forEachBrick(level, [&](const LevelBrick& brick) { used.insert(brick.kind); });
    for (const Ring& ring : level.rings)
        used.insert(ring.kind);
    std::erase_if(single.kinds, [&](const Kind& kind) {
        return !kind.picture.empty() && !used.contains(kind.name);
    });
    single.dropUnusedPictures();
    QByteArray text = QByteArray::fromStdString(writePack(single));
    if (text.size() <= mostCarriedBytes)
        return text;
    conversion.note(
        Message::tr("the level takes more than 7 MB, so its picture will not open as it"));
    return {};
}

QString digestOfPixels(const QImage& picture)
{
    const QImage pixels = picture.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(QByteArray::number(pixels.width()));
    hash.addData(QByteArrayView(pixels.constBits(), pixels.sizeInBytes()));
    return hash.result().toHex();
}

/// Of what places and colours its shapes, so that it outlasts a program that only saves it again.
void addShapes(const Element& element, QCryptographicHash& hash)
{
    for (const char* key : {"x", "y", "width", "height", "cx", "cy", "r", "rx", "d", "points",
                            "transform", "fill", "style", "data-kind", "data-drop"}) {
        if (const auto value = element.find(key))
            hash.addData(key + QByteArray(" ") + QByteArrayView(*value).toByteArray().simplified());
    }
    for (const Element& child : element.children)
        addShapes(child, hash);
}

const Element* elementWithId(const Element& within, std::string_view id)
{
    for (const Element& child : within.children) {
        if (const Element* found = child.find("id") == id ? &child : elementWithId(child, id))
            return found;
    }
    return nullptr;
}

QByteArray digestOfBricks(const Element& drawing)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    if (const Element* bricks = elementWithId(drawing, "bricks"))
        addShapes(*bricks, hash);
    return hash.result().toHex();
}

} // namespace

QImage imageCarrying(const QImage& picture, const Pack& pack, const Level& level,
                     Conversion& conversion)
{
    // As it will be decoded.
    QImage saved = picture.convertToFormat(picture.hasAlphaChannel() ? QImage::Format_ARGB32
                                                                     : QImage::Format_RGB32);
    if (const QByteArray text = carriedText(pack, level, conversion); !text.isEmpty()) {
        saved.setText(carriedDigestKey, digestOfPixels(saved));
        saved.setText(carriedPackKey, QString::fromUtf8(text));
    }
    return saved;
}

std::optional<Pack> levelCarriedBy(const QImage& picture, Conversion& conversion)
{
    const QString text = picture.text(carriedPackKey);
    if (text.isEmpty())
        return std::nullopt;
    if (picture.text(carriedDigestKey) == digestOfPixels(picture))
        return readCheckedPack(text.toStdString(), conversion.warnings);
    conversion.note(Message::tr("the picture was changed after its export, so it is read by its "
                                "pixels, and not as the level that it showed"));
    return std::nullopt;
}

QByteArray svgCarrying(QByteArray drawing, const Pack& pack, const Level& level,
                       Conversion& conversion)
{
    QByteArray text = carriedText(pack, level, conversion);
    if (text.isEmpty())
        return drawing;
    // JSON has these only within strings, where its own escapes need none of XML's.
    text.replace('&', "\\u0026").replace('<', "\\u003c").replace('>', "\\u003e");
    text.replace("\xef\xbf\xbe", "\\ufffe").replace("\xef\xbf\xbf", "\\uffff");
    return drawing.insert(drawing.lastIndexOf("</svg>"),
                          QByteArray(R"(    <metadata id="ringbrick-pack" data-bricks=")" +
                                     digestOfBricks(parseXml(viewOf(drawing))) + "\">\n" + text +
                                     "    </metadata>\n"));
}

Pack levelCarriedBySvg(Source& source, Conversion& conversion)
{
    const Element drawing = parseXml(source.bytes);
    const Element* carried = elementWithId(drawing, "ringbrick-pack");
    if (!carried)
        throw FileError(
            Message::tr("this drawing has no level within it, as one that Ringbrick exports has; "
                        "save it as PNG to make a mosaic of it"));
    if (carried->attribute("data-bricks") != digestOfBricks(drawing).toStdString())
        throw FileError(
            Message::tr("the bricks of this drawing were changed after its export, so it no longer "
                        "shows the level within it; save it as PNG to make a mosaic of it"));
    // So that a message has the drawing's own line.
    return readCheckedPack(std::string(std::max(carried->line - 1, 0), '\n') + carried->text,
                           conversion.warnings);
}

} // namespace ringbrick
