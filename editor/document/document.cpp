#include "editor/document/document.h"

#include "engine/json/pack_limits.h"

namespace ringbrick {

/// The one undo command. Its edits are their own inverses, so undo and redo are the same work.
class Document::Step final : public QUndoCommand {
public:
    Step(Document& document, Transaction done)
        : QUndoCommand(done.name), m_document(document), m_edits(std::move(done.edits)),
          m_before(std::move(done.before)), m_after(document.m_focus)
    {
    }

    void undo() override { m_document.takeBack(m_edits, m_before); }

    void redo() override
    {
        if (!std::exchange(m_justDone, false))
            m_document.takeBack(m_edits, m_after);
    }

private:
    Document& m_document;
    std::vector<Edit> m_edits;
    Focus m_before;
    Focus m_after;
    bool m_justDone = true;
};

Document::Document(Pack pack, QObject* parent)
    : QObject(parent), m_pack(std::move(pack)), m_size(m_pack), m_keys(m_pack), m_groups(level())
{
    updateIndexes();
    connect(&m_history, &QUndoStack::indexChanged, this, [this] {
        endAmending();
        emit historyChanged();
    });
}

Document::~Document()
{
    m_history.disconnect(this); // It signals as it empties.
}

void Document::reset(Pack pack, const QString& path, const QStringList& importedFrom)
{
    interrupt();
    m_history.clear();
    m_pack = std::move(pack);
    m_size = SizeWatch(m_pack);
    m_keys = LevelKeys(m_pack);
    m_path = path;
    m_importedFrom = importedFrom;
    m_focus = {};
    m_stageIndex.reset();
    updateIndexes();
    emit changed({.settings = true, .palette = true, .info = true, .levelList = true});
    emit packReset();
    emit levelSwitched();
    emit selectionChanged();
    emit historyChanged();
}

void Document::markSaved(const QString& path)
{
    m_path = path;
    m_history.setClean();
    endAmending();
    emit saved();
    emit historyChanged();
}

void Document::markUnsaved()
{
    m_history.resetClean();
    emit historyChanged();
}

void Document::setLevelIndex(int index)
{
    if (index == m_focus.level || index < 0 || index >= std::ssize(m_pack.levels))
        return;
    m_focus = {index, {}};
    m_stageIndex.reset();
    updateIndexes();
    endAmending();
    emit levelSwitched();
    emit selectionChanged();
}

void Document::setSelection(Selection selection)
{
    selection = m_groups.settled(std::move(selection));
    if (selection == m_focus.selection)
        return;
    m_focus.selection = std::move(selection);
    endAmending();
    emit selectionChanged();
}

void Document::undo()
{
    const bool dragging = m_open && !m_open->edits.empty();
    interrupt();
    if (!dragging)
        m_history.undo();
}

void Document::redo()
{
    const bool dragging = m_open && !m_open->edits.empty();
    interrupt();
    if (!dragging)
        m_history.redo();
}

void Document::perform(const QString& name, const std::function<void()>& edits)
{
    const bool dragChangedSelection =
        m_open && !m_open->edits.empty() && m_open->before.selection != selection();
    begin(name);
    // Cancelling that drag has brought back a selection which the user did not mean.
    if (!dragChangedSelection)
        edits();
    commit();
}

void Document::amend(const void* source, const QString& name, const std::function<void()>& edits)
{
    if (m_open)
        interrupt();
    if (m_amender == source)
        cancelAmending();
    const int stepsBefore = m_history.index();
    open(name);
    edits();
    commit();
    m_amender = m_history.index() > stepsBefore ? source : nullptr;
}

void Document::cancelAmending()
{
    if (!std::exchange(m_amender, nullptr))
        return;
    m_history.undo();
    // Pushing an obsolete command drops what could be redone, and adds nothing.
    auto nothing = std::make_unique<QUndoCommand>();
    nothing->setObsolete(true);
    m_history.push(nothing.release());
    emit historyChanged();
}

void Document::begin(const QString& name)
{
    interrupt();
    open(name);
}

void Document::open(const QString& name)
{
    m_open = {name, m_focus, {}, m_pack.unusedPictures()};
}

void Document::dropOrphanedPictures()
{
    const std::set<std::string> unused = m_pack.unusedPictures();
    if (std::ranges::includes(m_open->sparePictures, unused))
        return;
    PackInfo info = m_pack.info();
    std::erase_if(info.pictures, [&](const auto& entry) {
        return unused.contains(entry.first) && !m_open->sparePictures.contains(entry.first);
    });
    apply(std::move(info));
}

void Document::apply(Edit edit)
{
    std::vector<Edit> edits;
    edits.push_back(std::move(edit));
    applyTogether(std::move(edits));
}

void Document::applyTogether(std::vector<Edit> edits, std::optional<Selection> selection)
{
    Change change;
    for (Edit& edit : edits) {
        m_size.foresee(edit);
        m_keys.follow(edit);
        applyEdit(m_pack, edit, change);
        m_open.value().edits.push_back(std::move(edit));
    }
    publish(change, {m_focus.level, std::move(selection).value_or(m_focus.selection)});
}

void Document::rewind()
{
    if (!m_open || m_open->edits.empty())
        return;
    std::vector<Edit> edits = std::exchange(m_open->edits, {});
    takeBack(edits, m_open->before);
}

std::optional<Message> Document::passedLimit() const
{
    std::optional<Message> limit = limitPassedBy(m_pack);
    for (auto group = level().groups.begin(); group != level().groups.end() && !limit; ++group)
        limit = speedFault(groups().bodies().ofGroup(group->first), level().arena);
    return limit;
}

void Document::commit()
{
    if (!m_open)
        return;
    std::optional<Message> limit;
    if (!m_open->edits.empty()) {
        dropOrphanedPictures();
        limit = passedLimit();
        limit = limit ? limit : m_size.faultOf(m_pack);
    }
    if (limit)
        rewind();
    Transaction done = *std::exchange(m_open, std::nullopt);
    if (!done.edits.empty())
        m_history.push(new Step(*this, std::move(done)));
    emit historyChanged();
    if (limit)
        emit refused(tr("That was taken back: %1.").arg(QString::fromStdString(*limit)));
}

void Document::interrupt()
{
    const bool hadEdits = m_open && !m_open->edits.empty();
    rewind();
    m_open.reset();
    endAmending();
    if (hadEdits)
        emit historyChanged();
    emit interrupted();
}

void Document::takeBack(std::vector<Edit>& edits, const Focus& focus)
{
    Change change;
    std::ranges::reverse(edits);
    for (Edit& edit : edits) {
        m_size.foresee(edit);
        m_keys.follow(edit);
        applyEdit(m_pack, edit, change);
    }
    publish(change, focus);
}

void Document::publish(const Change& change, Focus focus)
{
    // Whoever listens must never see an index that the edit has removed.
    focus.level = std::min(focus.level, static_cast<int>(m_pack.levels.size()) - 1);
    const Level& shown = m_pack.levels[focus.level];
    std::erase_if(focus.selection.blocks,
                  [&](int index) { return index >= std::ssize(shown.blocks); });
    std::erase_if(focus.selection.rings,
                  [&](int index) { return index >= std::ssize(shown.rings); });

    const Focus before = std::exchange(m_focus, std::move(focus));
    const bool switched = before.level != m_focus.level || change.levelList;
    if (switched) {
        m_stageIndex.reset();
        updateIndexes();
    } else {
        updateIndexes(change.firstBlock, change.lastBlock);
    }
    m_focus.selection = m_groups.settled(std::move(m_focus.selection));
    emit changed(change);
    if (switched)
        emit levelSwitched();
    if (before.selection != m_focus.selection)
        emit selectionChanged();
}

} // namespace ringbrick
