#pragma once

#include "editor/document/block_index.h"
#include "editor/document/edit.h"
#include "editor/document/group_index.h"
#include "editor/document/level_keys.h"
#include "editor/document/selection.h"
#include "editor/document/size_watch.h"
#include "engine/picture/posed_level.h"

#include <QUndoStack>

#include <functional>

namespace ringbrick {

/// The open pack, the current level and selection, and the undo history.
///
/// The pack changes only inside a transaction, which becomes one undo step. A drag keeps its
/// transaction open, so that everything shows its effect live; any other action interrupts it.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Pack pack, QObject* parent = nullptr);
    ~Document() override;

    const Pack& pack() const { return m_pack; }
    int levelIndex() const { return m_focus.level; }
    const Level& level() const { return m_pack.levels[m_focus.level]; }
    /// Tells a level from the others wherever it is moved, until the pack is reset.
    int levelKey(int index) const { return m_keys.at(index); }
    const Selection& selection() const { return m_focus.selection; }
    /// Empty until the pack is saved.
    const QString& path() const { return m_path; }
    /// The files that the pack was imported from. They hold more than it does, so nothing may
    /// replace them.
    const QStringList& importedFrom() const { return m_importedFrom; }
    bool isModified() const { return !m_history.isClean(); }
    const QUndoStack& history() const { return m_history; }
    /// For a view that moves through the steps; nothing else may be done to it.
    QUndoStack& history() { return m_history; }
    /// Of the current level.
    const GroupIndex& groups() const { return m_groups; }
    PosedLevel levelAt(double time) const { return {level(), m_groups.bodies(), time}; }
    /// The current level's blocks whose bounds, as they are drawn, touch `area`; in rising order.
    std::vector<int> blocksNear(const Bounds& area) const { return m_blockIndex.near(area); }
    /// The same of those that are not hidden, as they stand at `time`.
    std::vector<int> blocksShownNear(const Bounds& area, double time) const;
    /// Likewise for rings.
    std::vector<int> ringsShown() const;
    /// Which of stagesOf() the current level is shown and edited in; nothing for all at once.
    std::optional<int> stageIndex() const { return m_stageIndex; }
    /// With nothing absent while all are shown at once.
    const Stage& stage() const { return m_stage; }
    /// The group that new bricks join: the wave that the shown stage begins with. Empty for none.
    const std::string& groupForNew() const { return m_groupForNew; }
    bool isDragging() const { return m_open.has_value(); }

    /// Starts afresh, with no history.
    void reset(Pack pack, const QString& path = {}, const QStringList& importedFrom = {});
    void markSaved(const QString& path);
    /// The file no longer holds this pack.
    void markUnsaved();
    void setLevelIndex(int index);
    /// An index past the end shows the last.
    void showStage(std::optional<int> index);
    void setSelection(Selection selection);

    /// During a drag these only cancel it.
    void undo();
    void redo();

    /// Runs `edits` as one step.
    void perform(const QString& name, const std::function<void()>& edits);
    /// Like perform(), but replaces the step that `source` has just made, so that typing "24" is
    /// one step and leaves no trace of the "2".
    void amend(const void* source, const QString& name, const std::function<void()>& edits);
    void endAmending() { m_amender = nullptr; }
    bool isAmending(const void* source) const { return m_amender == source; }
    /// Takes back the step being amended, for good.
    void cancelAmending();

    void begin(const QString& name);
    /// Inside a transaction.
    void apply(Edit edit);
    /// Likewise, for edits between which the pack is not whole, or that change what `selection`
    /// must say.
    void applyTogether(std::vector<Edit> edits, std::optional<Selection> selection = {});
    /// Takes back the open transaction's edits, and keeps it open.
    void rewind();
    /// A transaction that changed nothing, or passed a limit, leaves no step.
    void commit();
    /// Only an open transaction can be past one.
    std::optional<Message> passedLimit() const;
    /// Cancels any drag or typing in progress.
    void interrupt();

signals:
    void packReset();
    void saved();
    void changed(const ringbrick::Change& change);
    void levelSwitched();
    void selectionChanged();
    /// By showStage(). An edit may also change what the shown stage holds.
    void stageChanged();
    /// The path, the modified state or what can be undone has changed.
    void historyChanged();
    void interrupted();
    void refused(const QString& reason);

private:
    class Step;

    struct Focus {
        int level = 0;
        Selection selection;
    };

    struct Transaction {
        QString name;
        Focus before;
        std::vector<Edit> edits;
        std::set<std::string> sparePictures; ///< That nothing showed even before it.
    };

    void open(const QString& name);
    /// A picture goes with the last thing that shows it.
    void dropOrphanedPictures();
    void updateStage();
    /// Whether the shown stage has it broken.
    bool isBroken(const std::string& group, const std::string& kind) const;

    /// Applies `edits` last to first, leaving them ready to do the opposite.
    void takeBack(std::vector<Edit>& edits, const Focus& focus);
    void publish(const Change& change, Focus focus);
    /// Follows the current level, in which only the blocks from `first` to `last` have changed.
    void updateIndexes(int first = 0, int last = std::numeric_limits<int>::max());

    Pack m_pack;
    SizeWatch m_size;
    LevelKeys m_keys;
    Focus m_focus;
    BlockIndex m_blockIndex;
    GroupIndex m_groups;
    std::optional<int> m_stageIndex;
    Stage m_stage;
    std::string m_groupForNew;
    std::set<std::string> m_neededKinds; ///< While a stage is shown.
    // Made when it is asked for.
    mutable BlockIndex m_posedIndex;
    mutable std::optional<double> m_posedTime;
    QString m_path;
    QStringList m_importedFrom;
    QUndoStack m_history;
    std::optional<Transaction> m_open;
    const void* m_amender = nullptr;
};

} // namespace ringbrick
