#include "engine/formats/tables/cuts.h"
#include "engine/formats/tables/literals/cell_values.h"
#include "engine/formats/tables/literals/strings.h"
#include "engine/text/text.h"

#include <algorithm>

namespace ringbrick::tables {
namespace {

bool isStringRow(const Value& row, const Literals& literals)
{
    return (row.type == Value::Type::Text && row.items.empty() && row.span.size() < 4'000) ||
           isBits(row, literals);
}

/// Of `{color: "red", bricks: "RR.R"}`, its cells; of any other row, that row.
const Value* contentOfRow(const Value* row, const Value& list, const Literals& literals)
{
    static const QRegularExpression ofRows = pattern("(?:row|line)s?$");
    static const QRegularExpression content =
        pattern("^(?:bricks|blocks|cells|tiles|pattern|data|row|line|values?|cols|columns|)$");
    if (!row->isList() || row->items.empty() || row->items[0].key.isEmpty() ||
        row->items.size() > 8 || !literals.keyOf(literals.isXml ? *row : list).contains(ofRows))
        return row;
    const auto found = std::ranges::find_if(row->items, [&](const Value& item) {
        return item.type != Value::Type::Number && literals.keyOf(item).contains(content);
    });
    return found == row->items.end() ? row : &*found;
}

bool areLevelsOfStrings(const Values& rows, const Literals& literals)
{
    return std::ranges::any_of(
        std::span(rows).first(std::min<std::size_t>(rows.size(), 8)), [&](const Value* row) {
            const bool isDotted = row->span.size() < 400 &&
                                  row->span.in(literals.text).find("..") != std::string_view::npos;
            std::vector<Strip> strings;
            for (const Value& cell :
                 std::span(row->items).first(std::min(row->items.size(), mostStringsLookedAt))) {
                if (const Value& meant = literals.resolved(cell);
                    meant.type == Value::Type::Text && meant.inside.size() > (isDotted ? 2U : 3U) &&
                    meant.inside.size() < 400)
                    strings.push_back(stripsOf(meant, literals).front());
            }
            return row->isList() && strings.size() * 2 > row->items.size() &&
                   likenessToRows(strings) == Likeness::Evident;
        });
}

std::string gapAround(const Value& member, const Row& row, const Literals& literals)
{
    const std::string_view text = literals.text;
    if (row.reference)
        return {};
    return std::string(Span(row.span.to, member.entry.to).in(text)) + (literals.isXml ? "" : ",") +
           gapBefore(text, member.entry.from, " ") +
           std::string(Span(member.entry.from, row.span.from).in(text));
}

/// Of rows that say which they are, as `<line y="4">` does.
const Value* rowOutOfTurn(const Values& members, const Values& rows, const Search& search)
{
    static const QRegularExpression place = pattern("^(?:y|row|index|number|n)$");
    std::optional<double> last;
    for (std::size_t index = 0; index < members.size() && members[index] != rows[index]; ++index) {
        for (const Value& item : members[index]->items) {
            const auto number = search.literals.keyOf(item).contains(place)
                                    ? parseNumber(search.literals.textOf(item))
                                    : std::nullopt;
            if (number && last && *number != *last + 1)
                return members[index];
            last = number ? number : last;
        }
    }
    return nullptr;
}

Ambiguous computedRow(const Value& row, const Table& table)
{
    return {table.placeOf(row.span.from),
            Message::tr("this row is computed, or lacks a comma; Ringbrick runs no code, so write "
                        "its cells out")};
}

/// Each step says whether the list can still be a level's rows.
class RowsFinder {
public:
    RowsFinder(const Path& path, Search& search)
        : m_search(search), m_literals(search.literals), m_list(*path.back()), m_find{path}
    {
    }

    std::optional<Find> find()
    {
        if (!takeMembers() || !takeRows() || !takeCells() ||
            !(m_areStrings ? stringsAreRows() : tuplesAreCells()))
            return std::nullopt;
        findDoubts();
        fillSheet();
        if (!m_areStrings && m_find.sheet.columns() < 2 && !m_find.doubt)
            return std::nullopt;
        return std::move(m_find);
    }

private:
    bool takeMembers()
    {
        static const QRegularExpression maker = pattern("list|array|of$|vec|seq|level|grid|rows");
        const QString callee = QString::fromUtf8(QByteArrayView(m_list.callee.in(m_literals.text)));
        if (!m_list.isList() ||
            (m_list.bracket == '(' && !callee.isEmpty() && !callee.contains(maker)))
            return false;
        m_members = membersOf(m_list, m_literals);
        // A file may be nothing but rows.
        const bool isWholeFile =
            m_list.bracket == 0 &&
            std::ranges::all_of(
                m_members,
                [](const Value* member) { return member->entry.from == member->span.from; }) &&
            m_members.size() >= std::max<std::size_t>(m_list.items.size(), 2);
        return !m_members.empty() && (!m_list.hasStatements || isWholeFile);
    }

    bool takeRows()
    {
        bool hasLists = false;
        for (const Value* member : m_members) {
            const Value& row = *contentOfRow(&m_literals.resolved(*member), m_list, m_literals);
            m_rows.push_back(&row);
            // A name may stand for much, again and again.
            if (member->type == Value::Type::Word && row.type != Value::Type::Computed)
                m_search.table.countCells(row.isList() ? row.items.size() : row.span.size(),
                                          member->span.from);
            const bool isString = isStringRow(row, m_literals);
            const bool isCall = row.span.in(m_literals.text).ends_with(')');
            if (!isString &&
                (row.type == Value::Type::Number || (row.type == Value::Type::Word && !isCall)))
                return false;
            m_areStrings = m_areStrings || isString;
            hasLists = hasLists || row.isList();
        }
        return m_areStrings != hasLists && !areLevelsOfStrings(m_rows, m_literals);
    }

    bool takeCells()
    {
        return std::ranges::all_of(m_rows, [&](const Value* row) {
            if (isStringRow(*row, m_literals)) {
                std::vector<Strip> strips = stripsOf(*row, m_literals);
                m_find.strings.push_back(std::move(strips[0]));
                return (strips.size() == 1 || (strips.size() == 2 && strips[1].isBlank())) &&
                       columnsOfRun(*row, m_search) == 0;
            }
            const std::optional<Values> cells = cellsOf(*row, m_literals);
            if (!cells && !m_find.doubt)
                m_find.doubt = computedRow(*row, m_search.table);
            if (!row->isList())
                return true;
            m_cells.push_back(cells.value_or(Values()));
            const bool hasComputed =
                std::ranges::count(row->items, Value::Type::Computed, &Value::type) > 0 &&
                std::ranges::none_of(row->items, &Value::isList);
            return (cells || hasComputed) &&
                   (m_literals.isXml || columnsOfRun(*row, m_search) == 0);
        });
    }

    bool stringsAreRows()
    {
        const std::vector<Strip>& strings = m_find.strings;
        const auto isLevel = [](const Strip& string) {
            return !rowsWithin(string, rowMarksInStrings).empty();
        };
        // Short strings, or words, of which a row's worth stand on each line are cells.
        const auto isShort = [](const Strip& string) {
            return string.text().size() <= 4 || isOneWord(string.text());
        };
        if (std::ranges::all_of(strings, isLevel) ||
            (std::ranges::all_of(strings, isShort) &&
             (strings.size() > 24 || columnsOfRun(m_list, m_search) > 0)))
            return false;
        const Likeness likeness = likenessToRows(strings);
        m_find.isEvident = likeness == Likeness::Evident;
        return likeness != Likeness::None;
    }

    bool tuplesAreCells() const
    {
        const auto anyCell = [&](const auto& test) {
            return std::ranges::any_of(
                m_cells, [&](const Values& row) { return std::ranges::any_of(row, test); });
        };
        if (!anyCell(&Value::isList))
            return true;
        // Three numbers in square brackets are a row, unless they are a colour.
        const auto isTriple = [](const Value* cell) {
            return cell->items.size() == 3 && cell->bracket != '(' && cell->callee.isEmpty() &&
                   cell->items[0].key.isEmpty();
        };
        const auto isBright = [&](const Value* cell) {
            return std::ranges::any_of(cell->items, [&](const Value& part) {
                return parseNumber(m_literals.textOf(part)) > 99;
            });
        };
        const auto isEven = [&](const Values& row) {
            return row.size() == m_cells[0].size() && row.size() > 2;
        };
        const auto hasPlace = [&](const Value* cell) {
            return hasPosition(m_search.entriesOf(*cell));
        };
        return (!anyCell(isTriple) || anyCell(isBright)) && m_cells.size() > 1 &&
               std::ranges::all_of(m_cells, isEven) && std::ranges::none_of(m_cells[0], hasPlace);
    }

    void findDoubts()
    {
        const std::vector<Span>& comments = m_literals.comments;
        for (auto comment = std::ranges::lower_bound(comments, m_list.span.from, {}, &Span::from);
             comment != comments.end() && comment->from < m_list.span.to; ++comment) {
            if (comment->in(m_literals.text).starts_with("#else"))
                m_find.doubt = computedRow({.span = *comment}, m_search.table);
        }
        if (const Value* astray = rowOutOfTurn(m_members, m_rows, m_search))
            m_find.doubt = Ambiguous(
                m_search.table.placeOf(astray->span.from),
                Message::tr(
                    "this row's number does not follow the last; write the rows between out"));
    }

    void fillSheet()
    {
        Sheet& sheet = m_find.sheet;
        sheet.cut.way = m_areStrings ? Cut::Way::Letters : Cut::Way::Code;
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            const Value& row = *m_rows[index];
            const std::size_t next = sheet.rows.size();
            if (!row.isList() && !isStringRow(row, m_literals))
                continue;
            sheet.rows.push_back(m_areStrings ? Row{m_find.strings[next].span()}
                                              : rowOf(row, m_cells[next], m_search));
            if (m_members[index]->type == Value::Type::Word)
                sheet.rows.back().reference = {m_members[index]->span, row.span};
        }
        m_find.isOfBits = isBits(*m_rows[0], m_literals);
        m_find.mayGrow =
            m_members[0]->key.isEmpty() || (m_literals.isXml && m_members[0] == m_rows[0]);
        if (m_members.size() == 1)
            sheet.rowGap = gapAround(*m_members[0], sheet.rows[0], m_literals);
        if (!m_areStrings)
            m_find.isEvident =
                m_rows.size() > 1 && sheet.columns() > 2 && looksLikeCells(sheet, m_search.table);
    }

    Search& m_search;
    const Literals& m_literals;
    const Value& m_list;
    Find m_find;
    Values m_members;
    Values m_rows; ///< What each member stands for.
    std::vector<Values> m_cells;
    bool m_areStrings = false;
};

} // namespace

std::optional<Find> findRows(const Path& path, Search& search)
{
    return RowsFinder(path, search).find();
}

} // namespace ringbrick::tables
