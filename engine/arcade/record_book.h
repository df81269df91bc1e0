#pragma once

#include "engine/arcade/built_in_packs.h"
#include "engine/game/pack_run.h"

#include <QCoreApplication>

#include <functional>

namespace ringbrick {

/// Keeps one pack's records in a file of the user's data folder. No failure stops the game.
class RecordBook : public RecordKeeper {
    Q_DECLARE_TR_FUNCTIONS(RecordBook)

public:
    /// `packPath` is canonical.
    RecordBook(const QString& packPath, const std::string& packName);
    explicit RecordBook(const BuiltInPack& pack);

    const PackRecords& records() const { return m_records; }
    /// Applies `edit` to what the file holds now, which another player's window may have changed.
    void change(const std::function<void(PackRecords&)>& edit) override;
    HighScore blankScore() const override;
    /// For the scores to come, in every pack.
    static void setPlayerName(const QString& name);
    /// What went wrong with the file, for the user; empty when nothing has.
    const QString& problem() const { return m_problem; }

    /// The records of every pack file that has been played and is still there, latest first.
    static std::vector<PackRecords> ofKnownPacks();

private:
    /// False when the file is there but cannot be read, and so must not be replaced.
    bool load();

    QString m_file;
    PackRecords m_records;
    QString m_problem;
    bool m_unsaved = false; ///< The file lacks something that `m_records` has.
};

} // namespace ringbrick
