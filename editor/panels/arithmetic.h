#pragma once

#include <QLocale>
#include <QStringList>

#include <optional>

namespace ringbrick {

/// The value of a number or a sum as people type it: with + - * / and brackets, and one of `units`
/// after any part. Nothing unless all of the text is understood and the value is finite.
std::optional<double> valueOfSum(const QString& typed, const QStringList& units,
                                 const QLocale& locale);

} // namespace ringbrick
