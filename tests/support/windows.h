#pragma once

#include <QTemporaryDir>

class QWidget;

namespace ringbrick::test {

/// While one lives, settings, records and recovery files start empty in a folder of their own.
class FreshHome : public QTemporaryDir {
public:
    FreshHome();
};

void showAndFocus(QWidget& window);

} // namespace ringbrick::test
