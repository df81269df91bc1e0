#include "tests/support/program.h"

#include <QProcess>

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <csignal>

namespace ringbrick::test {
namespace {

void cap(decltype(RLIMIT_AS) resource, std::optional<std::uint64_t> bytes)
{
    if (bytes) {
        const rlimit limit{*bytes, *bytes};
        setrlimit(resource, &limit);
    }
}

} // namespace

ProgramResult Program::run(const QString& arguments) const
{
    const QStringList words = QStringList{RINGBRICK_PROGRAM} + QProcess::splitCommand(arguments);
    return runCommand(measuresMemory ? QStringList{"time", "--quiet", "--format=\n%M"} + words
                                     : words);
}

ProgramResult Program::runScript(const QString& script) const
{
    return runCommand({"bash", "-ec", script, RINGBRICK_PROGRAM});
}

ProgramResult Program::runCommand(const QStringList& words) const
{
    constexpr int hangMilliseconds = 60'000;
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE"})
        variables.remove(name);
    variables.insert("XDG_RUNTIME_DIR", folder);
    for (const auto& [name, value] : environment.asKeyValueRange())
        variables.insert(name, value);
    QProcess process;
    process.setProcessEnvironment(variables);
    process.setWorkingDirectory(folder);
    process.setChildProcessModifier([this] {
        cap(RLIMIT_AS, RINGBRICK_SANITIZED ? std::nullopt : memoryCap);
        cap(RLIMIT_FSIZE, fatalFileSize);
        cap(RLIMIT_CORE, 0);
        std::signal(SIGXFSZ, SIG_DFL);
        for (const int power : {CAP_DAC_OVERRIDE, CAP_FOWNER}) {
            if (isUnprivileged)
                prctl(PR_CAPBSET_DROP, power);
        }
    });
    process.start(words.first(), words.mid(1));
    const bool ended =
        process.waitForFinished(hangMilliseconds) && process.exitStatus() == QProcess::NormalExit;
    ProgramResult result{ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                         process.readAllStandardError()};
    if (measuresMemory)
        result.peakMegabytes = result.err.trimmed().section(u'\n', -1).toDouble() * 1'024 / 1e6;
    return result;
}

} // namespace ringbrick::test
