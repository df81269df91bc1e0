#include "engine/formats/tables/plain/line_roles.h"

#include "engine/formats/tables/cut_guess.h"
#include "engine/formats/tables/cuts.h"
#include "engine/formats/tables/plain/whole_text.h"
#include "engine/formats/tables/records.h"
#include "engine/formats/tables/wording.h"

#include <QSet>

#include <algorithm>

namespace ringbrick::tables {
namespace {

class LineSorter {
public:
    LineSorter(SortedLines& sorted, const TableOptions& options, const Table& table)
        : m_sorted(sorted), m_options(options), m_table(table)
    {
    }

    void sort()
    {
        std::vector<Strip*> candidates =
            rowsWhere([](const Line& line) { return !isRule(line.whole); });
        m_sorted.hasNumberedRows = undecorate(candidates);
        takeSample();
        m_sorted.cut = declaredCut().value_or(Cut());
        if (!declaredCut())
            m_sorted.cut = guessCut({m_sample.data(), m_sample.size()}, m_options.cells, m_table);
        trimMargins(m_sample, cut());
        survey();
        for (Line& line : m_sorted.lines)
            line.role = roleAmongOthers(line);
        findDividers();
        findNumbers();
        dropSpacingUnderTitle();
        for (Line& line : m_sorted.lines)
            line.cells =
                line.role == LineRole::Row ? m_untrimmed.value(&line.cells, line.cells) : Strip();
        const auto opensYamlText = [](const Line& line) {
            return line.whole.text().contains(u": |");
        };
        trimMargins(rowsWhere([](const Line&) { return true; }), cut(),
                    std::ranges::any_of(m_sorted.lines, opensYamlText));
    }

private:
    const Cut& cut() const { return m_sorted.cut; }
    bool isOfLetters() const { return cut().way == Cut::Way::Letters; }

    template <class Test>
    std::vector<Strip*> rowsWhere(const Test& test)
    {
        std::vector<Strip*> rows;
        for (Line& line : m_sorted.lines) {
            if (line.role == LineRole::Row && test(line))
                rows.push_back(&line.cells);
        }
        return rows;
    }

    /// The lines that are most like rows. Any sort of line is, when there are enough of it.
    void takeSample()
    {
        m_sample = rowsWhere([](const Line&) { return true; });
        m_candidates = m_sample.size();
        const auto dropFew = [&](const auto& isOdd, std::size_t mostInSix) {
            if (6 * static_cast<std::size_t>(std::ranges::count_if(m_sample, isOdd)) <=
                mostInSix * m_sample.size())
                std::erase_if(m_sample, isOdd);
        };
        // A full row of a sign that others of its length have is no rule.
        std::set<std::pair<qsizetype, QChar>> signs;
        for (const Strip* row : m_sample) {
            const QString text =
                isRule(*row) || row->text().contains(u',') ? QString() : startOf(*row);
            for (const QChar sign : text)
                signs.emplace(row->text().size(), sign);
        }
        dropFew(
            [&](const Strip* row) {
                return isRule(*row) && !signs.contains({row->text().size(), row->text().back()});
            },
            5);
        dropStubs();
        dropFew([](const Strip* row) { return readsAsWords(row->text()); }, 4);
        dropFew([](const Strip* row) { return isFewNumbers(*row); },
                m_sample.empty() || isFewNumbers(*m_sample.back()) ? 2 : 3);
        // A row of letters may spell a word by chance, but then others are as long.
        std::map<qsizetype, int> lengths;
        for (const Strip* row : m_sample)
            ++lengths[row->text().size()];
        dropFew(
            [&](const Strip* row) { return lengths[row->text().size()] < 3 && isWordAlone(*row); },
            3);
        for (Strip* row : m_sample)
            m_untrimmed.insert(row, *row);
    }

    /// Beside many long rows of one length, a short line is a setting or a stray.
    void dropStubs()
    {
        std::vector<qsizetype> lengths;
        lengths.reserve(m_sample.size());
        for (const Strip* row : m_sample)
            lengths.push_back(row->text().size());
        const qsizetype longest = lengths.empty() ? 0 : std::ranges::max(lengths);
        std::erase_if(lengths, [&](qsizetype length) { return 3 * length < longest; });
        if (lengths.size() >= 4 && 2 * lengths.size() >= m_sample.size() &&
            commonest(lengths).second >= 0.9)
            std::erase_if(m_sample, [&](const Strip* row) {
                return 3 * row->text().size() < longest && !isRule(*row);
            });
    }

    static bool isWordAlone(const Strip& line)
    {
        static const QRegularExpression foreign(R"(^\p{Lo}{2,}\d*$)");
        return isOneWord(QStringView(line.text()).trimmed()) || startOf(line).contains(foreign);
    }

    std::optional<Cut> declaredCut() const
    {
        static const QRegularExpression declared = pattern(R"re(^"?sep=(.)"?$)re");
        const QString separator = declared.match(startOf(m_sorted.lines[0].whole)).captured(1);
        if (separator.isEmpty())
            return std::nullopt;
        m_sorted.lines[0].role = LineRole::Comment;
        return Cut{Cut::Way::Separated, 1, separator[0]};
    }

    QStringList valuesOf(const Strip& line) const
    {
        QStringList values;
        for (const Piece& piece : piecesOf(line.text().left(100 * longestWords), cut()))
            values.insert(values.size(), std::min(piece.count, 100), piece.text.trimmed());
        return values;
    }

    void survey()
    {
        constexpr std::size_t mostSurveyed = 5'000;
        std::vector<qsizetype> widths;
        for (std::size_t index = 0; index < m_sample.size();
             index += 1 + m_sample.size() / mostSurveyed) {
            const QStringList values = valuesOf(*m_sample[index]);
            widths.push_back(values.size());
            if (m_surveyed.contains(m_sample[index]->text()))
                continue;
            m_surveyed.insert(m_sample[index]->text());
            for (const QString& value : QSet<QString>(values.begin(), values.end()))
                ++m_rowsWith[value];
        }
        const auto [width, share] = commonest(widths);
        m_width = width;
        m_isRectangular = share >= 0.75;
        m_sorted.marksEmpties =
            std::any_of(m_rowsWith.keyBegin(), m_rowsWith.keyEnd(), [](const QString& value) {
                const Emptiness sort = emptinessOf(plainSymbol(value));
                return sort != Emptiness::None && sort != Emptiness::Blank;
            });
        m_sorted.marksEmpties =
            m_sorted.marksEmpties && !(isOfLetters() && m_rowsWith.contains(QString()));
        m_hasWordsForCells =
            2 * std::count_if(m_rowsWith.keyBegin(), m_rowsWith.keyEnd(), isOneWord) >=
            m_rowsWith.size();
    }

    /// Those of its values that no other row has.
    QSet<QString> ownValues(const Strip& line, const QStringList& values) const
    {
        const int itself = m_surveyed.contains(line.text()) ? 1 : 0;
        QSet<QString> own;
        for (const QString& value : values) {
            if (!value.isEmpty() && m_rowsWith.value(value) <= itself)
                own.insert(value);
        }
        return own;
    }

    LineRole roleAmongOthers(const Line& line) const
    {
        if (line.role == LineRole::Blank)
            return isOfLetters() && !m_sorted.marksEmpties && m_width > 2 &&
                           line.whole.text().size() == m_width
                       ? LineRole::Row
                       : LineRole::Blank;
        if (line.role == LineRole::Divider || line.role == LineRole::Comment)
            return line.role;
        const QStringList values = valuesOf(line.cells);
        if (line.whole.isBlank() && cut().separator != u'\t')
            return LineRole::Blank;
        // A full row of a table is one, whatever its kinds are called.
        const bool isFull =
            cut().way == Cut::Way::Separated && values.size() == m_width && !values.contains(u"");
        if (line.role == LineRole::Words)
            return isFull && m_width > 2 && ownValues(line.cells, values).size() < m_width
                       ? LineRole::Row
                       : line.role;
        if (isFull && startsWithLiteralCell(line.whole.text()))
            return LineRole::Row;
        if (isMarkedComment(line.cells, values))
            return LineRole::Comment;
        if (values.size() == 1 && emptinessOf(values[0]) == Emptiness::Sure)
            return LineRole::Row;
        if (m_isRectangular && m_sorted.marksEmpties && m_width > 7 && values.size() == 1 &&
            !isOfLetters() && !isRule(line.cells) && !isFewNumbers(line.cells))
            return LineRole::Words;
        const bool isWords = isOfLetters() ? isWordsAmongLetters(line.cells, values)
                                           : isWordsAmongCells(line.cells, values, isFull);
        return isWords ? LineRole::Words : LineRole::Row;
    }

    /// It starts with a comment's sign that is no symbol of the rows, and is not shaped like one.
    bool isMarkedComment(const Strip& line, const QStringList& values) const
    {
        static const QRegularExpression marked(R"(^\s*(#|;|%|//|--)(?!\1|\s*$)(?!.*\1))");
        const QString mark = marked.match(startOf(line)).captured(1);
        if (mark.isEmpty() || mark == cut().separator || colorSpelt(values.value(0)))
            return false;
        if (cut().way == Cut::Way::Separated)
            return values[0].size() > mark.size() && values[0].contains(u' ');
        return m_isRectangular && values.size() != m_width && m_sample.size() > 2 &&
               (!isOfLetters() || ownValues(line, values).size() > 1);
    }

    bool isWordsAmongLetters(const Strip& line, const QStringList& values) const
    {
        const auto isLetter = [](const QString& value) {
            return !value.isEmpty() && value[0].isLetter();
        };
        const qsizetype own = std::ranges::count_if(ownValues(line, values), isLetter);
        const qsizetype letters =
            std::ranges::count_if(QSet<QString>(values.begin(), values.end()), isLetter);
        const bool isAsLong = line.text().trimmed().size() == m_width * cut().width;
        if (readsAsWords(line.text()))
            return 3 * own > letters || (m_isRectangular && !isAsLong && own > 0);
        static const QRegularExpression texture(R"(([. _-])\1|(.)\2\2|(.)\3.*(.)\4.*(.)\5)");
        const bool hasMarks = startOf(line).contains(texture);
        return !isAsLong && !hasMarks && own >= 3 && 2 * own >= letters && m_candidates > 1;
    }

    bool isWordsAmongCells(const Strip& line, const QStringList& values, bool isFull) const
    {
        static const QRegularExpression word(R"(\p{L}{3}|\p{Lo}{2})");
        static const QRegularExpression columnNames =
            pattern(R"(^(?:A B C(?: |$)|(?:col(?:umn)?[ _]?\d+ ?){2,}$))");
        const QString text = values.mid(0, longestWords).join(u' ').simplified();
        const QSet<QString> own = ownValues(line, values);
        const qsizetype filled = values.size() - values.count(QString(""));
        if (text.contains(columnNames) && own.size() == filled && m_candidates > 1 &&
            m_sorted.marksEmpties && !values.contains(u"0"))
            return true;
        const auto isStrange = [&](const QString& value) {
            return value.contains(word) && (value.contains(u' ') || !colorSpelt(value));
        };
        if (isFull || values.value(0).isEmpty() || !own.contains(values[0]) || m_candidates < 2)
            return false;
        if (std::ranges::none_of(own, isStrange))
            return cut().way == Cut::Way::Words && values.size() == 1 && m_width > 2 &&
                   text.contains(word);
        if (cut().way == Cut::Way::Words && values.size() == m_width)
            return !m_hasWordsForCells && own.size() == filled && readsAsWords(text);
        return !m_hasWordsForCells || readsAsWords(text) || values.size() < m_width / 2;
    }

    /// A spreadsheet's blank row is the level's margin, unless it only sets off a title.
    void dropSpacingUnderTitle()
    {
        static const QRegularExpression separators(R"(^[,;\t]+$)");
        for (LineRole above = LineRole::Row; Line & line : m_sorted.lines) {
            if (above == LineRole::Words && cut().way == Cut::Way::Separated &&
                line.whole.text().contains(separators))
                line.role = LineRole::Blank;
            above = line.role;
        }
    }

    void findDividers()
    {
        for (Line& line : m_sorted.lines) {
            if (line.role != LineRole::Row || !isRule(line.whole) ||
                m_untrimmed.contains(&line.cells))
                continue;
            const QString sign = line.whole.text().trimmed().left(1);
            if (sign == cut().separator && sign != u'|')
                continue;
            const bool isSymbol = m_rowsWith.contains(sign);
            const QStringList values = valuesOf(line.cells);
            const bool isAsLong = isOfLetters()
                                      ? line.cells.text().trimmed().size() == m_width * cut().width
                                      : values.size() == m_width && !values.contains(u"");
            if (line.whole.text().startsWith(u' ') && !m_sorted.marksEmpties)
                continue; // It has been put in its place, as a row is.
            const bool isFrame = sign == u'+' || sign == u'|';
            // A row of "#" may be a wall, but one of "=" amid other symbols parts levels.
            const bool isUsualDivider = (sign == u'-' || sign == u'=') && partsEvenly(line);
            if (isAsLong ? (!isSymbol && isUsualDivider) || (isFrame && !isSymbol)
                         : (m_isRectangular && (m_sorted.marksEmpties || !isOfLetters())) ||
                               (!isSymbol && (sign == u'-' || sign == u'=' || m_isRectangular)))
                line.role = LineRole::Divider;
        }
    }

    /// Whether the lines like it leave blocks of rows that could each be a level.
    bool partsEvenly(const Line& divider)
    {
        const QString& text = divider.whole.text();
        if (!m_partsEvenly.contains(text) && m_partsEvenly.size() < 8) {
            std::vector<qsizetype> heights = {0};
            for (const Line& line : m_sorted.lines) {
                if (line.whole.text() == text)
                    heights.push_back(0);
                else if (line.role == LineRole::Row)
                    ++heights.back();
            }
            std::erase(heights, 0);
            m_partsEvenly[text] =
                heights.size() > 1 && m_sorted.marksEmpties &&
                std::ranges::min(heights) >= (commonest(heights).second == 1 ? 2 : 3);
        }
        return m_partsEvenly.value(text);
    }

    bool isShortNumbers(const Line& line) const
    {
        return line.role == LineRole::Row && isFewNumbers(line.cells) &&
               (valuesOf(line.cells).size() != m_width ||
                (isOfLetters() && line.cells.text().trimmed().contains(u' ') &&
                 !m_rowsWith.contains(QString())));
    }

    /// A few numbers above rows are no row if they give their size, or fit them in no way.
    void findNumbers()
    {
        std::vector<Line>& lines = m_sorted.lines;
        for (auto first = lines.begin(); first != lines.end();) {
            const auto isShort = [&](const Line& line) { return isShortNumbers(line); };
            first = std::find_if(first, lines.end(), isShort);
            const auto end = std::find_if_not(first, lines.end(), isShort);
            const auto top = std::find_if(
                end, lines.end(), [](const Line& line) { return line.role != LineRole::Blank; });
            const auto bottom = std::find_if(top, lines.end(), [&](const Line& line) {
                return line.role != LineRole::Row || isShort(line);
            });
            QList<int> numbers;
            bool areSymbols = true;
            for (auto line = first; line != end; ++line) {
                for (const auto& [number, span] : numbersIn(line->cells)) {
                    numbers.append(number);
                    areSymbols = areSymbols && m_rowsWith.contains(QString::number(number));
                }
            }
            const qsizetype width = top == bottom ? 0 : valuesOf(top->cells).size();
            const bool isSize =
                top != bottom && numbers.size() > 1 &&
                ((numbers.contains(width) && numbers.contains(bottom - top)) ||
                 (bottom - top == 1 && qsizetype{numbers[0]} * numbers[1] == width));
            const bool isAtStart = first == lines.begin() || first[-1].role != LineRole::Row;
            const bool isApart =
                m_isRectangular && m_sample.size() > 1 && numbers.size() < m_width &&
                (isAtStart ? (m_sorted.marksEmpties && 2 * numbers.size() <= m_width) || !areSymbols
                           : numbers.size() == 1 && m_width > 3 && m_sorted.marksEmpties &&
                                 first->cells.text().size() < 3);
            for (; first != end; ++first)
                first->role = isSize || isApart ? LineRole::Numbers : LineRole::Row;
        }
    }

    SortedLines& m_sorted;
    const TableOptions& m_options;
    const Table& m_table;
    std::size_t m_candidates = 0; ///< Lines that may be rows.
    std::vector<Strip*> m_sample;
    QHash<const Strip*, Strip> m_untrimmed;
    // Of the sample.
    QSet<QString> m_surveyed;
    QHash<QString, int> m_rowsWith; ///< By value, counting equal rows once.
    qsizetype m_width = 0;
    bool m_isRectangular = false;
    bool m_hasWordsForCells = false;
    QHash<QString, bool> m_partsEvenly;
};

} // namespace

SortedLines sortLines(std::vector<Strip> strips, const TableOptions& options, const Table& table)
{
    Q_ASSERT(!strips.empty());
    constexpr std::size_t mostLines = 200'000;
    if (strips.size() > mostLines)
        throw FileError(Message::tr("there are more lines than the limit of %1").arg(mostLines));
    SortedLines sorted;
    sorted.lines.reserve(strips.size());
    for (Strip& strip : strips) {
        const LineRole role = evidentRole(strip);
        sorted.lines.push_back({strip, std::move(strip), role});
    }
    heedFences(sorted.lines);
    dropIndex(sorted.lines);
    LineSorter(sorted, options, table).sort();
    refuseProse(sorted, table);
    return sorted;
}

} // namespace ringbrick::tables
