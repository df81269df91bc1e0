#pragma once

#include "engine/scene/tally.h"

#include <QWidget>

class QLabel;

namespace ringbrick {

/// Tells, at the top of the game, what has just happened. It lets the mouse through.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent);

    void showNotices(const std::vector<Tally::Notice>& notices);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<QLabel*> m_labels; ///< By the type of notice.
};

} // namespace ringbrick
