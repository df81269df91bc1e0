#include "engine/formats/tables/plain/plain_table.h"

#include "engine/formats/tables/cut_guess.h"
#include "engine/formats/tables/cuts.h"
#include "engine/formats/tables/plain/headings.h"
#include "engine/formats/tables/plain/plain_lists.h"
#include "engine/formats/tables/wording.h"
#include "engine/level/limits.h"
#include "engine/text/text.h"

#include <algorithm>

namespace ringbrick::tables {
namespace {

/// The lines of one level, by their indices.
struct Part {
    int firstRow = 0;
    int endOfRows = 0;
    int first = firstRow; ///< With its heading.
    int end = endOfRows;  ///< With a closing word.
};

/// Where each line is a level, it becomes a line for each row, and a blank one.
void unfoldLevels(std::vector<Strip>& lines)
{
    std::vector<Strip> unfolded;
    for (const Strip& line : lines) {
        const std::vector<Strip> rows = rowsWithin(line, u"/|;");
        if (rows.empty() && !line.isBlank())
            return;
        unfolded.insert(unfolded.end(), rows.begin(), rows.end());
        unfolded.push_back(line.part(line.text().size(), line.text().size()));
    }
    lines = std::move(unfolded);
}

class PlainReader {
public:
    PlainReader(std::vector<Strip> lines, Table& table, const ImportOptions& options,
                Conversion& conversion)
        : m_table(table), m_options(options), m_conversion(conversion),
          m_sorted(sortLines(std::move(lines), options.table, table)), m_lines(m_sorted.lines)
    {
        findParts();
        widenParts();
    }

    std::vector<Sheet> sheets()
    {
        std::vector<Sheet> all;
        int done = 0;
        for (const Part& part : m_parts) {
            m_conversion.step(part.first, m_lines.size());
            const bool isTaken = takes(part);
            if (isTaken) {
                all.push_back(sheetOf(part, done));
                all.back().slot = static_cast<int>(all.size()) - 1;
            }
            m_hasLeftOut = m_hasLeftOut || !isTaken;
            for (done = part.endOfRows; done < part.end; ++done)
                leaveOut(m_lines[done]);
        }
        for (; done < std::ssize(m_lines); ++done)
            leaveOut(m_lines[done]);
        if (all.empty())
            throw FileError(Message::tr("--layer names no part of this file"));
        if (m_firstLeftOut)
            m_conversion.warnings.push_back(
                m_table.placeOf(m_firstLeftOut->span().from) + ": " +
                std::string(
                    (m_leftOut == 1
                         ? Message::tr("%1 is not a row, and is left out")
                         : Message::tr(
                               "%1 and other lines are not rows, and are left out (%2 in all)"))
                        .arg(inQuotes(m_firstLeftOut->text().simplified().toStdString()),
                             m_leftOut)));
        return all;
    }

    const std::vector<LayerChoice>& layers() const { return m_layers; }

    /// One level alone does not show how its game parts them, unless it has a heading.
    std::optional<Sequence> sequence() const
    {
        if (m_hasLeftOut || (m_parts.size() == 1 && labelLength(headingOf(m_parts[0]).text()) == 0))
            return std::nullopt;
        Sequence sequence{.gap = "\n\n"};
        for (const Part& part : m_parts)
            sequence.places.push_back(
                {{m_lines[part.first].whole.span().from, m_lines[part.end - 1].whole.span().to}});
        if (const auto& places = sequence.places; places.size() > 1)
            sequence.gap =
                Span(places[places.size() - 2].core.to, places.back().core.from).in(m_table.text);
        return sequence;
    }

private:
    bool has(int line, LineRole role) const { return m_lines[line].role == role; }

    /// Rows with nothing between them but lines of those roles.
    std::vector<Part> runsOfRows(std::initializer_list<LineRole> passed) const
    {
        std::vector<Part> parts;
        bool isOpen = false;
        for (int line = 0; line < std::ssize(m_lines); ++line) {
            if (has(line, LineRole::Row)) {
                if (!std::exchange(isOpen, true))
                    parts.push_back({line});
                parts.back().end = parts.back().endOfRows = line + 1;
            } else if (std::ranges::count(passed, m_lines[line].role) == 0) {
                isOpen = false;
            }
        }
        return parts;
    }

    void findParts()
    {
        const std::vector<Part> sections = runsOfRows({LineRole::Comment, LineRole::Blank});
        const std::vector<Part> blocks = runsOfRows({LineRole::Comment});
        std::vector<qsizetype> heights;
        heights.reserve(blocks.size());
        for (const Part& block : blocks)
            heights.push_back(block.endOfRows - block.firstRow);
        const auto headings = std::ranges::count_if(m_lines, [](const Line& line) {
            return line.role == LineRole::Words && isLevelHeading(line.whole.text());
        });
        const int wanted = m_options.table.rows;
        bool blanksPart = std::ranges::min(heights) >= (m_sorted.marksEmpties ? 2 : 3) &&
                          (m_sorted.marksEmpties || commonest(heights).second == 1) &&
                          (headings < 2 || headings < std::ssize(sections));
        if (wanted > 0)
            blanksPart = std::ranges::all_of(
                heights, [&](qsizetype height) { return height % wanted == 0; });
        m_isDoubleSpaced = blocks.size() > 2 * sections.size() && std::ranges::max(heights) == 1 &&
                           m_sorted.marksEmpties;
        m_parts = blanksPart ? blocks : sections;
        if (std::ssize(m_parts) > limits::levels)
            m_parts.resize(limits::levels + 1); // The pack will refuse them.
        if (blocks.size() > sections.size() && !m_isDoubleSpaced)
            m_table.assumptions.push_back(
                blanksPart ? Message::tr("a blank line parts levels (--rows)")
                           : Message::tr("a blank line is an empty row (--rows)"));
    }

    /// The words under a level's rows are its own if they close it, or do not lead to more rows.
    int endOfTrailer(int first) const
    {
        static const QRegularExpression closing = pattern(R"(^[\s\[<#=*/-]*(?:end|stop))");
        const int count = static_cast<int>(m_lines.size());
        int closed = first;
        int line = first;
        for (; line < count && has(line, LineRole::Words); ++line) {
            if (m_lines[line].whole.text().contains(closing))
                closed = line + 1;
            else if (isLevelHeading(m_lines[line].whole.text()))
                return line;
        }
        const bool isOver =
            line == count || has(line, LineRole::Blank) || has(line, LineRole::Divider);
        return isOver ? line : closed;
    }

    /// Gives each part the lines around its rows. What is above the first belongs to the file, but
    /// for as many lines as the second has.
    void widenParts()
    {

        const auto isFilling = [&](int line) {
            return has(line, LineRole::Blank) || has(line, LineRole::Divider);
        };
        for (int done = 0; Part & part : m_parts) {
            for (part.first = done; isFilling(part.first);)
                ++part.first;
            part.end = endOfTrailer(part.end);
            done = part.end;
        }
        // A last word that no other level has is the file's.
        if (m_parts.size() > 1 && m_parts[0].end == m_parts[0].endOfRows)
            m_parts.back().end = m_parts.back().endOfRows;
        Part& top = m_parts[0];
        for (int line = top.first; line < top.firstRow; ++line) {
            if (has(line, LineRole::Words) &&
                labelLength(headingText(m_lines[line].whole).text()) > 0) {
                top.first = line;
                return;
            }
        }
        if (m_parts.size() > 1)
            top.first =
                std::max(top.first, top.firstRow - (m_parts[1].firstRow - m_parts[1].first));
        while (isFilling(top.first))
            ++top.first;
    }

    /// The words nearest above its rows.
    Strip headingOf(const Part& part) const
    {
        for (int line = part.firstRow - 1; line >= part.first; --line) {
            if (has(line, LineRole::Words) &&
                (isLevelHeading(m_lines[line].whole.text()) || line == part.first))
                return headingText(m_lines[line].whole);
        }
        return {};
    }

    /// Rows under a label such as "Bonus:" say more of the level above them.
    bool takes(const Part& part)
    {
        static const QRegularExpression label(R"(^\s*(?:\[([\w ]+)\]|([\w ]+):|([A-Z_]+))\s*$)");
        const int above = part.firstRow - 1;
        const QRegularExpressionMatch match =
            above >= 0 && has(above, LineRole::Words)
                ? label.match(m_lines[above].whole.text().left(100))
                : QRegularExpressionMatch();
        const QString name = match.captured(match.lastCapturedIndex());
        if (m_parts.size() < 2 || hintOfName(name) != Hint::Something || isLevelHeading(name))
            return addLayer(layerOfLevels, part,
                            !m_options.layers || m_parts.size() < 2 ||
                                m_options.layers->contains(layerOfLevels));
        return addLayer(name, part, m_options.layers && m_options.layers->contains(name));
    }

    bool addLayer(const QString& name, const Part& part, bool isTaken)
    {
        auto layer = std::ranges::find(m_layers, name, &LayerChoice::name);
        if (layer == m_layers.end())
            layer = m_layers.insert(layer, {name, 0, isTaken});
        layer->things += part.endOfRows - part.firstRow;
        return isTaken;
    }

    void leaveOut(const Line& line)
    {
        static const QRegularExpression marker =
            pattern(R"(^\W*(?:end|begin|start|next|stop|eof)|^\W*\w+\W*[:\]]\s*$)");
        if ((line.role == LineRole::Words && !line.whole.text().contains(marker)) ||
            line.role == LineRole::Numbers) {
            m_firstLeftOut = m_firstLeftOut ? m_firstLeftOut : &line.whole;
            ++m_leftOut;
        }
    }

    bool takeLevelTotal(const Line& line)
    {
        static const QRegularExpression total =
            pattern(R"(^\W*(?:(?:num\w*|total)?_?(?:levels|count|level_?count)\W+)?\d+\s*$)");
        const auto numbers = numbersIn(line.whole);
        if (!startOf(line.whole).contains(total) || numbers.size() != 1 ||
            numbers[0].first != std::ssize(m_parts) || !m_table.isPlain)
            return false;
        m_table.levelTotals.push_back(numbers[0].second);
        return true;
    }

    Sheet sheetOf(const Part& part, int above)
    {
        Sheet sheet{.offset = m_lines[part.firstRow].whole.span().from, .cut = m_sorted.cut};
        for (int line = part.firstRow; line < part.endOfRows; ++line) {
            if (has(line, LineRole::Row))
                sheet.rows.push_back(cutRow(m_lines[line].cells, sheet.cut, m_table));
            else if (has(line, LineRole::Blank) && !m_isDoubleSpaced)
                sheet.rows.push_back({m_lines[line].whole.span()});
        }
        refuseMixedCuts(sheet);
        sheet.rowGap = gapBetweenRows(sheet, m_table.text);
        if (sheet.rowGap.empty() &&
            m_lines[part.firstRow].whole.text() == m_lines[part.firstRow].cells.text())
            sheet.rowGap = "\n";
        for (int line = above; line < part.firstRow; ++line) {
            const bool isOwn = line >= part.first;
            const bool isWords = has(line, LineRole::Words);
            const bool isSize = isOwn && (isWords || has(line, LineRole::Numbers)) &&
                                takeNumbers(m_lines[line], m_table, sheet);
            if (!isOwn && takeLevelTotal(m_lines[line]))
                continue;
            if (!isSize && !(isWords && takeWords(m_lines[line].whole, isOwn, m_table, sheet)))
                leaveOut(m_lines[line]);
        }
        if (m_sorted.hasNumberedRows || sheet.heights.size() > 1)
            sheet.rowGap.clear();
        return sheet;
    }

    void refuseMixedCuts(const Sheet& sheet) const
    {
        static const QRegularExpression run(R"(^([^\p{L}\p{N}\s._-])\1\1)");
        for (const Row& row : sheet.rows) {
            const Symbol& first =
                row.cells.empty() ? Symbol() : m_table.symbols[row.cells[0].symbol];
            if (sheet.cut.separator == u'\t' && m_options.table.cells == CellCut::Guessed &&
                first.name.contains(run))
                throw Ambiguous(m_table.placeOf(row.span.from),
                                Message::tr("%1 may be one cell or a row of them; say which with "
                                            "--cells words or --cells letters")
                                    .arg(inQuotes(first.name.toStdString())));
        }
    }

    static constexpr auto layerOfLevels = "levels";

    Table& m_table;
    const ImportOptions& m_options;
    Conversion& m_conversion;
    SortedLines m_sorted;
    const std::vector<Line>& m_lines;
    std::vector<Part> m_parts;
    bool m_isDoubleSpaced = false;
    bool m_hasLeftOut = false;
    const Strip* m_firstLeftOut = nullptr;
    int m_leftOut = 0;
    std::vector<LayerChoice> m_layers;
};

} // namespace

void readPlainText(Table& table, const ImportOptions& options, Conversion& conversion)
{
    table.isPlain = true;
    std::vector<Strip> lines = Strip::linesOf(table.text, {0, table.text.size()}, Quoting::None);
    if (readPlainLists(lines, table, options, conversion))
        return;
    if (options.table.cells == CellCut::Guessed)
        unfoldLevels(lines);
    PlainReader reader(std::move(lines), table, options, conversion);
    table.sheets = reader.sheets();
    table.levels = reader.sequence();
    if (reader.layers().size() > 1)
        table.layers = reader.layers();
}

std::vector<Sheet> sheetsOfLines(std::vector<Strip> lines, Table& table,
                                 const ImportOptions& options, Conversion& conversion)
{
    ImportOptions ofAll = options;
    ofAll.layers.reset();
    std::vector<Sheet> sheets = PlainReader(std::move(lines), table, ofAll, conversion).sheets();
    for (Sheet& sheet : sheets)
        sheet.namePlace.reset(); // It would be in a string, and need that string's escapes.
    return sheets;
}

} // namespace ringbrick::tables
