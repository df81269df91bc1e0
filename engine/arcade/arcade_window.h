#pragma once

#include "engine/arcade/built_in_packs.h"
#include "engine/arcade/record_book.h"

#include <QStackedWidget>

namespace ringbrick {

class Chooser;
class PlayerWidget;

/// The stand-alone player: a chooser, and runs through a pack that carry lives and score on.
class ArcadeWindow : public QStackedWidget {
    Q_OBJECT

public:
    /// It opens on the chooser. `path` is empty for a built-in pack, and then `builtIn` says which.
    ArcadeWindow(Pack pack, const QString& path, const BuiltInPack& builtIn = builtInPacks.front());

    /// Starts a new run at that level.
    void play(int level);
    PlayerWidget& player() const { return *m_player; }

private:
    void addActions();
    void setPack(Pack pack, const QString& path);
    void setPack(Pack pack, const BuiltInPack& builtIn);
    /// Once the book is that pack's.
    void showPack(Pack pack);
    void openPack(const QString& path);
    void showChooser();
    void startRun(const Run& start, bool isResumed);
    void startLevel();
    void carryOn();

    Pack m_pack;
    std::optional<RecordBook> m_book;
    PlayerWidget* m_player;
    Chooser* m_chooser;
    std::optional<PackRun> m_run; ///< The present one, or the latest.
};

} // namespace ringbrick
