// A distribution's Qt is built without the thread sanitizer, which so cannot see a task being
// handed to a pool or a future being let go, and takes each for a race. The linker puts these round
// Qt 6.4's functions; each orders what Qt orders, by an atomic that the sanitizer does see.

#include <QFutureInterface>
#include <QThreadPool>

#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>

#define WRAPPED(result, name, symbol, parameters)                                                  \
    result real##name parameters __asm__("__real_" symbol);                                        \
    result wrapped##name parameters __asm__("__wrap_" symbol);                                     \
    result wrapped##name parameters

namespace {

std::atomic<int> tasksDone = 0;
std::atomic<int> futuresLetGo = 0;

class VisibleTask : public QRunnable {
public:
    explicit VisibleTask(QRunnable* task) : m_task(task) { ++m_handedOver; }
    ~VisibleTask() override
    {
        if (m_task->autoDelete())
            delete m_task;
        tasksDone.fetch_add(1, std::memory_order_release);
    }
    Q_DISABLE_COPY_MOVE(VisibleTask)

    void run() override
    {
        if (m_handedOver > 0)
            m_task->run();
    }

private:
    QRunnable* m_task;
    std::atomic<int> m_handedOver = 0;
};

} // namespace

// NOLINTBEGIN(misc-use-internal-linkage)
WRAPPED(void, Start, "_ZN11QThreadPool5startEP9QRunnablei",
        (QThreadPool * pool, QRunnable* task, int priority))
{
    realStart(pool, new VisibleTask(task), priority);
}

WRAPPED(void, StartFunction, "_ZN11QThreadPool5startESt8functionIFvvEEi",
        (QThreadPool * pool, std::function<void()> task, int priority))
{
    wrappedStart(pool, QRunnable::create(std::move(task)), priority);
}

WRAPPED(bool, WaitForDone, "_ZN11QThreadPool11waitForDoneEi",
        (QThreadPool * pool, int milliseconds))
{
    return realWaitForDone(pool, milliseconds) && tasksDone.load(std::memory_order_acquire) >= 0;
}

WRAPPED(bool, LetGo, "_ZNK20QFutureInterfaceBase6derefTEv", (const QFutureInterfaceBase* future))
{
    futuresLetGo.fetch_add(1, std::memory_order_release);
    return realLetGo(future) || futuresLetGo.load(std::memory_order_acquire) < 0;
}

/// QProcess calls clone() in a way that stops the sanitizer, so this does the same with fork().
int cloneByFork(int (*child)(void*), void* stack, int flags, void* argument,
                int* handle) __asm__("clone");
int cloneByFork(int (*child)(void*), void* /*stack*/, int /*flags*/, void* argument, int* handle)
{
    const pid_t process = fork();
    if (process == 0)
        _exit(child(argument));
    *handle = static_cast<int>(syscall(SYS_pidfd_open, process, 0));
    return process;
}
// NOLINTEND(misc-use-internal-linkage)
