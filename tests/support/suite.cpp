#include "tests/support/suite.h"

#include <QFileInfo>

#include <iostream>
#include <utility>

namespace ringbrick::test {
namespace {

const Suite* lastSuite = nullptr;

} // namespace

Suite::Suite(const char* file, Main main) noexcept
    : m_file(file), m_main(main), m_next(std::exchange(lastSuite, this))
{
}

int Suite::run(int argc, char** argv)
{
    QStringList names;
    for (const Suite* suite = lastSuite; suite; suite = suite->m_next) {
        names.append(QFileInfo(suite->m_file).fileName().remove("_test.cpp"));
        if (argc > 1 && names.last() == argv[1]) {
            argv[1] = argv[0];
            return suite->m_main(argc - 1, argv + 1);
        }
    }
    names.sort();
    std::cerr << "Usage: " << argv[0]
              << " SUITE [QTEST_OPTION...]\nSuites: " << names.join(u' ').toStdString() << '\n';
    return 2;
}

} // namespace ringbrick::test

int main(int argc, char** argv)
{
    return ringbrick::test::Suite::run(argc, argv);
}
