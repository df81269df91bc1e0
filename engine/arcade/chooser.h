#pragma once

#include "engine/arcade/built_in_packs.h"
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
    /// A button leads from one of `builtInPacks` to the next. Null takes it away.
    void offerPackAfter(const BuiltInPack* shown);

signals:
    void levelChosen(int level);
    void continueChosen();
    void packChosen(const QString& path);
    void builtInChosen(const ringbrick::BuiltInPack& pack);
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
    QPushButton* m_otherPack;
    LevelGrid* m_levels;
    ScoreTable* m_scores;
    const BuiltInPack* m_offered = nullptr;
};

} // namespace ringbrick
