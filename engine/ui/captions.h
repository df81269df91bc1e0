#pragma once

#include "engine/level/items.h"
#include "engine/level/pack.h"

#include <QCoreApplication>

namespace ringbrick {

/// A user's text on one line, and no longer than a label could show.
inline QString shortLine(const std::string& text)
{
    constexpr std::size_t mostBytes = 1'000;
    return QString::fromStdString(text.substr(0, mostBytes)).simplified();
}

/// An item's name in the user's language; a designer's own as it is.
inline QString dropLabel(const std::string& name)
{
    const ItemInfo* item = findItem(name);
    return item ? QCoreApplication::translate("Item", item->label) : shortLine(name);
}

/// A menu's text without its access key, which some languages write as "(&F)".
inline QString withoutAccessKey(QString text)
{
    if (const qsizetype at = text.indexOf("(&"); at >= 0 && text.indexOf(u')', at) == at + 3)
        return text.remove(at, 4);
    const qsizetype at = text.indexOf(u'&');
    return at < 0 ? text : text.remove(at, 1);
}

/// The level's name for lists and menus, or its number when it has none.
inline QString levelTitle(const Pack& pack, int index)
{
    const QString name = shortLine(pack.levels[index].name);
    return name.isEmpty() ? QCoreApplication::translate("Level", "Level %1").arg(index + 1) : name;
}

/// As "2:05".
inline QString clockText(double seconds)
{
    const qint64 whole = qRound64(seconds);
    return QString("%1:%2").arg(whole / 60).arg(whole % 60, 2, 10, QChar(u'0'));
}

/// Qt reads "[*]" in a window's title as its modified mark, unless it is doubled.
inline QString plainWindowTitle(const QString& text)
{
    return text.simplified().replace("[*]", "[*][*]");
}

} // namespace ringbrick
