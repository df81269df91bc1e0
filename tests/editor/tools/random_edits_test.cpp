#include "editor/document/arrange.h"
#include "editor/document/clipboard.h"
#include "editor/document/curve_edits.h"
#include "editor/document/duplicator.h"
#include "editor/document/group_edits.h"
#include "editor/document/item_edits.h"
#include "editor/document/level_edits.h"
#include "editor/document/level_mosaic.h"
#include "editor/document/motion_edits.h"
#include "editor/document/pack_edits.h"
#include "editor/document/stacking.h"
#include "editor/document/stamp.h"
#include "editor/tools/handles.h"
#include "editor/tools/patterns.h"
#include "editor/tools/tool_box.h"
#include "engine/formats/pack_files.h"
#include "engine/game/random.h"
#include "engine/json/item_reader.h"
#include "engine/json/pack_json.h"
#include "engine/level/curve_fields.h"
#include "engine/level/motion_fields.h"
#include "tests/support/check.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace ringbrick;

namespace {

class RandomDesigner {
public:
    explicit RandomDesigner(std::uint64_t seed) : m_random(seed) {}

    void act()
    {
        if (document.level().brickCount() > 300) {
            document.perform("Clear", [&] {
                removeObjects(document, Selection::everythingIn(document.level()));
            });
            return;
        }
        const int choice = m_random.below(14);
        if (choice < 6)
            drag();
        else if (choice < 9)
            document.perform("Command", [&] { editSelection(); });
        else if (choice < 11)
            document.perform("Motion", [&] { editMotion(); });
        else if (choice < 13)
            document.perform("Plot", [&] { editPlot(); });
        else
            document.perform("Pack", [&] { editPack(); });
    }

    Document document{samplePack()};

private:
    template <class List>
    const auto& anyOf(const List& list)
    {
        return list[m_random.below(static_cast<int>(list.size()))];
    }

    bool oneIn(int chances) { return m_random.below(chances) == 0; }

    Pointer anyPointer()
    {
        const Bounds arena = document.level().arena.bounds();
        const Bounds bounds = arena.grown(arena.size().x / 20);
        const std::array<Qt::KeyboardModifiers, 5> modifiers = {
            {{}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier}};
        return {{m_random.between(bounds.min.x, bounds.max.x),
                 m_random.between(bounds.min.y, bounds.max.y)},
                arena.size().x / 800,
                anyOf(modifiers)};
    }

    void drag()
    {
        m_tools.changeOptions([&](ToolOptions& options) {
            options.kindName =
                document.pack().kinds.empty() ? "" : anyOf(document.pack().kinds).name;
            options.moreKinds.clear();
            while (!options.kindName.empty() && oneIn(3))
                options.moreKinds.push_back(anyOf(document.pack().kinds).name);
            options.pattern = static_cast<Pattern>(m_random.below(6));
            options.shapeIndex = oneIn(2) ? 0 : m_random.below(6);
            options.curveType = anyOf(curveTypes()).value;
            options.laying = anyOf(layings()).value;
            options.curveCount = m_random.below(12);
            options.gates = m_random.below(9);
            options.every = 2 + m_random.below(3);
            options.text = oneIn(2) ? "I" : "7!";
            options.polarWedges = oneIn(2);
            static const std::vector<Pack> stamps = builtInStamps();
            options.stamp = std::make_shared<const Pack>(anyOf(stamps));
            options.stampTurn = {{}, oneIn(2), 90.0 * m_random.below(4)};
            options.polar = oneIn(4);
            options.symmetry = {oneIn(4), oneIn(6), oneIn(6) ? 2 + m_random.below(5) : 1};
        });
        m_tools.setTime(m_random.between(0, 9));
        m_tools.setTool(oneIn(4) ? "select" : anyOf(m_tools.tools()).id);
        if (const auto blocks = static_cast<int>(document.level().blocks.size());
            blocks > 0 && oneIn(5))
            document.setSelection({{m_random.below(blocks)}});
        Pointer start = anyPointer();
        if (const auto handles = handlesOf(m_tools.context(), m_tools.tool().handles, start.pixel);
            !handles.empty() && oneIn(2))
            start.position = anyOf(handles).position;
        if (m_tools.tool().id == std::string_view("link") && !document.level().blocks.empty()) {
            const auto onAnyBlock = [&] {
                return Pointer{anyOf(document.level().blocks).center(), start.pixel};
            };
            m_tools.press(onAnyBlock());
            m_tools.move(onAnyBlock());
            m_tools.release();
            return;
        }
        m_tools.press(start);
        for (int moves = m_random.below(4); moves > 0; --moves)
            m_tools.move(anyPointer());
        if (oneIn(10))
            document.interrupt();
        m_tools.release();
    }

    template <class Owner>
    void setAnyField(NumberFields<Owner> fields, Owner& owner)
    {
        const NumberField<Owner>& field = anyOf(fields);
        if (field.appliesTo(document.level().arena.shape))
            field.assign(owner, oneIn(4) ? m_random.between(-50, 400)
                                         : field.value(owner) * m_random.between(0.5, 2));
    }

    void editSelection()
    {
        const Selection& selection = document.selection();
        const Axis axis = oneIn(2) ? &Vec2::x : &Vec2::y;
        Warnings warnings;
        const std::array<std::function<void()>, 17> edits = {
            [&] { paintSelection(m_tools.context()); },
            [&] { removeEveryNth(m_tools.context()); },
            [&] { centerSelection(document, oneIn(2)); },
            [&] { restackSelection(document, static_cast<Restacking>(m_random.below(4))); },
            [&] { reshapeSelection(document, anyOf(shapePresets())); },
            [&] { changeBlocks(document, selection.blocks, makePolygon); },
            [&] { selectedCurve(document) ? editCurve() : void(); },
            [&] {
                transformSelection(document,
                                   {selectionCenter(document), oneIn(2), 45.0 * m_random.below(8)});
            },
            [&] { alignSelection(document, axis, m_random.below(3) / 2.0); },
            [&] { distributeSelection(document, axis); },
            [&] { m_duplicator.duplicate(); },
            [&] { removeObjects(document, selection); },
            [&] {
                paste(document,
                      readPack(std::exchange(m_clipboard, selectionAsText(document)), warnings));
            },
            [&] { addRingOutside(document, m_tools.context().kind().name); },
            [&] { changeRingCounts(document, m_random.below(21) - 10); },
            [&] {
                changeBlocks(document, selection.blocks,
                             [&](Block& block) { setAnyField(blockFields(), block); });
            },
            [&] {
                changeRings(document, selection.rings,
                            [&](Ring& ring) { setAnyField(ringFields(), ring); });
            },
        };
        if (selection.isEmpty())
            document.setSelection(objectsOfSameKind(document, m_tools.context().kind().name));
        if (!selection.isEmpty())
            anyOf(edits)();
    }

    void editCurve()
    {
        changeCurve(document, [&](Curve& curve) {
            curve = converted(curve, anyOf(curveTypes()).value);
            curve.laying = anyOf(layings()).value;
            setAnyField(oneIn(2) ? curveSizes() : curvePlacing(), curve);
            curve.spacing = std::max(curve.spacing, 10.0);
        });
    }

    void editMotion()
    {
        if (!document.level().groups.empty() && oneIn(3))
            document.setSelection(document.groups().membersOf(anyGroup()));
        if (document.selection().isEmpty())
            return;
        const std::string name = document.selection().group;
        const std::array<std::function<void()>, 8> edits = {
            [&] { giveMotion(document, anyOf(motionTypes()).value); },
            [&] { groupSelection(document); },
            [&] { document.selection().blocks.size() > 1 ? makeWave(document) : void(); },
            [&] { ungroup(document, name); },
            [&] { renameGroup(document, name, "g" + std::to_string(m_random.below(3))); },
            [&] { nestGroup(document, name, anyGroup()); },
            [&] { changeGroup(document, name, [&](Group& group) { group.locked = oneIn(3); }); },
            [&] {
                selectedMotion(document) ? fillWithCopies(document, 1 + m_random.below(4)) : void();
            },
        };
        // Only the first three can do without a group.
        edits[m_random.below(name.empty() ? 3 : std::ssize(edits))]();
    }

    void editPlot()
    {
        const std::array names = {"multiball", "own", "Own", "other"};
        const std::string drop = m_tools.context().drop;
        const std::array<std::function<void()>, 8> edits = {
            [&] { addWave(document); },
            [&] { document.showStage(oneIn(2) ? std::optional(m_random.below(3)) : std::nullopt); },
            [&] { document.selection().isEmpty() ? void() : toggleGoal(document); },
            [&] { isSelectionLinked(document) ? unlinkSelection(document) : void(); },
            [&] {
                const std::string name = dropNameAmong(document.pack().items, anyOf(names));
                defineItem(document, drop, name, {anyOf(effectTable).item});
                m_tools.changeOptions([&](ToolOptions& options) { options.drop = name; });
            },
            [&] { removeItem(document, drop); },
            [&] { addLevel(document, adoptLevel(document, m_plotted, 0)); },
            [&] {
                if (!document.level().groups.empty())
                    changeGroup(document, anyGroup(),
                                [&](Group& group) { group.until = anyGroup(); });
            },
        };
        anyOf(edits)();
    }

    static Pack plottedPack()
    {
        Warnings warnings;
        return readPack(test::contentOf(test::sourcePath("tests/data/every_key_of_a_plot.bricks")),
                        warnings);
    }

    std::string anyGroup()
    {
        const Groups& groups = document.level().groups;
        return std::next(groups.begin(), m_random.below(static_cast<int>(groups.size())))->first;
    }

    void editPack()
    {
        const Pack& pack = document.pack();
        const int level = m_random.below(static_cast<int>(pack.levels.size()));
        const int kind = m_tools.context().kindIndex().value_or(-1);
        const int last = static_cast<int>(pack.levels.size()) - 1;
        const std::array<std::function<void()>, 11> edits = {
            [&] { insertLevels(document, level, adoptLevels(document, samplePack())); },
            [&] { last > 1 ? removeLevels(document, {0, last}) : void(); },
            [&] { last > 1 ? moveLevels(document, {0, last}, {1, 2}) : void(); },
            [&] {
                QImage picture(5, 4, QImage::Format_RGB32);
                picture.fill(static_cast<QRgb>(m_random.next()));
                paste(document, mosaicFor(document.level(), picture, {}));
            },
            [&] {
                addLevel(document,
                         adoptLevel(document, builtInPack("templates"), m_random.below(9)));
            },
            [&] { pack.levels.size() > 1 ? removeCurrentLevel(document) : void(); },
            [&] { moveCurrentLevel(document, level); },
            [&] { document.setLevelIndex(level); },
            [&] {
                kind < 0
                    ? void()
                    : replaceKind(document, kind, {unusedName("kind", pack.kinds), {1, 2, 3}, 2});
            },
            [&] {
                kind < 0
                    ? void()
                    : removeKind(document, kind, kind > 0 && oneIn(2) ? pack.kinds[0].name : "");
            },
            [&] {
                changeSettings(document, [&](LevelSettings& settings) {
                    if (oneIn(6))
                        settings.arena.shape =
                            settings.arena.isRound() ? ArenaShape::Rect : ArenaShape::Circle;
                    else
                        setAnyField(anyOf(levelGroups()).fields, settings);
                    // Cells of a few units would make each fill a hundred thousand blocks.
                    settings.chosen.gridWidth =
                        std::max(settings.gridWidth(), settings.arena.bounds().size().x / 30);
                    settings.chosen.gridHeight =
                        std::max(settings.gridHeight(), settings.arena.bounds().size().y / 40);
                });
            },
        };
        anyOf(edits)();
    }

    Random m_random;
    Pack m_plotted = plottedPack();
    ToolBox m_tools{document};
    Duplicator m_duplicator{document};
    std::string m_clipboard = selectionAsText(document);
};

bool indexIsTrue(const Document& document)
{
    const Bounds area = document.level().arena.bounds().grown(-170);
    std::vector<int> expected = Selection::everythingIn(document.level()).blocks;
    std::erase_if(expected, [&](int index) {
        return !document.level().blocks[index].box().bounds().touches(area);
    });
    return document.blocksNear(area) == expected;
}

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private slots:
    void everyUndoAndRedoRestoresTheExactBytes()
    {
        QSet<QString> stepNames;
        int steps = 0;
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            RandomDesigner designer(seed);
            Document& document = designer.document;
            std::vector<std::string> states = {writePack(document.pack())};
            for (int action = 0; action < 150; ++action) {
                designer.act();
                const std::string bytes = writePack(document.pack());
                QVERIFY(indexIsTrue(document));
                if (document.history().index() == std::ssize(states))
                    states.push_back(bytes);
                QVERIFY(document.history().index() == std::ssize(states) - 1);
                QVERIFY(bytes == states.back());
                stepNames.insert(document.history().undoText());
                Warnings warnings;
                QVERIFY2(writePack(readPack(bytes, warnings)) == bytes,
                         qPrintable(document.history().undoText()));
                QVERIFY2(warnings.empty(), qPrintable(document.history().undoText()));
            }
            for (auto state = states.rbegin() + 1; state != states.rend(); ++state) {
                document.undo();
                QVERIFY(writePack(document.pack()) == *state);
                QVERIFY(indexIsTrue(document));
            }
            for (auto state = states.begin() + 1; state != states.end(); ++state) {
                document.redo();
                QVERIFY(writePack(document.pack()) == *state);
                QVERIFY(indexIsTrue(document));
            }
            steps += document.history().count();
        }
        QVERIFY2(steps > 3'000, qPrintable(QString::number(steps)));
        for (const char* name :
             {"Move",         "Resize",     "Rotate",      "Place Blocks",  "Add Ring",
              "Paint",        "Fill Area",  "Fill Arc",    "Flood Fill",    "Erase",
              "Paint Drops",  "Motion",     "Draw Path",   "Change Motion", "Add Curve",
              "Change Curve", "Write Text", "Move Corner", "Place Stamp",   "Plot",
              "Change Links"})
            QVERIFY2(stepNames.contains(name), name);
    }
};

RINGBRICK_SUITE(RandomEditsTest, QCoreApplication)
#include "random_edits_test.moc"
