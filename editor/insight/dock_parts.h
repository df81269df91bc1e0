#pragma once

#include "editor/panels/icons.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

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

/// A tooltip that wraps, and shows markup as it is written.
inline QString plainTip(const QString& text)
{
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

inline QToolButton* addIconButton(QBoxLayout& row, const char* name, const QString& icon,
                                  const QString& help)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(themedIcon(icon));
    button->setIconSize({16, 16});
    button->setAutoRaise(true);
    button->setToolTip(help);
    button->setAccessibleName(help);
    button->setFocusPolicy(Qt::TabFocus);
    row.addWidget(button, 0, Qt::AlignTop);
    return button;
}

/// It starts on.
inline QCheckBox* makeSwitch(const char* name, const QString& text, const QString& help)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setToolTip(plainTip(help));
    box->setFocusPolicy(Qt::TabFocus);
    box->setChecked(true);
    return box;
}

inline void embolden(QWidget& widget)
{
    QFont font = widget.font();
    font.setBold(true);
    widget.setFont(font);
}

inline void makeSmall(QWidget& widget)
{
    QFont font = widget.font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.88);
    widget.setFont(font);
}

/// Returns its row, for what goes at the right.
inline QBoxLayout* addHeading(QBoxLayout& column, const QString& text)
{
    auto* heading = new QLabel(text);
    embolden(*heading);
    QBoxLayout* row = tight(new QHBoxLayout);
    row->addWidget(heading, 1);
    column.addLayout(row);
    return row;
}

} // namespace ringbrick
