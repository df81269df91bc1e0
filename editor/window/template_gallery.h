#pragma once

class QWidget;

namespace ringbrick {

struct LevelTemplate;

/// Shows a picture of each template in a dialog. Null if none is chosen.
const LevelTemplate* askForTemplate(QWidget& window);

} // namespace ringbrick
