#pragma once

#include "engine/level/own_items.h"
#include <map>
#include <optional>
#include <string>

class QWidget;

namespace ringbrick {

using DropWeights = std::map<std::string, double>;

/// Lets the user weigh a level's random drops. Nothing is returned when the user cancels.
std::optional<DropWeights> askForDropWeights(QWidget* parent, const DropWeights& weights,
                                             const OwnItems& own);

} // namespace ringbrick
