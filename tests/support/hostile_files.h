#pragma once

#include <QString>

#include <functional>

namespace ringbrick::test {

/// An input that is past a limit, or that would take without end.
struct HostileFile {
    const char* name = nullptr;
    const char* refusal = nullptr; ///< Part of the message.
    std::function<QByteArray()> content;
    const char* command = "info";
};

/// The maps among them may name files that writeHostileCompanions() makes.
std::vector<HostileFile> hostileFiles();
void writeHostileCompanions(const QString& folder);

} // namespace ringbrick::test
