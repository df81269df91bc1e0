#pragma once

#include "engine/game/records.h"

#include <QWidget>

namespace ringbrick {

/// A pack's high scores. The one just made has a field for the player's name.
class ScoreTable : public QWidget {
    Q_OBJECT

public:
    explicit ScoreTable(QWidget* parent = nullptr);

    /// Returns whether `fresh` is among them; its field is then this widget's focus proxy.
    bool showScores(const std::vector<HighScore>& scores, const std::optional<HighScore>& fresh);

signals:
    /// At each key.
    void nameEdited(const QString& name);
    void nameFinished();

private:
    QWidget* nameField(const QString& name);

    QWidget* m_rows = nullptr;
};

} // namespace ringbrick
