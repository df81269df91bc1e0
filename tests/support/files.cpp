#include "tests/support/files.h"

#include "engine/formats/file_io.h"

#include <sys/resource.h>

#include <csignal>
#include <utility>

namespace ringbrick::test {
namespace {

rlim_t exchangeFileSizeLimit(rlim_t bytes)
{
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlim_t before = std::exchange(limit.rlim_cur, bytes);
    setrlimit(RLIMIT_FSIZE, &limit);
    return before;
}

} // namespace

QString sourcePath(const QString& relative)
{
    return RINGBRICK_SOURCE_DIR "/" + relative;
}

std::string contentOf(const QString& path)
{
    return readFile(path).toStdString();
}

QString errorOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const FileError& error) {
        return error.what();
    }
    return {};
}

FullDisk::FullDisk(int bytes) : m_usualLimit(exchangeFileSizeLimit(bytes))
{
    std::signal(SIGXFSZ, SIG_IGN);
}

FullDisk::~FullDisk()
{
    exchangeFileSizeLimit(m_usualLimit);
}

} // namespace ringbrick::test
