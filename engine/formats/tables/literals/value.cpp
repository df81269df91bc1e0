#include "engine/formats/tables/literals/value.h"

#include "engine/text/text.h"

namespace ringbrick::tables {
namespace {

constexpr std::size_t longestKey = 200;

/// Without the suffixes and the other bases that programs have.
std::string decimal(std::string_view spelling)
{
    QByteArray digits =
        QByteArrayView(spelling).toByteArray().toLower().replace(' ', "").replace('_', "");
    const bool isHex = digits.startsWith("0x");
    // Six or eight of those are a colour.
    if (isHex && (digits.size() == 8 || digits.size() == 10))
        return digits.toStdString();
    while (!digits.isEmpty() &&
           std::string_view(isHex ? "ul" : "fdulm").find(digits.back()) != std::string_view::npos)
        digits.chop(1);
    bool isWhole = false;
    const qlonglong whole = digits.mid(2).toLongLong(&isWhole, isHex ? 16 : 2);
    if (isWhole && (isHex || digits.startsWith("0b")))
        return std::to_string(whole);
    const std::optional<double> number = parseNumber(digits.toStdString());
    return number ? numberText(*number + 0.0) : std::string(spelling);
}

std::string_view lastName(std::string_view qualified)
{
    if (qualified.ends_with(']'))
        return qualified;
    return qualified.substr(qualified.find_last_of(".:") + 1); // npos + 1 is 0
}

void addConstants(const Value& list, Literals& literals, int depth)
{
    for (const Value& item : list.items) {
        if (!item.key.isEmpty()) {
            const auto [place, isNew] =
                literals.constants.emplace(lastName(item.key.in(literals.text)), &item);
            if (!isNew && place->second &&
                place->second->span.in(literals.text) != item.span.in(literals.text))
                place->second = nullptr;
        }
        // The keys of a list's records are no constants, but those of `Cell = {RED: 1}` are.
        if (item.bracket == '{' && (item.hasStatements || (depth < 2 && list.hasStatements)))
            addConstants(item, literals, item.hasStatements ? 0 : depth + 1);
    }
}

} // namespace

QString Literals::keyOf(const Value& value) const
{
    std::string_view key = value.key.in(text).substr(0, longestKey);
    if (key.size() > 1 && (key[0] == '"' || key[0] == '\''))
        return QString::fromStdString(unquoted(key.substr(1, key.size() - 2), Quoting::Escaped));
    return QString::fromUtf8(QByteArrayView(isXml ? key : lastName(key)));
}

std::string Literals::textOf(const Value& value) const
{
    const std::string_view source = value.span.in(text);
    switch (value.type) {
    case Value::Type::Number:
        return decimal(source);
    case Value::Type::Word:
        return std::string(lastName(source));
    case Value::Type::Text: {
        std::string joined =
            value.items.empty() ? unquoted(value.inside.in(text), value.quoting) : "";
        for (const Value& piece : value.items)
            joined += textOf(piece);
        return joined;
    }
    default:
        const Span call(value.callee.isEmpty() ? value.span.from : value.callee.from,
                        value.span.to);
        return QByteArrayView(call.in(text).substr(0, longestKey))
            .toByteArray()
            .simplified()
            .toStdString();
    }
}

const Value& Literals::resolved(const Value& value) const
{
    constexpr int mostSteps = 4;
    const Value* found = &value;
    for (int step = 0; step < mostSteps && found->type == Value::Type::Word; ++step) {
        const auto known = constants.find(lastName(found->span.in(text)));
        if (known == constants.end() || !known->second ||
            known->second->type == Value::Type::Computed)
            break;
        found = known->second;
    }
    return *found;
}

void Literals::findConstants()
{
    if (!isXml && !isJson)
        addConstants(root, *this, 0);
}

} // namespace ringbrick::tables
