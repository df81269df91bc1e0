#include "engine/formats/tiled/document.h"

#include "engine/formats/text_input.h"
#include "engine/formats/xml.h"
#include "engine/text/text.h"

namespace ringbrick::tiled {
namespace {

bool isContainer(JsonValue value)
{
    return value.type() == JsonType::Array || value.type() == JsonType::Object;
}

std::string textOf(JsonValue value)
{
    if (value.type() == JsonType::Boolean)
        return value.number() != 0 ? "true" : "false";
    return value.type() == JsonType::Number ? numberText(value.number())
                                            : std::string(value.text());
}

std::string layerName(const Element& layer)
{
    for (const auto& [type, name] : {std::pair{"tilelayer", "layer"},
                                     {"objectgroup", "objectgroup"},
                                     {"imagelayer", "imagelayer"},
                                     {"group", "group"}}) {
        if (looselyEqual(layer.attribute("type"), type))
            return name;
    }
    layer.fail(Message::tr("unknown type of layer %1").arg(inQuotes(layer.attribute("type"))));
}

/// Whether an object's member says only what its absence would.
bool isUsual(JsonValue value)
{
    if (value.key() == "visible")
        return value.type() == JsonType::Boolean && value.number() != 0;
    return textOf(value) == (value.key() == "name" ? "" : "0") &&
           (value.key() == "name" || value.key() == "width" || value.key() == "height" ||
            value.key() == "rotation");
}

/// Turns JSON into elements.
class Builder {
public:
    Element rootOf(JsonValue root);
    Element elementOf(std::string name, JsonValue object);

private:
    void count(JsonValue where, int attributes)
    {
        if (const auto fault = m_tally.add(attributes))
            where.fail(*fault);
    }
    Element propertiesOf(JsonValue value);
    void addList(Element& owner, JsonValue list);

    ElementTally m_tally;
};

/// A list of {name, type, value}, or an object from names to values, as old files and class
/// properties have.
Element Builder::propertiesOf(JsonValue value)
{
    count(value, 0);
    Element list{.name = "properties", .origin = value};
    for (const JsonValue entry : value) {
        const char* type = entry.type() == JsonType::Boolean
                               ? "bool"
                               : (entry.type() == JsonType::Number ? "float" : "string");
        if (value.type() == JsonType::Array) {
            list.children.push_back(elementOf("property", entry));
            continue;
        }
        count(entry, 3);
        if (isContainer(entry))
            type = entry.type() == JsonType::Object ? "class" : "list";
        list.children.push_back(
            {.name = "property",
             .attributes = {{"name", entry.key()}, {"type", type}, {"value", textOf(entry)}},
             .origin = entry});
        if (entry.type() == JsonType::Object)
            list.children.back().children.push_back(propertiesOf(entry));
    }
    return list;
}

std::string pointsOf(JsonValue list)
{
    std::string points;
    for (const JsonValue value : list) {
        const Element point = Builder().elementOf({}, value);
        points += point.attribute("x") + ',' + point.attribute("y") + ' ';
    }
    return points;
}

void Builder::addList(Element& owner, JsonValue list)
{
    const std::string_view key = list.key();
    for (const JsonValue value : list) {
        if (key == "data") {
            owner.text.append(textOf(value)).append(1, ',');
        } else if (key == "tileproperties") {
            owner.children.push_back({.name = "tile",
                                      .attributes = {{"id", value.key()}},
                                      .children = {propertiesOf(value)},
                                      .origin = value});
        } else if (key == "values" || key == "useAs") {
            count(value, 0);
            owner.children.push_back(
                {.name = std::string(key), .text = textOf(value), .origin = value});
        } else if (key == "layers" || key == "objects" || key == "chunks" || key == "tilesets" ||
                   key == "tiles" || key == "propertyTypes") {
            Element& child = owner.children.emplace_back(
                elementOf(std::string(key.substr(0, key.size() - 1)), value));
            if (key == "layers")
                child.name = layerName(child);
            if (list.type() == JsonType::Object)
                child.attributes.add("id", value.key());
        }
    }
}

Element Builder::elementOf(std::string name, JsonValue object)
{
    if (object.type() != JsonType::Object)
        object.fail(Message::tr("expected an object in { }"));
    count(object, object.size());
    Element element{.name = std::move(name), .origin = object};

    // JSON spells out what XML leaves unsaid, which would take much memory. Only over a template
    // does it count.
    bool skipsUsual = element.name == "object";
    for (const JsonValue value : object)
        skipsUsual = skipsUsual && value.key() != "template";
    for (const JsonValue value : object) {
        const std::string key(value.key());
        if (((key == "properties" || key == "members") && isContainer(value)) ||
            (key == "value" && value.type() == JsonType::Object))
            element.children.push_back(propertiesOf(value));
        else if ((key == "polygon" || key == "polyline") && isContainer(value))
            element.children.push_back(
                {.name = key, .attributes = {{"points", pointsOf(value)}}, .origin = value});
        else if (key == "image")
            element.children.push_back(
                {.name = key, .attributes = {{"source", textOf(value)}}, .origin = value});
        else if ((key == "object" || key == "tileset" || key == "tileoffset" || key == "text") &&
                 value.type() == JsonType::Object)
            element.children.push_back(elementOf(key, value));
        else if (isContainer(value))
            addList(element, value);
        else if ((key == "ellipse" || key == "point" || key == "capsule") &&
                 textOf(value) == "true")
            element.children.push_back({.name = key, .origin = value});
        else if (key == "data")
            element.text = value.text();
        else if (value.type() != JsonType::Null && !(skipsUsual && isUsual(value)))
            element.attributes.add(key, textOf(value));
    }
    element.attributes.shrink();
    return element;
}

/// A file of object types is a bare list.
Element Builder::rootOf(JsonValue root)
{
    if (root.type() != JsonType::Array)
        return elementOf({}, root);
    Element types{.attributes = {{"type", "objecttypes"}}, .origin = root};
    for (const JsonValue type : root)
        types.children.push_back(elementOf("objecttype", type));
    return types;
}

} // namespace

Document::Document(std::string_view bytes)
{
    if (trimmed(lenientText(bytes)).starts_with('<')) {
        m_root = parseXml(bytes);
    } else {
        m_json = std::make_unique<JsonTree>(bytes);
        m_root = Builder().rootOf(m_json->root());
        m_root.name = m_root.attribute("type");
    }
}

} // namespace ringbrick::tiled
