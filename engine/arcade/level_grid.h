#pragma once

#include "engine/game/records.h"

#include <QListWidget>

namespace ringbrick {

/// A pack's levels as cards with thumbnails, which are drawn once they come into view.
class LevelGrid : public QListWidget {
    Q_OBJECT

public:
    explicit LevelGrid(QWidget* parent = nullptr);

    /// `pack` must last until the next call.
    void showPack(const Pack& pack, const PackRecords& records);

signals:
    void levelChosen(int level);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Cards;

    Cards* m_cards;
};

} // namespace ringbrick
