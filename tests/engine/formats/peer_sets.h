#pragma once

#include <QByteArray>

namespace ringbrick::test {

/// With those bricks and bonuses in its second row.
inline QByteArray lbreakoutLevel(const QByteArray& title, const QByteArray& bricks,
                                 const QByteArray& bonuses)
{
    const QByteArray blank = "..............\n";
    return "Level:\nRingbrick\n" + title + "\nBricks:\n" + blank + bricks + '\n' +
           blank.repeated(16) + "Bonus:\n" + blank + bonuses + '\n' + blank.repeated(16);
}

} // namespace ringbrick::test
