#include "engine/formats/tables/back/rewrite.h"

#include "engine/formats/importing.h"
#include "engine/formats/tables/wording.h"
#include "engine/formats/xml.h"
#include "engine/text/text.h"

#include <algorithm>

namespace ringbrick::tables {

const std::string* Rewrite::knownKind(const std::string& kind) const
{
    const auto known = knownKinds.find(kind);
    return known == knownKinds.end() ? nullptr : &known->second;
}

int Rewrite::substituteFor(const std::string& kind, std::span<const int> symbols) const
{
    const Kind& wanted = *std::ranges::find(pack.kinds, kind, &Kind::name);
    const int nearest = std::ranges::min(symbols, {}, [&](int symbol) {
        const Kind& known = reading.uses[symbol].kind;
        return std::tuple(reading.uses[symbol].role == Role::Empty,
                          known.isWall() != wanted.isWall(),
                          colorDistance(known.color, wanted.color));
    });
    conversion.lose(Message::tr("the file has no symbol for the kind %1, so its bricks become %2; "
                                "name the kind as the game does")
                        .arg(inQuotes(kind), inQuotes(table.symbols[nearest].name.toStdString())));
    return nearest;
}

std::string escapedFor(const TextPlace& place, const std::string& text, const Table& table)
{
    static const QRegularExpression control(R"([\p{Cc}\p{Zl}\p{Zp}])");
    // What one language or another would run, or take for the end of a script.
    static const QRegularExpression active(R"(\$(?=[\w{(])|#(?=\{)|\?(?=\?/)|<(?=[/!]))");
    static const QRegularExpression unsure(R"([^\p{L}\p{N}\p{M} .,:;!?()_-])");
    QString safe = QString::fromStdString(text).replace(control, " ");
    const std::string_view before = table.text.substr(0, place.span.from);
    const QChar quote = QLatin1Char(before.empty() ? ' ' : before.back());
    if (place.quoting == Quoting::Xml)
        return xmlEscaped(safe.toStdString());
    static const QRegularExpression ofYaml(R"(:(?= |$)|(?<= )#|^[^\p{L}\p{N}])");
    if (place.quoting == Quoting::None && quote == u'"')
        return safe.remove(u'"').remove(u'\\').toStdString();
    if (place.quoting == Quoting::None)
        return (before.ends_with("name: ") || before.ends_with("title: ")
                    ? safe.replace(ofYaml, "_")
                    : safe)
            .toStdString();
    // A letter or a sign before the quote makes it a string of another sort.
    const QChar prefix = QLatin1Char(before.size() < 2 ? ' ' : before[before.size() - 2]);
    const bool isPlain = place.quoting == Quoting::Escaped && (quote == u'"' || quote == u'\'') &&
                         !prefix.isLetter() && !QStringView(u"$@\"'").contains(prefix);
    if (!isPlain)
        return safe.replace(unsure, "_").replace(active, "_").toStdString();
    if (!table.isJson)
        safe.replace(active, "_");
    return safe.replace(u'\\', "\\\\").replace(quote, QString(u'\\') + quote).toStdString();
}

Splice numberAt(Span span, int number, std::string_view text)
{
    const bool isPadded = span.size() > 1 && text[span.from] == '0';
    return {span, QString("%1")
                      .arg(number, isPadded ? static_cast<int>(span.size()) : 0, 10, QChar(u'0'))
                      .toStdString()};
}

} // namespace ringbrick::tables
