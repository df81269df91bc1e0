#pragma once

#include "engine/formats/tables/literals/value.h"
#include "engine/formats/tables/records.h"
#include "engine/formats/tables/wording.h"

#include <QSet>

namespace ringbrick::tables {

/// A literal that may be a level.
struct Find {
    Path path;
    bool isEvident = false; ///< By its content alone.
    Hint hint = Hint::None;
    QString layer;

    // One of these.
    Sheet sheet;
    /// Rows that are cut when all are known, so that all are cut alike. The sheet has a row for
    /// each.
    std::vector<Strip> strings;
    bool hasOtherLines = false;     ///< Than rows, among the strings.
    std::optional<Ambiguous> doubt; ///< Why it cannot be read.

    Warnings assumptions;
    bool isOfBits = false;
    bool mayGrow = false; ///< By more rows.

    const Value& value() const { return *path.back(); }
    /// Null for the root.
    const Value* parent() const { return path.size() > 1 ? path[path.size() - 2] : nullptr; }
};

/// What the finders work with.
struct Search {
    const Literals& literals;
    Table& table;
    const TableOptions& options;
    FieldNames names{options.fields};
    /// The numbers that the file has under names for a level's width and height.
    std::vector<int> widths;
    std::vector<int> heights;
    std::map<const Value*, int> ownWidths; ///< Of the values that have one beside them.

    /// The name and the value of each of its scalars. Those of a position or a size are among them.
    std::vector<Entry> entriesOf(const Value& record) const;
};

// Each looks at the last of `path`, and gives nothing if that is not of its form.
std::optional<Find> findList(const Path& path, Search& search);
std::optional<Find> findRows(const Path& path, Search& search);
std::optional<Find> findRun(const Path& path, Search& search);
std::optional<Find> findText(const Path& path, Search& search);

/// The items that are alike: those without keys, those numbered as "row1" and "row2", or the XML
/// elements of one name.
std::vector<const Value*> membersOf(const Value& list, const Literals& literals);

/// How many of a flat array's values make a row, if the file or the user tells; otherwise 0.
int columnsOfRun(const Value& list, const Search& search);

/// Where these items of `list` stand, with their comments.
Sequence sequenceOf(const Value& list, std::span<const Value* const> items,
                    const Literals& literals);

/// The name that says most of what the value is, and what it says.
std::pair<QString, Hint> nameOnPath(const Path& path, const Literals& literals);

/// Keeps those that are levels, and lists all as the table's layers.
void chooseLevels(std::vector<Find>& finds, const ImportOptions& options, Search& search,
                  Conversion& conversion);

/// Turns the finds' strings into their sheets' rows.
void cutStrings(std::vector<Find>& finds, Search& search);

/// Gives the table the finds' sheets, with their names and all that the way back needs.
void placeLevels(std::vector<Find> finds, Search& search, Conversion& conversion);

} // namespace ringbrick::tables
