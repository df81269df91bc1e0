#include "engine/formats/tiled/words.h"

#include "engine/picture/qt_geometry.h"
#include "engine/text/text.h"

#include <QRegularExpression>

namespace ringbrick::tiled {
namespace {

/// Whether a word starts with one of the choices.
class Words {
public:
    explicit Words(const char* choices)
        : m_pattern(QString(R"((?:(?<!\p{L})|(?<=\p{Ll})(?=\p{Lu}))(?i:%1))").arg(choices))
    {
    }
    bool occurIn(const std::string& text) const
    {
        return !text.empty() && toQt(text).contains(m_pattern);
    }

private:
    QRegularExpression m_pattern;
};

} // namespace

Part partNamed(const std::string& name)
{
    static const Words bricks(
        "brick|block(?!er)|ladrillo|bloque|brique|tijolo|bloco|ziegel|кирпич|блок|ブロック|レンガ");
    static const Words breakable("breakable|destructible|destroyable");
    static const Words others(
        "paddle|bat\\b|racket|player|(?<!multi|extra|fire)ball|spawn|start|kill|dead|death|trigger|"
        "enem|camera|background|wallpaper|bg\\b|back\\b|scenery|deco(?!y)|floor|hud|ui\\b|empty|"
        "blank");
    static const Words walls("wall|border|bound|colli[sd]|col\\b|blocker|frame|ceiling|solid|"
                             "obstacle|barrier|pared|mur[os]*\\b|стен|壁");
    if (bricks.occurIn(name) || (breakable.occurIn(name) && !namesUnbreakable(name)))
        return Part::Brick;
    if (others.occurIn(name))
        return Part::Other;
    return walls.occurIn(name) ? Part::Wall : Part::Unknown;
}

bool namesMetal(const std::string& name)
{
    static const Words words("steel|metal");
    return words.occurIn(name);
}

bool namesUnbreakable(const std::string& name)
{
    static const Words words("(?:un|in|non|not)[ _-]?(?:breakable|destruct[ai]ble|destroyable)");
    return words.occurIn(name);
}

bool namesSolid(const std::string& name)
{
    static const Words words("solid");
    return words.occurIn(name);
}

bool namesShadow(const std::string& name)
{
    static const Words words("shadow");
    return words.occurIn(name);
}

bool isGenericName(const std::string& name)
{
    static const QRegularExpression generic(R"(^(?:brick|block)s?(?:[ _-]?\d{2,})?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return toQt(name).contains(generic);
}

std::string plainKey(const std::string& key)
{
    static const Words elsewhere("drop|power|bonus|item|loot|ball|paddle|particle|effect|light");
    const std::size_t member = key.rfind('.') + 1;
    if (elsewhere.occurIn(key.substr(0, member)))
        return {};
    std::string plain = looseForm(std::string_view(key).substr(member));
    std::erase_if(plain,
                  [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
    for (const std::string_view prefix : {"brick", "block", "max", "is"}) {
        if (plain.starts_with(prefix))
            plain.erase(0, prefix.size());
    }
    return plain;
}

} // namespace ringbrick::tiled
