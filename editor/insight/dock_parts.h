#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

// Small widgets for a narrow dock.

namespace ringbrick {

inline QPushButton* addButton(QBoxLayout& row, const char* name, const QString& text,
                              const QString& help)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(help);
    button->setFocusPolicy(Qt::TabFocus);
    button->setMinimumWidth(button->fontMetrics().horizontalAdvance(text) + 14);
    row.addWidget(button);
    return button;
}

inline QLabel* makeNote(const QString& text)
{
    auto* note = new QLabel(text);
    note->setTextFormat(Qt::PlainText);
    note->setWordWrap(true);
    return note;
}

inline QBoxLayout* tight(QBoxLayout* layout)
{
    layout->setContentsMargins({});
    layout->setSpacing(4);
    return layout;
}

} // namespace ringbrick
