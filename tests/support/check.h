#pragma once

#include "engine/geometry/vec2.h"

#include <QTest>

/// Fails the test unless two numbers or points are within `tolerance` of each other.
#define CHECK_NEAR(actual, expected, tolerance)                                                    \
    do {                                                                                           \
        const QString nearFault = ringbrick::test::distanceFault(actual, expected, tolerance);     \
        QVERIFY2(nearFault.isEmpty(), qPrintable(#actual + nearFault));                            \
    } while (false)

/// Fails the test unless `text` contains `part`.
#define CHECK_CONTAINS(text, part)                                                                 \
    do {                                                                                           \
        const QString& wholeText = (text);                                                         \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText));                                 \
    } while (false)

namespace ringbrick::test {

inline QString distanceFault(double actual, double expected, double tolerance)
{
    if (std::abs(actual - expected) <= tolerance)
        return {};
    return QString(" is %1, not %2").arg(actual, 0, 'g', 17).arg(expected, 0, 'g', 17);
}

inline QString distanceFault(Vec2 actual, Vec2 expected, double tolerance)
{
    if (length(actual - expected) <= tolerance)
        return {};
    return QString(" is (%1, %2), not (%3, %4)")
        .arg(actual.x, 0, 'g', 12)
        .arg(actual.y, 0, 'g', 12)
        .arg(expected.x, 0, 'g', 12)
        .arg(expected.y, 0, 'g', 12);
}

} // namespace ringbrick::test
