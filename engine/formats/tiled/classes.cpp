#include "engine/formats/tiled/classes.h"

#include "engine/formats/file_io.h"
#include "engine/formats/tiled/project_file.h"
#include "engine/level/limits.h"
#include "engine/picture/qt_geometry.h"
#include "engine/text/text.h"

#include <utility>

namespace ringbrick::tiled {
namespace {

constexpr std::size_t mostRepeatedBytes = 4 * limits::fileBytes;
constexpr qsizetype mostProjectBytes = qsizetype{4} << 20;
constexpr std::size_t mostTypes = 10'000;
constexpr int deepestClass = 16;
constexpr std::size_t flagsInEnum = 32;
constexpr QColor unchosenClassColor(0xa0, 0xa0, 0xa4);

/// Maps spell the key one way, and projects another.
std::string customTypeOf(const Element& property)
{
    return property.attribute(property.find("propertytype") ? "propertytype" : "propertyType");
}

PropertyValue plainValueOf(const Element& property)
{
    const char* key = property.find("default") ? "default" : "value";
    const std::string type = property.attribute("type");
    std::string text = property.find(key) ? property.attribute(key) : property.text;
    if (type == "bool")
        return looselyEqual(text, "true");
    if (type == "int" || type == "float")
        return property.number(key) + 0.0;
    return text;
}

/// A number that stands for none of the `names` stays as it is.
PropertyValue enumValueOf(double number, const std::vector<std::string>& names, bool hasFlags)
{
    const auto count =
        static_cast<double>(hasFlags ? std::min(names.size(), flagsInEnum) : names.size());
    if (number < 0 || number != std::floor(number) ||
        number >= (hasFlags ? std::exp2(count) : count))
        return number;
    const auto value = static_cast<std::uint64_t>(number);
    if (!hasFlags)
        return names[value];
    std::string text;
    for (std::size_t bit = 0; (value >> bit) != 0; ++bit) {
        if (((value >> bit) & 1U) != 0)
            text.append(text.empty() ? "" : ",").append(names[bit]);
    }
    return text;
}

} // namespace

std::string typeOf(const Element& element)
{
    return element.attribute("type").empty() ? element.attribute("class")
                                             : element.attribute("type");
}

void RepeatTally::add(std::size_t bytes, const Element& where)
{
    m_bytes += bytes;
    if (m_bytes > mostRepeatedBytes)
        where.fail(Message::tr(
            "with all that they inherit, the tiles and objects are past the limit of 256 MiB"));
}

/// A list of properties: an owner's, a class property's, or a class's defaults.
struct Classes::Group {
    const Element* list = nullptr;
    const Type* type = nullptr;
    std::string prefix;
    int depth = 0;
};

/// The first value that a name gets is the one that it keeps.
struct Classes::Gathering {
    const Element& owner;
    Properties properties;
    /// The defaults of nested classes, which wait for all that is said further out.
    std::deque<Group> defaults;
    std::set<std::string> defaulted; ///< Their prefixes.
};

Classes::Classes(QString mapPath, Conversion& conversion)
    : m_mapPath(std::move(mapPath)), m_conversion(conversion)
{
}

Properties Classes::propertiesOf(std::span<const Element* const> owners,
                                 const std::string& className, int uses)
{
    Q_ASSERT(!owners.empty());
    const Type* type = find(className);
    type = type && (type->uses & uses) != 0 ? type : nullptr;
    Gathering gathering{*owners.front()};
    for (const Element* owner : owners) {
        m_repeats.add(1 + owner->children.size(), gathering.owner);
        gather({owner->child("properties"), type}, gathering);
    }
    if (type)
        gather({type->members, type}, gathering);
    for (; !gathering.defaults.empty(); gathering.defaults.pop_front())
        gather(gathering.defaults.front(), gathering);
    return std::move(gathering.properties);
}

Properties Classes::propertiesOf(const Element& owner, Use use)
{
    return propertiesOf(std::array{&owner}, owner.attribute("class"), use);
}

void Classes::gather(const Group& group, Gathering& gathering)
{
    if (!group.list)
        return;
    if (group.depth > deepestClass)
        gathering.owner.fail(
            Message::tr("its classes contain themselves, or nest deeper than the limit of %1")
                .arg(deepestClass));
    for (const Element& entry : group.list->children) {
        const std::string name = entry.attribute("name");
        std::string typeName = customTypeOf(entry);
        // JSON does not name the types of members.
        if (typeName.empty() && group.type && group.type->typesOfMembers.contains(name))
            typeName = group.type->typesOfMembers.at(name);
        const Type* type = find(typeName);
        std::size_t bytes = group.prefix.size() + name.size() + typeName.size();
        if (entry.attribute("type") == "class") {
            const std::string prefix = group.prefix + name + '.';
            if (type && gathering.defaulted.insert(prefix).second)
                gathering.defaults.push_back({type->members, type, prefix, group.depth + 1});
            if (!type && !typeName.empty() && m_missed.insert(typeName).second)
                m_conversion.note(
                    Message::tr("no Tiled project beside or above the map has the class %1, so its "
                                "defaults are not known")
                        .arg(inQuotes(typeName)));
            gather({entry.child("properties"), type, prefix, group.depth + 1}, gathering);
        } else if (entry.attribute("type") != "list") {
            PropertyValue value = plainValueOf(entry);
            if (const auto* number = std::get_if<double>(&value); number && type)
                value = enumValueOf(*number, type->values, type->hasFlags);
            if (const auto* text = std::get_if<std::string>(&value))
                bytes += text->size();
            gathering.properties.try_emplace(group.prefix + name, std::move(value));
        }
        m_repeats.add(RepeatTally::bytesPerProperty + bytes, gathering.owner);
    }
}

std::optional<Color> Classes::colorOf(const std::string& className)
{
    const Type* type = find(className);
    return type ? type->color : std::nullopt;
}

const Classes::Type* Classes::find(const std::string& name)
{
    if (name.empty())
        return nullptr;
    if (!m_mapPath.isEmpty())
        readProject();
    const auto found = m_types.find(name);
    return found == m_types.end() ? nullptr : &found->second;
}

const Element& Classes::load(const QString& path)
{
    const QByteArray bytes = readFile(path);
    m_files.append(path);
    namingFile(path, [&] {
        if (bytes.size() > mostProjectBytes)
            throw FileError(Message::tr("a Tiled project is larger than the limit of 4 MiB"));
        for (const Element& child : m_documents.emplace_back(viewOf(bytes)).root().children) {
            if (child.name == "propertyType" || child.name == "objecttype")
                addType(child);
        }
    });
    return m_documents.back().root();
}

void Classes::readProject()
{
    const QString path = projectFileOf(std::exchange(m_mapPath, {}), m_conversion);
    if (path.isEmpty())
        return;
    // Up to Tiled 1.8, the classes of objects had a file of their own.
    const std::string older = load(path).attribute("objectTypesFile");
    if (!older.empty() && pathExists(fileBeside(path, older)))
        load(fileBeside(path, older));
}

void Classes::addType(const Element& definition)
{
    if (m_types.size() == mostTypes)
        definition.fail(
            Message::tr("there are more classes and enums than the limit of %1").arg(mostTypes));
    Type type{.members = definition.child("properties"),
              .hasFlags = definition.attribute("valuesAsFlags") == "true",
              .uses = definition.child("useAs") ? 0 : OfMap | OfLayer | OfObject | OfTile};
    if (definition.child("property"))
        type.members = &definition;
    for (const Element& child : definition.children) {
        if (child.name == "values")
            type.values.push_back(child.text);
        for (const auto& [name, use] :
             {std::pair{"map", OfMap}, {"layer", OfLayer}, {"object", OfObject}, {"tile", OfTile}})
            type.uses |= child.name == "useAs" && child.text == name ? use : 0;
    }
    for (const Element& member :
         type.members ? std::span(type.members->children) : std::span<const Element>()) {
        // A faulty number is placed here, while the message names this file.
        plainValueOf(member);
        type.typesOfMembers.emplace(member.attribute("name"), customTypeOf(member));
    }
    if (const QColor color = QColor::fromString(toQt(definition.attribute("color")));
        color.isValid() && color.rgb() != unchosenClassColor.rgb())
        type.color = fromQt(color);
    m_types.emplace(definition.attribute("name"), std::move(type));
}

} // namespace ringbrick::tiled
