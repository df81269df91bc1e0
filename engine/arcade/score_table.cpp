#include "engine/arcade/score_table.h"

#include "engine/picture/board_colors.h"
#include "engine/player/chrome.h"
#include "engine/ui/captions.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace ringbrick {

ScoreTable::ScoreTable(QWidget* parent) : QWidget(parent)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    QLabel* heading = makeLabel(boardColors::text, 1.2, QFont::Bold);
    heading->setText(tr("High scores"));
    column->addWidget(heading);
}

bool ScoreTable::showScores(const std::vector<HighScore>& scores,
                            const std::optional<HighScore>& fresh)
{
    setFocusProxy(nullptr);
    delete m_rows;
    m_rows = new QWidget;
    auto* grid = new QGridLayout(m_rows);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    grid->setColumnStretch(1, 1);
    const auto add = [grid](int row, int column, const QString& text, const QColor& color) {
        QLabel* label = column == 1 ? makeEliding(color) : makeLabel(color);
        label->setText(text);
        label->setAlignment(Qt::AlignVCenter | (column == 1 ? Qt::AlignLeft : Qt::AlignRight));
        grid->addWidget(label, row, column);
        return label;
    };
    if (scores.empty())
        add(0, 1, tr("None yet."), boardColors::quietText);
    for (int row = 0; const HighScore& entry : scores) {
        const bool isFresh = entry == fresh && !focusProxy();
        const QString player = shortLine(entry.player);
        add(row, 0, QString::number(row + 1), boardColors::quietText);
        if (isFresh)
            grid->addWidget(nameField(player), row, 1);
        else
            add(row, 1, player.isEmpty() ? QStringLiteral("—") : player, boardColors::text);
        QLabel* score = add(row++, 2, locale().toString(qlonglong{entry.score}),
                            isFresh ? boardColors::accent : boardColors::text);
        score->setObjectName("highScore");
        score->setToolTip(tr("To level %1, on %2")
                              .arg(entry.level + 1)
                              .arg(toQt(entry.date).left(10).toHtmlEscaped()));
    }
    layout()->addWidget(m_rows);
    m_rows->show();
    return focusProxy() != nullptr;
}

QWidget* ScoreTable::nameField(const QString& name)
{
    auto* field = new QLineEdit(name);
    field->setObjectName("playerName");
    field->setPlaceholderText(tr("Your name"));
    field->setAccessibleName(field->placeholderText());
    field->setMaxLength(16);
    field->selectAll();
    field->setValidator(new QRegularExpressionValidator(QRegularExpression("(\\S.*)?"), field));
    connect(field, &QLineEdit::textEdited, this, &ScoreTable::nameEdited);
    connect(field, &QLineEdit::returnPressed, this, &ScoreTable::nameFinished);
    setFocusProxy(field);
    return field;
}

} // namespace ringbrick
