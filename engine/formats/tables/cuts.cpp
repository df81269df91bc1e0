#include "engine/formats/tables/cuts.h"

#include "engine/formats/tables/wording.h"

#include <algorithm>

namespace ringbrick::tables {
namespace {

constexpr qsizetype longestCell = 4'000;
constexpr qsizetype longestDecoratedRow = 4'000;

bool isFull(const std::vector<Piece>& pieces)
{
    return pieces.size() > mostCells;
}

std::vector<Piece> letterPieces(const QString& line, const Cut& cut)
{
    std::vector<Piece> pieces;
    const auto isDigit = [&](qsizetype at) { return at < line.size() && line[at].isDigit(); };
    for (qsizetype from = 0, to = 0; from < line.size() && !isFull(pieces); from = to) {
        while (cut.runs && cut.runs->countsFirst && isDigit(to))
            ++to;
        for (int letter = 0; letter < cut.width && to < line.size(); ++letter)
            to += line[to].isHighSurrogate() && to + 1 < line.size() ? 2 : 1;
        while (cut.runs && !cut.runs->countsFirst && isDigit(to))
            ++to;
        pieces.push_back({from, to, line.sliced(from, to - from)});
    }
    return pieces;
}

std::vector<Piece> wordPieces(const QString& line)
{
    std::vector<Piece> pieces;
    for (qsizetype from = 0, to = 0; from < line.size() && !isFull(pieces); from = to + 1) {
        for (to = from; to < line.size() && !line[to].isSpace();)
            ++to;
        if (to > from)
            pieces.push_back({from, to, line.sliced(from, to - from)});
    }
    return pieces;
}

/// From its opening quote, with quotes doubled as in CSV.
Piece quotedPiece(const QString& line, qsizetype from)
{
    Piece piece{from, from + 1, {}, 1, true};
    while (piece.isOpen && piece.to < line.size()) {
        const QChar letter = line[piece.to++];
        if (letter != u'"')
            piece.text += letter;
        else if (piece.to < line.size() && line[piece.to] == u'"')
            piece.text += line[piece.to++];
        else
            piece.isOpen = false;
    }
    return piece;
}

std::vector<Piece> separatedPieces(const QString& line, QChar separator)
{
    std::vector<Piece> pieces;
    for (qsizetype from = 0, end = 0; from <= line.size() && !isFull(pieces); from = end + 1) {
        while (from < line.size() && line[from] != separator && line[from].isSpace())
            ++from;
        Piece piece =
            from < line.size() && line[from] == u'"' ? quotedPiece(line, from) : Piece{from, from};
        end = line.indexOf(separator, piece.to);
        end = end < 0 ? line.size() : end;
        QStringView rest = QStringView(line).sliced(piece.to, end - piece.to);
        while (!rest.isEmpty() && rest.back().isSpace())
            rest.chop(1);
        piece.text += rest;
        piece.to += rest.size();
        pieces.push_back(std::move(piece));
    }
    return pieces;
}

void takeCount(Piece& piece, const Cut::Runs& runs)
{
    static const QRegularExpression first(R"(^(?<count>\d{1,4})(?<rest>.+)$)");
    static const QRegularExpression last(R"(^(?<rest>.+?)(?<count>\d{1,4})$)");
    const QRegularExpressionMatch match =
        (runs.countsFirst ? first : last).match(piece.text.left(longestCell));
    const QString rest = match.captured("rest");
    if (rest.size() <= runs.times.size() ||
        !(runs.countsFirst ? rest.startsWith(runs.times) : rest.endsWith(runs.times)))
        return;
    piece.count = match.captured("count").toInt();
    piece.text =
        runs.countsFirst ? rest.sliced(runs.times.size()) : rest.chopped(runs.times.size());
}

/// Keeps of each row what the pattern calls `row`, if it fits most of them.
bool keepInner(std::span<Strip* const> rows, const QRegularExpression& decoration,
               double leastShare = 0.65)
{
    std::vector<std::tuple<Strip*, qsizetype, qsizetype>> inner;
    for (Strip* row : rows) {
        if (row->text().size() > longestDecoratedRow)
            continue;
        if (const QRegularExpressionMatch match = decoration.match(row->text()); match.hasMatch())
            inner.emplace_back(row, match.capturedStart("row"), match.capturedEnd("row"));
    }
    if (inner.empty() ||
        static_cast<double>(inner.size()) < leastShare * static_cast<double>(rows.size()))
        return false;
    for (const auto& [row, from, to] : inner)
        *row = row->part(from, to);
    return true;
}

} // namespace

std::vector<Piece> piecesOf(const QString& line, const Cut& cut)
{
    Q_ASSERT(cut.way != Cut::Way::Code);
    std::vector<Piece> pieces;
    if (cut.way == Cut::Way::Separated)
        pieces = separatedPieces(line, cut.separator);
    else
        pieces = cut.way == Cut::Way::Words ? wordPieces(line) : letterPieces(line, cut);
    if (cut.runs) {
        for (Piece& piece : pieces)
            takeCount(piece, *cut.runs);
    }
    return pieces;
}

Row cutRow(const Strip& line, const Cut& cut, Table& table)
{
    Row row{line.span()};
    if (cut.way != Cut::Way::Letters && line.isBlank() && !line.text().contains(cut.separator))
        return row;
    const std::vector<Piece> pieces = piecesOf(line.text(), cut);
    if (isFull(pieces))
        table.countCells(pieces.size(), line.span().from);
    for (const Piece& piece : pieces) {
        const Span span = line.spanOf(piece.from, piece.to);
        if (piece.isOpen)
            table.fail(span.from, Message::tr("a quotation mark is never closed"));
        if (piece.text.size() > longestCell)
            table.fail(
                span.from,
                Message::tr("a cell is longer than the limit of %1 characters").arg(longestCell));
        table.countCells(piece.count, span.from);
        row.cells.insert(row.cells.end(), piece.count,
                         {span, table.symbolSpelt(piece.text, cut.way == Cut::Way::Separated)});
    }
    if (!pieces.empty())
        row.span = line.spanOf(pieces.front().from, pieces.back().to);
    return row;
}

std::vector<Strip> rowsWithin(const Strip& line, QStringView marks)
{
    static const QRegularExpression texture(R"((.)\1|[.,0])");
    for (const QChar mark : marks) {
        const QStringList parts = line.text().count(mark) > 200
                                      ? QStringList()
                                      : line.text().trimmed().split(mark, Qt::SkipEmptyParts);
        const auto isRow = [&](const QString& part) {
            return part.size() == parts[0].size() && part.size() >= 4 && !part.startsWith(u'#') &&
                   !isOneWord(part);
        };
        if (parts.size() < 2 || !std::ranges::all_of(parts, isRow) ||
            !parts.join(u' ').contains(texture))
            continue;
        std::vector<Strip> rows;
        for (qsizetype from = 0; const QString& part : parts) {
            from = line.text().indexOf(part, from);
            rows.push_back(line.part(from, from + part.size()));
            from += part.size();
        }
        return rows;
    }
    return {};
}

bool undecorate(std::span<Strip* const> rows)
{
    static const QRegularExpression comment(
        R"(^(?<row>.*?[^\s/#;])\s++(?://\s.*|[#;]\s?(?=\p{L}*\p{Ll}{2})(\p{L})(?!\2)\p{L}{2}[^#;]*)$)");
    static const QRegularExpression label = pattern(
        R"(^\s*(?:(?:row|line)[ _]?\d+\s*[:= ] ?|\d+ ?[:)] (?!.*[:)])|\d+\s+data\s+)(?<row>.*)$)");
    static const std::array marks = {
        pattern(
            R"(^\s*(?:(?:row|line)\s*[:= ]\s?|(?:data|[.!]?byte|\.?db|dc\.b|defb)\s+)(?<row>.*)$)"),
        pattern(R"(^\s*- (?<row>\S{2,}|["'\[].*)\s*$)"),
        pattern(R"(^\s*(["'])(?<row>(?:(?!\1).){2,})\1[\s,;+]*$)"),
        pattern(R"(^\s*\[(?<row>[^\[\]]*[, ][^\[\]]*)\][\s,;]*$)"),
        pattern(R"(^\s*\|(?<row>.*)\|\s*$)")};
    // Where a cell may be blank, a last comma has one after it.
    static const QRegularExpression lastComma(R"(^(?<row>(?:[^,;]++,(?!\s*$))*+[^,;]++|)"
                                              R"((?:[^;]++;(?!\s*$))*+[^;]++)[,;]\s*$)");
    keepInner(rows, comment, 0);
    const bool isNumbered = rows.size() > 1 && keepInner(rows, label);
    for (const QRegularExpression& mark : marks)
        keepInner(rows, mark);
    const auto hasBlankCell = [](const Strip* row) {
        return row->text().contains(u",,") || row->text().contains(u";;") ||
               row->text().startsWith(u',') || row->text().startsWith(u';');
    };
    if (std::ranges::none_of(rows, hasBlankCell))
        keepInner(rows, lastComma, 0.5);
    return isNumbered;
}

} // namespace ringbrick::tables
