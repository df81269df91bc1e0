#pragma once

#include "editor/document/document.h"

#include <QApplication>

namespace ringbrick {

/// Whether an edit that comes by itself would now cancel a drag, or go behind a dialog or a menu.
inline bool isUserAtWork(const Document& document)
{
    return document.isDragging() || QApplication::activeModalWidget() ||
           QApplication::activePopupWidget();
}

/// Likewise, or cut a field off as it is typed in.
inline bool isUserAtWorkOrTyping(const Document& document)
{
    const bool isNobodyAmending = document.isAmending(nullptr);
    return isUserAtWork(document) || !isNobodyAmending;
}

} // namespace ringbrick
