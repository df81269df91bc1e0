#pragma once

#include "engine/formats/conversion.h"

#include <QString>

class QWidget;

namespace ringbrick {

/// Runs `work` on another thread and waits. If it takes a while, a dialog shows how far it is and
/// lets the user cancel. Throws what `work` throws, and Cancelled.
void runWithProgress(QWidget& window, const QString& text,
                     const std::function<void(Conversion&)>& work);

/// Tells what a conversion could not carry over, all in one message, and returns the answer.
int showSummary(QWidget& window, const QString& headline, const Warnings& lines,
                bool asQuestion = false);

} // namespace ringbrick
