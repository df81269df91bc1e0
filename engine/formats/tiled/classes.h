#pragma once

#include "engine/formats/format.h"
#include "engine/formats/tiled/document.h"

#include <set>

namespace ringbrick::tiled {

/// Its class, under either name that Tiled has had for that.
std::string typeOf(const Element& element);

/// Things repeat the text of their layer, tile, template and class, so a small map could take any
/// time and memory.
class RepeatTally {
public:
    /// What a property takes besides its text.
    static constexpr std::size_t bytesPerProperty = 100;

    void add(std::size_t bytes, const Element& where);

private:
    std::size_t m_bytes = 0;
};

/// The classes and enums of the project that a map lies in, which is read when first needed.
class Classes {
public:
    /// What has a class. A project says which of these each may be used for.
    enum Use { OfMap = 1, OfLayer = 2, OfObject = 4, OfTile = 8 };

    /// Without a path, no project is looked for.
    Classes(QString mapPath, Conversion& conversion);

    /// Those of the `owners`, of which the first wins, and then the defaults of their class. A
    /// member of a class property is named as "stats.hits", and an enum's number becomes its name.
    /// Lists are left out. `uses` is a sum of Use.
    Properties propertiesOf(std::span<const Element* const> owners, const std::string& className,
                            int uses);
    Properties propertiesOf(const Element& owner, Use use);
    /// The one that Tiled draws its objects in, if somebody chose it.
    std::optional<Color> colorOf(const std::string& className);

    /// Those that have been read: the project, and then its file of object types.
    const QStringList& files() const { return m_files; }

private:
    struct Type {
        const Element* members = nullptr;
        std::map<std::string, std::string> typesOfMembers;
        std::vector<std::string> values; ///< Of an enum.
        bool hasFlags = false;
        int uses = 0;
        std::optional<Color> color;
    };
    struct Group;
    struct Gathering;

    const Type* find(const std::string& name);
    void readProject();
    const Element& load(const QString& path);
    void addType(const Element& definition);
    void gather(const Group& group, Gathering& gathering);

    QString m_mapPath; ///< Emptied once the project has been looked for.
    Conversion& m_conversion;
    std::deque<Document> m_documents;
    QStringList m_files;
    std::map<std::string, Type> m_types;
    std::set<std::string> m_missed;
    RepeatTally m_repeats;
};

} // namespace ringbrick::tiled
