#pragma once

#include <QLayout>
#include <QScrollArea>
#include <QScrollBar>

// For a dock or a dialog whose page scrolls up and down only.

namespace ringbrick {

inline void setScrollingPage(QScrollArea& area, QWidget* page)
{
    area.setWidget(page);
    area.setWidgetResizable(true);
    area.setFrameShape(QFrame::NoFrame);
    area.setFocusPolicy(Qt::NoFocus);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

/// The least width at which `part` of its page is not cut off.
inline int widthToShow(const QScrollArea& area, const QWidget& part)
{
    const QMargins margins = area.widget()->layout()->contentsMargins();
    return part.minimumSizeHint().width() + margins.left() + margins.right() +
           area.verticalScrollBar()->sizeHint().width();
}

} // namespace ringbrick
