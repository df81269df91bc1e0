#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace ringbrick {

class Recovery;

/// Offers the work that earlier editors left unsaved, newest first, until one is restored.
/// A damaged copy asks nothing, and is told of through `notify`. Returns whether there was any.
bool offerRecovery(QWidget& window, Recovery& recovery,
                   const std::function<void(const QString&)>& notify);

} // namespace ringbrick
