#pragma once

#include <QTest>

namespace ringbrick::test {

/// A class of tests in a test program, which runs it by the name of its file: `game` for
/// game_test.cpp.
class Suite {
public:
    using Main = int (*)(int argc, char** argv);

    Suite(const char* file, Main main) noexcept;

    /// Runs the suite that the first argument names, and gives it the others.
    static int run(int argc, char** argv);

private:
    const char* m_file;
    Main m_main;
    const Suite* m_next;
};

struct NoApplication {
    NoApplication(int& /*argc*/, char** /*argv*/) {}
};

template <class Tests, class Application>
int runTests(int argc, char** argv)
{
    const Application application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    Tests tests;
    return QTest::qExec(&tests, argc, argv);
}

} // namespace ringbrick::test

/// In place of QTEST_MAIN. `Application` is QApplication, QCoreApplication or NoApplication.
#define RINGBRICK_SUITE(Tests, Application)                                                        \
    const ringbrick::test::Suite suiteOf##Tests(__FILE__,                                          \
                                                ringbrick::test::runTests<Tests, Application>);
