#pragma once

#include "engine/scene/in_force.h"
#include "engine/scene/tally.h"

#include <QWidget>

class QLabel;

namespace ringbrick {

/// The strip under the game: the items in force, or else a hint, and the combo at its end.
class ItemStrip : public QWidget {
    Q_OBJECT

public:
    explicit ItemStrip(QWidget* parent = nullptr);

    void showGame(const Game& game, const QString& hint,
                  const std::optional<Tally::Combo>& combo = {});

private:
    /// One for each row of `effectTable`.
    struct Entry {
        QLabel* icon = nullptr;
        QLabel* text = nullptr;
        std::string token; ///< What the icon shows.
    };

    void showCombo(const std::optional<Tally::Combo>& combo);
    /// The fullest texts that fit.
    QStringList textsFor(const std::vector<InForce>& effects, int roomForNames,
                         int roomForTimes) const;

    std::vector<Entry> m_entries;
    QLabel* m_hint;
    QLabel* m_combo;
};

} // namespace ringbrick
