#pragma once

#include <QString>

#include <functional>

namespace ringbrick::test {

/// `relative` from the project's root.
QString sourcePath(const QString& relative);
std::string contentOf(const QString& path);

/// The message of the FileError that `action` throws; empty if it throws none.
QString errorOf(const std::function<void()>& action);

/// While one lives, no file of this process can grow past `bytes`, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(int bytes = 0);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    std::uint64_t m_usualLimit;
};

} // namespace ringbrick::test
