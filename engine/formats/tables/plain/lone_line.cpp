#include "engine/formats/tables/plain/lone_line.h"

#include "engine/formats/tables/records.h"
#include "engine/formats/tables/wording.h"

#include <algorithm>

namespace ringbrick::tables {

QString startOf(const Strip& line)
{
    return line.text().left(longestWords);
}

bool isFewNumbers(const Strip& line)
{
    static const QRegularExpression numbers(R"(^\s*-?\d{1,4}(?:[\sx×,;]+\d{1,4}){0,3}[\s,;]*$)");
    return line.text().size() < 40 && line.text().contains(numbers);
}

bool isRule(const Strip& line)
{
    static const QRegularExpression rule(
        R"(^\s*(?:([=*~_#+/%;@$&!:>^-])\1*|[+|][-=+|: ]*[-=]{2}[-=+|: ]*)[\s,;]*$)");
    return startOf(line).contains(rule);
}

LineRole evidentRole(const Strip& line)
{
    static const QRegularExpression keyword = pattern(
        R"(^[\s\[<#=*/-]*(?:(?:end|begin|start|next|stop|eof)(?:[_ ]?[a-z]{3,})?[\s\]>#=*:;-]*$))");
    static const QRegularExpression section(R"(^\s*\[(\w[\w ]*)\]\s*$)");
    static const QRegularExpression setting(
        R"(^[\s#;-]*(?!(?i:row|line)[ _]?\d*\s*[:=])([\p{L}][\p{L}\d_ .]*?)\s*(?:[:=](?:\s.*|[^:=]*))$)");
    static const QRegularExpression comment(
        R"(^\s*(?://(?:\s|\p{L}{2}|$)|/\*|[#;] \S{1,3} ?= ?\p{L}{3}|sep=.$|.*= *`$|`;?$))");
    static const QRegularExpression marked(R"(^\s*(?:#+|;+|--|%|!|>|\*|rem )\s*(\p{L}+)\b)");
    if (line.isBlank() && !line.text().contains(u'\t'))
        return LineRole::Blank;
    const QString text = startOf(line);
    if (startsWithLiteralCell(text))
        return LineRole::Row;
    if (isLevelHeading(text) || text.contains(keyword))
        return LineRole::Words;
    if (text.contains(comment))
        return LineRole::Comment;
    for (const QRegularExpression* named : {&section, &setting}) {
        const QStringList words = wordsOfName(named->match(text).captured(1));
        if (std::ranges::any_of(words, isOneWord))
            return LineRole::Words;
    }
    const QRegularExpressionMatch mark = marked.match(text);
    const bool isHexColor = colorSpelt(text.section(u',', 0, 0)) && !text.startsWith(u"# ");
    return mark.hasMatch() && !isHexColor &&
                   (readsAsWords(text) || (isOneWord(mark.capturedView(1)) && text.contains(u' ')))
               ? LineRole::Comment
               : LineRole::Row;
}

std::vector<std::pair<int, Span>> numbersIn(const Strip& line)
{
    static const QRegularExpression number(R"((?<![\d.])\d{1,6}(?![\d.]\d))");
    std::vector<std::pair<int, Span>> numbers;
    for (const QRegularExpressionMatch& match : number.globalMatch(startOf(line)))
        numbers.emplace_back(match.captured().toInt(),
                             line.spanOf(match.capturedStart(), match.capturedEnd()));
    return numbers;
}

} // namespace ringbrick::tables
