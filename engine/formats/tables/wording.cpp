#include "engine/formats/tables/wording.h"

#include <QSet>

#include <algorithm>

namespace ringbrick::tables {
namespace {

/// More of a line tells no more, and would only cost time.
constexpr qsizetype tellingLength = 200;

QSet<QString> withPlurals(const char* words)
{
    QSet<QString> all;
    for (const QString& word : QString(words).split(u' '))
        all << word << word + u's' << word + "es";
    return all;
}

} // namespace

QRegularExpression pattern(const char* text)
{
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
}

bool readsAsWords(const QString& line)
{
    static const QRegularExpression words(
        R"(\b\p{Lu}(\p{Ll})(?!\1)\p{Ll}{2,}|\p{Ll}{2},? (\p{Ll})(?!\2)\p{Ll})");
    return isLevelHeading(line) || line.left(tellingLength).contains(words);
}

bool isOneWord(QStringView text)
{
    static const QRegularExpression word =
        pattern(R"(^(?!.*(.)\1\1)(?=.*[aeiouy])[a-z]+(?:[_-][a-z]+)*\d*$)");
    if (text.size() < 3 || text.size() > 30 || !text.toString().contains(word))
        return false;
    return QSet<QChar>(text.begin(), text.end()).size() * 10 >= text.size() * 6;
}

bool isLevelHeading(const QString& line)
{
    static const QRegularExpression heading = pattern(
        R"(^[\s\[<(#=*/;~!@%:"'-]*(?:(?:level|lvl|stage|round|map|world|wave|niveau|nivel|livello|fase))"
        R"((?:[\W_]{0,4}\d|\s+\p{L}|[\s\]>:=*#-]*$)|(?:レベル|ステージ)\s*\d))");
    return line.left(tellingLength).contains(heading);
}

bool startsWithLiteralCell(const QString& text)
{
    static const QRegularExpression start(R"(\A(?:0[,\n])*+"?'\S)");
    return text.contains(start);
}

qsizetype labelLength(const QString& name)
{
    static const QRegularExpression label(R"(^\p{L}+[\s_#:=-]{0,3}\d+[\s:,.–—-]*)");
    return isLevelHeading(name) ? label.match(name).capturedLength() : 0;
}

QStringList wordsOfName(const QString& name)
{
    static const QRegularExpression word(R"(\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll}))");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(name.left(tellingLength)))
        words.append(match.captured().toLower());
    return words;
}

Hint hintOfName(const QString& name)
{
    static const QSet<QString> levels = withPlurals(
        "level lvl lv stage round map layout grid brick block pattern board wall tile field "
        "formation tilemap niveau niveaux nivel livello fase mapa brique ladrillo bloque");
    static const QSet<QString> others = withPlurals(
        "color colour palette rgb rgba gradient hp hit health strength point score value speed "
        "name "
        "title text message label description key powerup up bonus item drop capsule pickup vertex "
        "vertice vert indice uv coord normal font glyph digit char character letter sprite icon "
        "bitmap image texture logo cursor dir direction delta offset neighbor neighbour note "
        "melody "
        "sound music tune song paddle ball player particle stars enemy enemie path waypoint button "
        "menu frame size dimension background bg shader css style html template");
    static const QSet<QString> fillers =
        withPlurals("data array list table def definition config info set matrix all");
    QStringList words = wordsOfName(name);
    words.removeIf([](const QString& word) { return fillers.contains(word); });
    if (!words.isEmpty() && others.contains(words.last()))
        return Hint::Something;
    const auto isAmong = [&](const QSet<QString>& known) {
        return std::ranges::any_of(words,
                                   [&](const QString& word) { return known.contains(word); });
    };
    // "bonusLevel" is a level, but "colorMap" is not.
    static const QSet<QString> tables = withPlurals("map grid pattern layout");
    if (isAmong(others) && (!isAmong(levels) || tables.contains(words.last())))
        return Hint::Something;
    return isAmong(levels) ? Hint::Level : Hint::None;
}

Emptiness emptinessOf(const QString& symbol)
{
    static const QRegularExpression sure = pattern(
        R"(^(?:[.·・□⬜⬛]+|\[ +\]|\( +\)|false|null|nullptr|nil|undefined|nan|air|gap|hole|vide|vacio|leer)"
        R"(|(?:\w+_|brick|block|tile|cell)?(?:none|empty|blank|void|nothing|space))"
        R"((?:_?(?:brick|block|tile|cell|space))?|no[_ -]?(?:brick|block|tile))$)");
    if (symbol.isEmpty())
        return Emptiness::Blank;
    if (symbol == u'0')
        return Emptiness::Zero;
    if (symbol == u"-1")
        return Emptiness::MinusOne;
    if (symbol.count(u'-') + symbol.count(u'_') == symbol.size())
        return Emptiness::Dash;
    return symbol.size() < 40 && symbol.contains(sure) ? Emptiness::Sure : Emptiness::None;
}

} // namespace ringbrick::tables
