#pragma once

#include "engine/arcade/record_book.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;

namespace ringbrick {

class LevelGrid;
class ScoreTable;

/// The player's first screen: packs, levels, the unfinished run and the high scores.
class Chooser : public QWidget {
    Q_OBJECT

public:
    explicit Chooser(QMenu& options, QWidget* parent = nullptr);

    /// `pack` must last until the next call. `fresh` is the score of a run that has just ended.
    void showPack(const Pack& pack, const RecordBook& book, const std::optional<HighScore>& fresh);

signals:
    void levelChosen(int level);
    void continueChosen();
    /// Empty for the starter pack.
    void packChosen(const QString& path);
    void nameEdited(const QString& name);

private:
    QLayout* makeHeader(QMenu& options);
    QWidget* makeSide();
    void fillPackMenu(QMenu& menu);
    void focusFirstButton();

    QLabel* m_title;
    QLabel* m_subtitle;
    QLabel* m_runText;
    QLabel* m_problem;
    QPushButton* m_continue;
    QPushButton* m_newGame;
    LevelGrid* m_levels;
    ScoreTable* m_scores;
};

} // namespace ringbrick
