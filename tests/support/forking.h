#pragma once

#include <QProcess>

namespace ringbrick::test {

/// Qt's usual way to start a process stops the thread sanitizer. With a modifier it uses fork().
inline void startByFork(QProcess& process)
{
    process.setChildProcessModifier([] {});
}

} // namespace ringbrick::test
