#include "engine/formats/text_input.h"
#include "engine/formats/tiled/levels.h"
#include "engine/formats/xml.h"
#include "engine/json/json_writer.h"
#include "engine/text/text.h"

#include <QXmlStreamWriter>

#include <utility>

// The two syntaxes of a Tiled map. Both say "type" for an object's class, which every Tiled but 1.9
// keeps.

namespace ringbrick {
namespace {

using tiled::MapOut;

const char* typeName(const PropertyValue& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return *number == std::floor(*number) && std::abs(*number) < 1e9 ? "int" : "float";
    return std::holds_alternative<bool>(value) ? "bool" : "string";
}

/// A ring's radius may be whole now and not later, so only counts are integers.
const char* typeName(const std::string& key, const PropertyValue& value)
{
    return key.starts_with(tiled::ringPrefix) && !key.ends_with("count") &&
                   std::holds_alternative<double>(value)
               ? "float"
               : typeName(value);
}

std::string valueText(const PropertyValue& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return typeName(value) == std::string_view("int")
                   ? std::to_string(static_cast<int>(*number))
                   : numberText(*number);
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    return std::get<std::string>(value);
}

void writeProperties(QXmlStreamWriter& xml, const Properties& properties)
{
    if (properties.empty())
        return;
    xml.writeStartElement("properties");
    for (const auto& [key, value] : properties) {
        xml.writeEmptyElement("property");
        xml.writeAttribute("name", xmlText(key));
        xml.writeAttribute("type", typeName(key, value));
        xml.writeAttribute("value", xmlText(valueText(value)));
    }
    xml.writeEndElement();
}

void writeObject(QXmlStreamWriter& xml, const MapOut::Object& object)
{
    xml.writeStartElement("object");
    xml.writeAttribute("id", QString::number(object.id));
    xml.writeAttribute("type", xmlText(object.type));
    for (const auto& [key, value] : {std::pair{"x", object.position.x},
                                     {"y", object.position.y},
                                     {"width", object.size.x},
                                     {"height", object.size.y},
                                     {"rotation", object.rotation}}) {
        if (value != 0 || key[1] == 0)
            xml.writeAttribute(key, QString::fromStdString(numberText(value)));
    }
    writeProperties(xml, object.properties);
    if (object.isEllipse)
        xml.writeEmptyElement("ellipse");
    if (!object.polygon.empty()) {
        std::string points;
        for (const Vec2 point : object.polygon)
            points.append(points.empty() ? "" : " ")
                .append(numberText(point.x))
                .append(",")
                .append(numberText(point.y));
        xml.writeEmptyElement("polygon");
        xml.writeAttribute("points", QString::fromStdString(points));
    }
    xml.writeEndElement();
}

QByteArray writeTmx(const Pack& pack, const Level& level, const ExportOptions& /*options*/,
                    Conversion& /*conversion*/)
{
    const MapOut map = tiled::mapOf(pack, level);
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    xml.writeStartElement("map");
    xml.writeAttribute("version", "1.8");
    xml.writeAttribute("orientation", "orthogonal");
    xml.writeAttribute("backgroundcolor", QString::fromStdString(map.background));
    for (const auto& [key, value] : map.numbers)
        xml.writeAttribute(key, QString::number(value));
    writeProperties(xml, map.properties);
    for (int id = 0; const MapOut::Layer& layer : map.layers) {
        xml.writeStartElement("objectgroup");
        xml.writeAttribute("id", QString::number(++id));
        xml.writeAttribute("name", xmlText(layer.name));
        xml.writeAttribute("color", QString::fromStdString(colorText(layer.color)));
        writeProperties(xml, layer.properties);
        for (const MapOut::Object& object : layer.objects)
            writeObject(xml, object);
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

JsonWriter& addProperties(JsonWriter& json, const Properties& properties)
{
    JsonWriter list = JsonWriter::list();
    for (const auto& [key, value] : properties)
        list.item(JsonWriter::object()
                      .text("name", key)
                      .text("type", typeName(key, value))
                      .member("value", std::holds_alternative<std::string>(value)
                                           ? jsonString(valueText(value))
                                           : valueText(value))
                      .oneLine());
    return list.isEmpty() ? json : json.member("properties", list.oneLine());
}

std::string objectJson(const MapOut::Object& object)
{
    JsonWriter json =
        JsonWriter::object().number("id", object.id).text("name", "").text("type", object.type);
    json.number("x", object.position.x)
        .number("y", object.position.y)
        .number("width", object.size.x)
        .number("height", object.size.y);
    json.number("rotation", object.rotation)
        .flag("visible", true)
        .flag("ellipse", object.isEllipse);
    JsonWriter points = JsonWriter::list();
    for (const Vec2 point : object.polygon)
        points.item(JsonWriter::object().number("x", point.x).number("y", point.y).oneLine());
    if (!points.isEmpty())
        json.member("polygon", points.oneLine());
    return addProperties(json, object.properties).oneLine();
}

QByteArray writeTmj(const Pack& pack, const Level& level, const ExportOptions& /*options*/,
                    Conversion& /*conversion*/)
{
    MapOut map = tiled::mapOf(pack, level);
    JsonWriter json = JsonWriter::object()
                          .text("type", "map")
                          .text("version", "1.8")
                          .text("orientation", "orthogonal");
    json.text("renderorder", "right-down")
        .member("infinite", "false")
        .text("backgroundcolor", map.background);
    for (const auto& [key, value] : map.numbers)
        json.number(key, value);
    JsonWriter layers = JsonWriter::list();
    for (int id = 0; MapOut::Layer & layer : map.layers) {
        JsonWriter objects = JsonWriter::list();
        for (const MapOut::Object& object : std::exchange(layer.objects, {}))
            objects.item(objectJson(object));
        JsonWriter entry = JsonWriter::object()
                               .number("id", ++id)
                               .text("name", layer.name)
                               .text("type", "objectgroup");
        entry.text("color", colorText(layer.color))
            .text("draworder", "topdown")
            .number("x", 0)
            .number("y", 0)
            .number("opacity", 1)
            .flag("visible", true);
        layers.item(addProperties(entry, layer.properties)
                        .member("objects", objects.takeLines())
                        .takeLines());
    }
    return QByteArray::fromStdString(addProperties(json, map.properties)
                                         .member("tilesets", "[]")
                                         .member("layers", layers.takeLines())
                                         .takeLines() +
                                     '\n');
}

bool hasAnyOf(std::string_view text, std::initializer_list<std::string_view> parts)
{
    return std::ranges::any_of(
        parts, [text](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

// Other games have a "map" and "layers" too. Both syntaxes are known by words that only Tiled has,
// of which a damaged map still has some.

bool isTmx(std::string_view /*bytes*/, std::string_view text)
{
    const std::string root = xmlRootName(text);
    return (root == "map" || root == "tileset" || root == "template") &&
           hasAnyOf(text, {"tilewidth", "tileheight", "tiledversion", "orthogonal", "firstgid",
                           "<objectgroup"});
}

bool isTmj(std::string_view /*bytes*/, std::string_view text)
{
    const auto has = [text](std::initializer_list<std::string_view> parts) {
        return hasAnyOf(text, parts);
    };
    if (!afterComments(text).starts_with('{'))
        return false;
    const bool isPack =
        has({R"("format")"}) && has({R"("levels")"}) && !has({R"("editorsettings")"});
    const bool hasTileSize = has({R"("tilewidth")", R"("tileheight")"});
    return !isPack &&
           (has({R"("tiledversion")"}) ||
            (hasTileSize && has({R"("tilesets")", R"("orthogonal")"})) ||
            (has({R"("layers")"}) &&
             (hasTileSize || has({R"("tilelayer")", R"("objectgroup")", R"("compressionlevel")",
                                  R"("draworder")", R"("nextobjectid")"}))));
}

} // namespace

Format tmxFormat()
{
    return {.id = "tmx",
            .label = QT_TRANSLATE_NOOP("Format", "Tiled map"),
            .extension = "tmx",
            .recognises = isTmx,
            .read = tiled::readMap,
            .writeLevel = writeTmx};
}

Format tmjFormat()
{
    return {.id = "tmj",
            .label = QT_TRANSLATE_NOOP("Format", "Tiled JSON map"),
            .extension = "tmj",
            .otherPatterns = "*.json",
            .recognises = isTmj,
            .read = tiled::readMap,
            .writeLevel = writeTmj};
}

} // namespace ringbrick
