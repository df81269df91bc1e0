#include "engine/formats/tables/literals/literal_table.h"

#include "engine/formats/tables/literals/finds.h"
#include "engine/formats/text_input.h"
#include "engine/formats/xml.h"
#include "engine/json/json_tree.h"
#include "engine/level/limits.h"
#include "engine/text/text.h"

#include <algorithm>
#include <cmath>

namespace ringbrick::tables {
namespace {

/// A new form of literal is one more of these. The first that takes a value has all within it.
constexpr std::array finders = {findList, findRows, findRun, findText};

constexpr std::size_t mostFinds = 4 * std::size_t{limits::levels};
constexpr std::size_t mostSizes = 32;

enum class Syntax { Lines, MayBeCode, Code, Json, Page, Xml };

Syntax syntaxOf(std::string_view text)
{
    constexpr std::size_t bytesLookedAt = 1 << 20;
    static const QRegularExpression json(R"(\A(?:\{\s*(?:"|\}\s*\z)|\[\s*\{\s*"))");
    static const QRegularExpression code(
        R"(^[ \t]*(?:#include|#pragma|import |package |using |export |return\b|def |function\b|class |local |(?:const|let|var|val|static|public|private|func|extends) )|\w[ \t]*=[ \t]*(?:[\[{(`]|"""|'''|new |[\w.]+\()|\bnew \w+\(|\w\(.*\);[ \t]*$)",
        QRegularExpression::MultilineOption);
    static const QRegularExpression literal(
        R"([\[{]\s{0,200}+(?:[\[{"'/]|[-\w.]{1,40}+\s{0,9}+[,:=])|=[ \t]*["'](?:.*\\n))");
    const std::string_view start = trimmed(text);
    if (start.starts_with('<') && text.find("<script") != std::string_view::npos)
        return Syntax::Page;
    const std::string root = start.starts_with("<?php") ? "" : xmlRootName(text);
    // A grid may have "<" for a symbol, or tags around its title.
    const bool hasTags = text.find("/>") != std::string_view::npos ||
                         (text.find("</") != std::string_view::npos &&
                          (start.ends_with('>') || std::ranges::count(text, '<') > 2));
    if (start.starts_with("<?xml") || (!root.empty() && hasTags))
        return Syntax::Xml;
    const QString head =
        QString::fromUtf8(QByteArrayView(afterComments(text).substr(0, bytesLookedAt)));
    if (startsWithLiteralCell(head) && !head.contains(u"',\n"))
        return Syntax::Lines;
    if (head.contains(json))
        return Syntax::Json;
    if (head.contains(code))
        return Syntax::Code;
    return head.contains(literal) ? Syntax::MayBeCode : Syntax::Lines;
}

/// Gathers the numbers that may be a level's size or a brick's.
void noteSizes(const Value& list, Search& search, Vec2& brick)
{
    static const QRegularExpression width = pattern(
        R"((?:^|_|\p{Ll})(?:col(?:umn)?s?(?:_?count)?|per_?row)$|^(?:(?:level|map|grid|board|field)_?)?(?:width|w|dim_?x|size_?x)$)");
    static const QRegularExpression height = pattern(
        R"((?<!per|per_)rows?(?:_?count)?$|^(?:(?:level|map|grid|board|field)_?)?(?:height|h|dim_?y|size_?y)$)");
    static const QRegularExpression ofBrick =
        pattern("^(?:brick|block|tile|cell)_?(w|h)(?:idth|eight)?$");
    // The records of a list have sizes too, but of their own.
    for (const Value& item : list.items) {
        if (!item.isScalar() &&
            (!item.key.isEmpty() || !std::ranges::all_of(item.items, &Value::isScalar)) &&
            !(search.literals.isXml && item.inside.isEmpty()))
            noteSizes(item, search, brick);
        if (item.key.isEmpty() || !item.isScalar() || item.span.size() > 8)
            continue;
        const double number = parseNumber(search.literals.textOf(item)).value_or(0);
        const QString key = search.literals.keyOf(item);
        if (const QRegularExpressionMatch match = ofBrick.match(key);
            match.hasMatch() && number > 0)
            (match.captured(1).toLower() == u'w' ? brick.x : brick.y) = number;
        if (number < 2 || number > 1'000 || number != std::floor(number))
            continue;
        for (const Value& other :
             list.items.size() < 20 && !list.hasStatements && key.contains(width)
                 ? list.items
                 : std::span<const Value>()) {
            if (other.isList() || other.span.size() > 8)
                search.ownWidths.emplace(&other, static_cast<int>(number));
        }
        for (const auto& [name, sizes] :
             {std::pair{&width, &search.widths}, {&height, &search.heights}}) {
            if (sizes->size() < mostSizes && std::ranges::count(*sizes, number) == 0 &&
                key.contains(*name))
                sizes->push_back(static_cast<int>(number));
        }
    }
}

void noteEnumerators(const Value& list, Table& table)
{
    const std::string_view prefix =
        Span(list.entry.from, std::max(list.entry.from, list.span.from)).in(table.text);
    const bool isEnum = prefix.substr(0, 100).find("enum") != std::string_view::npos;
    for (const Value& item : list.items) {
        if (isEnum && item.type == Value::Type::Word && item.key.isEmpty())
            table.declaredNames.emplace(item.span.in(table.text));
        else if (isEnum)
            table.declaredNames.emplace(
                (item.key.isEmpty() ? item.callee : item.key).in(table.text));
        else if (item.bracket == '{' && list.hasStatements)
            noteEnumerators(item, table);
    }
}

void searchWithin(Path& path, Search& search, std::vector<Find>& finds, Conversion& conversion)
{
    const Value& value = *path.back();
    conversion.step(value.span.from, search.table.text.size());
    const std::size_t findsBefore = finds.size();
    for (const auto finder : finders) {
        if (std::optional<Find> find = finder(path, search)) {
            if (finds.size() >= mostFinds)
                search.table.fail(
                    value.span.from,
                    Message::tr("there are more arrays than the limit of %1").arg(mostFinds));
            finds.push_back(std::move(*find));
            // Code that adds bricks one by one may have other levels too.
            if (!value.hasStatements || finds.back().sheet.lists.empty())
                return;
        }
    }
    const bool addsBricks = finds.size() > findsBefore;
    for (const Value& item :
         value.type == Value::Type::Text ? std::span<const Value>() : value.items) {
        if (item.type == Value::Type::Number || item.type == Value::Type::Word ||
            (addsBricks && item.type == Value::Type::Computed))
            continue;
        path.push_back(&item);
        searchWithin(path, search, finds, conversion);
        path.pop_back();
    }
}

} // namespace

bool readLiterals(Table& table, const ImportOptions& options, Conversion& conversion)
{
    const Syntax syntax = syntaxOf(table.text);
    if (syntax == Syntax::Lines)
        return false;
    Literals literals{.text = table.text,
                      .isXml = syntax == Syntax::Xml,
                      .isJson = syntax == Syntax::Json,
                      .isInPage = syntax == Syntax::Page};
    if (literals.isXml)
        parseMarkup(literals);
    else
        parseCode(table, literals);
    literals.findConstants();
    table.isJson = literals.isJson;
    for (const auto& [name, value] : literals.constants)
        table.declaredNames.emplace(name);
    noteEnumerators(literals.root, table);
    Search search{literals, table, options.table};
    Vec2 brick;
    noteSizes(literals.root, search, brick);
    if (brick.x > 0 && brick.y > 0)
        table.brickSize = brick;
    std::vector<Find> finds;
    Path path = {&literals.root};
    searchWithin(path, search, finds, conversion);
    chooseLevels(finds, options, search, conversion);
    if (finds.empty() && syntax == Syntax::MayBeCode)
        return false;
    if (finds.empty() && syntax == Syntax::Json)
        JsonTree{table.text}; // A fault in its syntax is the likelier cause.
    if (finds.empty())
        throw FileError(
            lineAndColumn({}, 0),
            syntax == Syntax::Json
                ? Message::tr(
                      "this is not a level file: it has no rows of cells, no list of bricks with "
                      "positions, and not the \"format\": \"ringbrick\" of a pack")
                : Message::tr(
                      "this is not a level file: it has no rows of cells and no list of bricks "
                      "with positions that are written out, and Ringbrick runs no code"));
    placeLevels(std::move(finds), search, conversion);
    return true;
}

} // namespace ringbrick::tables
