#include "engine/formats/tables/literals/level_facts.h"

#include "engine/formats/tables/wording.h"
#include "engine/text/text.h"

#include <algorithm>
#include <utility>

namespace ringbrick::tables {
namespace {

constexpr std::size_t mostSiblings = 64;

void takeSibling(const Value& item, const Literals& literals, Sheet& sheet)
{
    static const QRegularExpression name = pattern("^(?:level_?)?(?:name|title|label)$");
    static const QRegularExpression ordinal =
        pattern("^(?:level|stage|round)?_?(?:id|num|number|no|index|)$");
    static const QRegularExpression height = pattern("^(?:num_?)?(?:rows|row_?count|height|h)$");
    static const QRegularExpression total =
        pattern("(?:count|total|num).*(?:brick|block)|(?:brick|block).*(?:count|total)|^(?:"
                "bricks|blocks|count|total)$");
    const QString key = literals.keyOf(item);
    const std::string text = item.isScalar() ? literals.textOf(item) : "";
    const std::optional<double> number = parseNumber(text);
    const bool isString = item.type == Value::Type::Text && item.items.empty() &&
                          text.find('\n') == std::string::npos;
    const bool hasRoom = !item.entry.in(literals.text).ends_with("/>");
    if (isString && hasRoom && !sheet.namePlace &&
        (key.contains(name) || (key.isEmpty() && readsAsWords(QString::fromStdString(text))))) {
        sheet.name = text;
        sheet.namePlace = {item.inside, item.quoting};
    } else if (isString && key.compare(u"author", Qt::CaseInsensitive) == 0) {
        sheet.author = text;
    } else if (number && key.contains(ordinal) && !key.isEmpty()) {
        sheet.ordinals.push_back(digitsOf(item));
    } else if (number == static_cast<double>(sheet.rows.size()) && key.contains(height)) {
        sheet.heights.push_back(digitsOf(item));
    } else if (number && key.contains(total)) {
        sheet.totals.push_back(digitsOf(item));
    }
}

std::string nameInCommentAbove(const Value& unit, const Literals& literals)
{
    static const QRegularExpression signs(R"(^[\s/*#-]+|[\s/*-]+$)");
    const auto next = std::ranges::lower_bound(literals.comments, unit.entry.from, {}, &Span::from);
    if (next == literals.comments.begin() || unit.entry.from - next[-1].to > 100 ||
        !trimmed(Span(next[-1].to, unit.entry.from).in(literals.text)).empty())
        return {};
    const QString comment = sourceOf(next[-1], literals).remove(signs);
    return labelLength(comment) > 0 && comment.size() <= 60 && !comment.contains(u'\n')
               ? comment.toStdString()
               : "";
}

} // namespace

QString sourceOf(Span span, const Literals& literals)
{
    return QString::fromUtf8(QByteArrayView(span.in(literals.text).substr(0, 400)));
}

QString prefixOf(const Value& value, const Literals& literals)
{
    return sourceOf({value.entry.from, value.span.from}, literals);
}

Span digitsOf(const Value& value)
{
    return value.type == Value::Type::Text ? value.inside : value.span;
}

void describeLevel(const Path& path, std::size_t depth, bool isAlone, const Literals& literals,
                   Sheet& sheet)
{
    static const QRegularExpression number(R"((\d{1,6})\D{0,12}$)");
    static const QRegularExpression general = pattern(
        R"(^(?:the|my|new|this|current|default)?_?(?:level|stage|map|layout|grid|brick|block|row|pattern|data|tile|board|field|entitie|object|export|cell|line|matrix)s?(?:_?(?:data|map|layout|array|grid|list|pattern))?$|^\d*$)");
    const Value& unit = *path[depth - 1];
    // With one level, what stands beside it in the file is about it too.
    for (std::size_t step = path.size(); step-- > (isAlone ? 0 : depth - 1);) {
        if (path[step]->hasStatements || (step + 1 == path.size() && !literals.isXml))
            continue;
        for (const Value& item :
             std::span(path[step]->items).first(std::min(path[step]->items.size(), mostSiblings))) {
            if (step + 1 == path.size() || &item != path[step + 1])
                takeSibling(item, literals, sheet);
        }
    }
    const auto isWithinUnit = [&](Span span) { return unit.entry.contains(span); };
    for (std::vector<Span>* spans : {&sheet.ordinals, &sheet.heights, &sheet.totals})
        std::erase_if(*spans, [&](Span span) { return !isAlone && !isWithinUnit(span); });
    sheet.key = literals.isXml ? Span() : unit.key;
    // Of `levels["hard"]`, only what is in the brackets is its own.
    if (const std::string_view whole = sheet.key.in(literals.text);
        whole.ends_with("\"]") || whole.ends_with("']"))
        sheet.key = {sheet.key.from + whole.find_first_of("\"'"), sheet.key.to - std::size_t{1}};
    const QString key = literals.keyOf({.key = literals.isXml ? unit.key : sheet.key});
    if (const QRegularExpressionMatch match = number.match(sourceOf(sheet.key, literals));
        match.hasMatch() && std::cmp_equal(sheet.key.size(), sourceOf(sheet.key, literals).size()))
        sheet.ordinals.emplace_back(sheet.key.from + match.capturedStart(1),
                                    sheet.key.from + match.capturedEnd(1));
    if (sheet.name.empty())
        sheet.name = nameInCommentAbove(unit, literals);
    if (sheet.name.empty() && !literals.isXml && !key.contains(general) && !key.endsWith(u']'))
        sheet.name = key.toStdString();
}

} // namespace ringbrick::tables
