#include "engine/formats/tables/cut_guess.h"

#include "engine/formats/tables/cuts.h"
#include "engine/formats/tables/wording.h"

#include <QSet>

#include <algorithm>

namespace ringbrick::tables {
namespace {

// The guess looks at no more than this.
constexpr std::size_t mostRowsSampled = 1'000;
constexpr qsizetype longestSample = 1'000;
constexpr double mostRows = 0.8;

bool allMatch(const QStringList& texts, const QRegularExpression& wanted)
{
    return std::ranges::all_of(texts, [&](const QString& text) { return text.contains(wanted); });
}

template <class Measure>
double shareAlike(const QStringList& lines, const Measure& measure)
{
    std::vector<qsizetype> numbers;
    for (const QString& line : lines)
        numbers.push_back(measure(line));
    return commonest(numbers).second;
}

qsizetype lengthOf(const QString& line)
{
    return line.size();
}

bool partsCells(const QStringList& lines, QChar separator)
{
    static const QRegularExpression spacedNumbers(R"((?:^|\t) *\d+ +\d)");
    static const QRegularExpression longCell(R"(([^|;\s])\1\1|\|\|)");
    const auto has = [&](const QRegularExpression& sign) {
        return std::ranges::any_of(lines, [&](const QString& line) { return line.contains(sign); });
    };
    if (separator == u'\t')
        return !has(spacedNumbers);
    // The others also serve as symbols.
    return separator == u',' || !has(longCell) || shareAlike(lines, [&](const QString& line) {
                                                      return line.count(separator);
                                                  }) >= mostRows;
}

std::optional<QChar> separatorOf(const QStringList& lines)
{
    if (startsWithLiteralCell(lines.join(u'\n')) && lines[0].contains(u','))
        return u',';
    static const QRegularExpression tabs(R"(^\t*)");
    // Tabs only at the ends are a margin, unless they put the rows in different places.
    const bool tabsShift = shareAlike(lines, [](const QString& line) {
                               return tabs.match(line).capturedLength();
                           }) < 1;
    const auto linesWith = [&](QChar letter) {
        return std::ranges::count_if(lines, [&](const QString& line) {
            return (tabsShift ? line : line.trimmed()).contains(letter);
        });
    };
    const QChar best = std::max({QChar(u'\t'), QChar(u';'), QChar(u','), QChar(u'|')},
                                [&](QChar first, QChar second) {
                                    return std::pair(linesWith(first), lines[0].count(first)) <
                                           std::pair(linesWith(second), lines[0].count(second));
                                });
    return 2 * linesWith(best) >= lines.size() && partsCells(lines, best) ? std::optional(best)
                                                                          : std::nullopt;
}

enum class Spaces { AreCells, PartCells, Unclear };

/// Without the tabs before them and the spaces after, which say nothing of the cells.
QStringList withoutMargins(QStringList lines)
{
    static const QRegularExpression margins(R"(^\t+|(?<=\S)\s+$)");
    return lines.replaceInStrings(margins, QString());
}

Spaces meaningOfSpaces(const QStringList& lines)
{
    static const QRegularExpression evenlySpaced(R"(^(?:[^ ]? |  )*[^ ]? *$)");
    static const QRegularExpression number(R"(^(?:-?\d{1,4}(?:\.\d+)?|\.|-)$)");
    static const QRegularExpression run(R"(^(.)\1*$)");
    static const QRegularExpression picture(R"([^.]\.|\.[^.\d]|^[\[(<].*[\])>]$)");
    static const QRegularExpression code(
        R"(\p{L}[\W_]?\d|\d[\W_]?\p{L}|\w[:/]\w|^#[[:xdigit:]]{3,6}$)");
    QStringList words;
    std::vector<qsizetype> counts;
    for (const QString& line : lines) {
        const QStringList some = line.simplified().split(u' ');
        words += some;
        counts.push_back(some.size());
    }
    const auto [count, share] = commonest(counts);
    if (std::ranges::max(counts) < 2)
        return Spaces::AreCells;
    const qsizetype total = words.size();
    words.removeDuplicates();
    const auto has = [&](const auto& test) { return std::ranges::any_of(words, test); };
    const auto hasMatch = [&](const QRegularExpression& sign) {
        return has([&](const QString& word) { return word.contains(sign); });
    };
    const bool isEven = count > 1 && share >= mostRows;
    const bool isTight = std::ranges::none_of(lines, [](const QString& line) {
        return line.startsWith(u' ') || line.trimmed().contains(u"  ");
    });
    const bool marksEmpties =
        has([](const QString& word) { return emptinessOf(plainSymbol(word)) != Emptiness::None; });
    if (std::ranges::all_of(
            words, [](const QString& word) { return emptinessOf(word) == Emptiness::Dash; }))
        return Spaces::AreCells;
    const bool isOneLength = shareAlike(words, lengthOf) == 1;
    if (isOneLength && words[0].size() == 1) {
        static const QRegularExpression letter(R"(\S)");
        // Without a mark for them, wider gaps are the empty cells.
        const bool hasNoGaps =
            isTight || std::ranges::all_of(lines, [&](QString line) {
                return line.replace(letter, "x") == QString(lines[0]).replace(letter, "x") &&
                       !line.contains(u"x x  ") && !line.contains(u"  x x");
            });
        const bool isPadded = isEven && (marksEmpties || (hasNoGaps && allMatch(words, number)));
        return isPadded || ((marksEmpties || hasNoGaps) && allMatch(lines, evenlySpaced))
                   ? Spaces::PartCells
                   : Spaces::AreCells;
    }
    if (allMatch(words, number)) {
        if ((marksEmpties && (isEven || isTight || words.contains(u"0"))) ||
            (isEven && !isOneLength && !allMatch(words, run)))
            return Spaces::PartCells;
        return isEven ? Spaces::Unclear : Spaces::AreCells;
    }
    if (marksEmpties && (isEven || isTight) && (isOneLength || !hasMatch(picture)) &&
        (isEven || !allMatch(words, run)))
        return Spaces::PartCells;
    const bool isVocabulary = 2 * std::ranges::count_if(words, isOneWord) > words.size() &&
                              words.size() * 10 <= total * 6;
    if (isEven && (hasMatch(code) || isVocabulary))
        return Spaces::PartCells;
    const bool mayBeCodes = isEven && count > 2 && isOneLength && words[0].size() <= 3 &&
                            !allMatch(words, run) && !hasMatch(picture);
    return mayBeCodes ? Spaces::PartCells : Spaces::AreCells;
}

/// Letters in a cell, as in "R1..G2" or "[==]    [==]".
int widthOfCells(const QStringList& lines)
{
    static const QRegularExpression letterAndDigit(R"(^(?:\p{L}\d|([ ._0-])\1)*$)");
    static const QRegularExpression twoPairs(R"(\p{L}\d\p{L}\d)");
    static const QRegularExpression bracketed(R"(\[[^\[\]]{0,6}\]|\([^()]{0,6}\))");
    const QString all = lines.join(u'\n');
    if (allMatch(lines, letterAndDigit) && all.contains(twoPairs))
        return 2;
    const qsizetype width = bracketed.match(all).capturedLength();
    const QRegularExpression cells(
        QString(R"(^(?:\[.{%1}\]|\(.{%1}\)|[ ._-]{%2})* *$)").arg(width - 2).arg(width));
    return width > 1 && allMatch(lines, cells) ? static_cast<int>(width) : 1;
}

/// A count has a sign between it and its symbol, or else makes unequal rows equal.
std::optional<Cut> cutIntoRuns(const QStringList& lines, Cut cut)
{
    static const QRegularExpression digit(R"(\d)");
    if (!lines.join(u' ').contains(digit))
        return std::nullopt;
    const auto pieceCount = [](const Cut& how) {
        return [how](const QString& line) { return std::ssize(piecesOf(line, how)); };
    };
    const bool isRagged = shareAlike(lines, pieceCount(cut)) < mostRows;
    for (const char* times : {"x", "*", "×", "X", ""}) {
        for (const bool countsFirst : {true, false}) {
            cut.runs = Cut::Runs{countsFirst, times};
            qsizetype counted = 0;
            qsizetype all = 0;
            const auto cellCount = [&](const QString& line) {
                qsizetype cells = 0;
                for (const Piece& piece : piecesOf(line, cut)) {
                    const bool hasCount = piece.text.size() + 1 <= piece.to - piece.from;
                    const bool isNumber = *times == 0 && piece.text[0].isDigit();
                    cells += piece.count;
                    counted += hasCount && !isNumber && piece.count > 0 ? 1 : 0;
                    ++all;
                }
                return cells;
            };
            const bool isEven = shareAlike(lines, cellCount) == 1;
            cut.runs->countsOne = counted == all;
            const bool hasSign = *times != 0 && cut.way != Cut::Way::Letters;
            if (hasSign ? counted > 0 && (2 * counted > all || isEven)
                        : *times == 0 && 3 * counted > all && isEven &&
                              (isRagged || (counted == all && countsFirst &&
                                            QSet<QString>(lines.begin(), lines.end()).size() > 2)))
                return cut;
        }
    }
    return std::nullopt;
}

} // namespace

Cut guessCut(std::span<const Strip* const> rows, CellCut chosen, const Table& table)
{
    if (chosen == CellCut::Letters || chosen == CellCut::Pairs)
        return {Cut::Way::Letters, chosen == CellCut::Pairs ? 2 : 1};
    QStringList lines;
    for (std::size_t index = 0; index < rows.size(); index += 1 + rows.size() / mostRowsSampled) {
        if (!rows[index]->isBlank())
            lines.append(rows[index]->text().left(longestSample));
    }
    if (lines.isEmpty())
        return {};
    const std::optional<QChar> separator = separatorOf(lines);
    Cut parted = separator ? Cut{Cut::Way::Separated, 1, *separator} : Cut{Cut::Way::Words};
    if (chosen == CellCut::Words)
        return parted;
    const bool hasBlanks = std::ranges::any_of(lines, [&](const QString& line) {
        return std::ranges::any_of(piecesOf(line, parted),
                                   [](const Piece& piece) { return piece.text.isEmpty(); });
    });
    const bool hasSeveral = separator || std::ranges::any_of(lines, [](const QString& line) {
                                return line.trimmed().contains(u' ');
                            });
    if (const auto runs =
            hasBlanks ? std::nullopt : cutIntoRuns(lines, hasSeveral ? parted : Cut()))
        return *runs;
    const Spaces spaces = separator ? Spaces::PartCells : meaningOfSpaces(withoutMargins(lines));
    if (spaces == Spaces::Unclear)
        throw Ambiguous(table.placeOf(rows.front()->span().from),
                        Message::tr("these may be numbers parted by spaces, or digits with gaps; "
                                    "say which with --cells words or --cells letters"));
    return spaces == Spaces::PartCells ? parted : Cut{Cut::Way::Letters, widthOfCells(lines)};
}

std::string cutAssumption(const Cut& cut)
{
    if (cut.runs)
        return Message::tr("numbers count the cells of a run");
    if (cut.way == Cut::Way::Words)
        return Message::tr("spaces part the cells");
    return cut.width > 1 ? std::string(Message::tr("%1 letters to a cell").arg(cut.width))
                         : std::string();
}

void trimMargins(std::span<Strip* const> rows, const Cut& cut, bool areIndented)
{
    static const QRegularExpression mark(R"([._0-])");
    static const QRegularExpression margin(R"(^\s*)");
    bool marksEmpties = false;
    bool hasInnerSpace = false;
    qsizetype indent = std::numeric_limits<qsizetype>::max();
    qsizetype tabs = indent;
    for (const Strip* row : rows) {
        if (row->isBlank())
            continue;
        const QRegularExpressionMatch start = margin.match(row->text());
        indent = std::min(indent, start.capturedLength());
        tabs = std::min(tabs, start.capturedView().lastIndexOf(u'\t') + 1);
        marksEmpties = marksEmpties || row->text().contains(mark);
        hasInnerSpace = hasInnerSpace || QStringView(row->text()).trimmed().contains(u' ');
    }
    if (cut.way != Cut::Way::Letters)
        return;
    const bool spacesAreMargin = marksEmpties && !hasInnerSpace;
    for (Strip* row : rows) {
        qsizetype end = row->text().size();
        while (end > 0 && (row->text()[end - 1] == u'\t' ||
                           (spacesAreMargin && row->text()[end - 1].isSpace())))
            --end;
        *row = row->part(std::min(spacesAreMargin || areIndented ? indent : tabs, end), end);
    }
}

std::pair<qsizetype, double> commonest(const std::vector<qsizetype>& numbers)
{
    std::map<qsizetype, qsizetype> counts;
    std::pair<qsizetype, qsizetype> best; // How often, and which.
    for (const qsizetype number : numbers)
        best = std::max(best, {++counts[number], number});
    return {best.second, static_cast<double>(best.first) /
                             static_cast<double>(std::max<std::size_t>(numbers.size(), 1))};
}

} // namespace ringbrick::tables
