#pragma once

#include "engine/formats/tables/table.h"

// Bricks that are listed one by one, whatever the syntax.

namespace ringbrick::tables {

/// Tells what a value is by its key. The user's `fields` come first: "x=left" there makes `left` x.
class FieldNames {
public:
    /// Throws FileError for a name that is no field.
    explicit FieldNames(const QStringList& fields);

    /// Sets the field of each. Of several that would have the same, the most telling gets it.
    void assign(std::vector<Entry>& entries) const;
    /// For values without keys; empty unless the user has named them.
    const QStringList& inOrder() const { return m_inOrder; }

private:
    QHash<QString, Field> m_chosen;
    QStringList m_inOrder;
    mutable std::map<std::string, std::pair<Field, int>, std::less<>> m_known;
};

bool hasPosition(const std::vector<Entry>& entries);

/// What its entries say of a brick's sort. `otherwise` is its name where they give none.
Symbol symbolOf(const std::vector<Entry>& entries, const QString& otherwise);
/// Of "#rrggbb", "0xrrggbb", "rgb(1, 2, 3)" or a name.
std::optional<Color> colorSpelt(const QString& text);

} // namespace ringbrick::tables
