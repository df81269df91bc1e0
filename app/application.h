#pragma once

#include "app/command.h"

#include <QCoreApplication>

#include <memory>

namespace ringbrick {

/// Starts as much of Qt as a command needs. Where that takes a display and none can be opened, the
/// program says so and ends with `Refused`.
std::unique_ptr<QCoreApplication> startApplication(Needs needs, char* programName);

} // namespace ringbrick
