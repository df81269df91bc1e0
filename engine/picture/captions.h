#pragma once

#include "engine/level/pack.h"

#include <QCoreApplication>

namespace ringbrick {

/// The level's name for lists and menus, or its number when it has none.
inline QString levelTitle(const Pack& pack, int index)
{
    const QString name = QString::fromStdString(pack.levels[index].name).simplified();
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
