#include "editor/panels/forms.h"

#include "editor/document/curve_edits.h"
#include "editor/document/level_edits.h"
#include "editor/panels/icons.h"

#include <QComboBox>
#include <QLabel>

namespace ringbrick {
namespace {

template <class Item>
std::vector<const Item*> pointersTo(const std::vector<Item>& list, const std::vector<int>& indices)
{
    std::vector<const Item*> items;
    items.reserve(indices.size());
    for (const int index : indices)
        items.push_back(&list[index]);
    return items;
}

void addCenterField(Form& form, Document& document, const Subject<Ring>& rings,
                    const FieldText& text, double Vec2::* axis)
{
    const auto centerOf = [&document](const Ring& ring) {
        return ring.shape(document.level().arena).center;
    };
    NumberBox* box = form.addNumber(
        text, coordinateQuantity(), true, [=, &document](std::optional<double> value) {
            rings.change([&](Ring& ring) {
                Vec2 center = centerOf(ring);
                center.*axis = value.value_or(document.level().arena.center().*axis);
                if (center != centerOf(ring))
                    ring.center = center;
            });
        });
    form.onRefresh([=] {
        box->showValue(
            rings.common([&](const Ring& ring) { return centerOf(ring).*axis; }),
            !rings.common([](const Ring& ring) { return ring.center.has_value(); }).value_or(true));
    });
}

void addBlockShape(Form& form, Document& document, const Subject<Block>& blocks)
{
    const int own = static_cast<int>(shapePresets().size());
    QComboBox* box = form.addChoice(
        {"block.shape", QT_TRANSLATE_NOOP("Field", "Shape"),
         QT_TRANSLATE_NOOP("Field",
                           "What fills the block's box. A lone polygon's corners can be dragged.")},
        [=, &document](int index) {
            if (index < own)
                reshapeSelection(document, shapePresets()[index]);
            else
                blocks.change(makePolygon);
        });
    for (const ShapePreset& preset : shapePresets())
        box->addItem(themedIcon(QString("shape-") + preset.id), preset.label());
    box->addItem(themedIcon("shape-polygon"), Form::tr("Polygon"));
    box->setPlaceholderText(Form::tr("Mixed"));
    form.onRefresh([=] {
        box->setCurrentIndex(
            blocks.common([=](const Block& block) { return presetOf(block).value_or(own); })
                .value_or(-1));
    });
}

} // namespace

Form* makeBlockForm(Document& document)
{
    const Subject<Block> blocks{
        [&document] { return pointersTo(document.level().blocks, document.selection().blocks); },
        [&document](const auto& change) {
            changeBlocks(document, document.selection().blocks, change);
        }};
    auto* form = new Form(document);
    QLabel* heading = form->addHeading({});
    form->onRefresh([heading, &document] {
        const auto count = document.selection().blocks.size();
        heading->setText(count == 1 ? Form::tr("Block")
                                    : Form::tr("%Ln block(s)", nullptr, static_cast<int>(count)));
    });
    form->addKind(blocks);
    addBlockShape(*form, document, blocks);
    form->addNumbers(blocks, blockFields(), "block.");
    form->addDrop(blocks);
    form->addGroup(blocks, "block.group");
    form->addProperties(blocks, "block.properties");
    return form;
}

Form* makeRingForm(Document& document)
{
    const Subject<Ring> rings{
        [&document] { return pointersTo(document.level().rings, document.selection().rings); },
        [&document](const auto& change) {
            changeRings(document, document.selection().rings, change);
        }};
    auto* form = new Form(document);
    QLabel* heading = form->addHeading({});
    form->onRefresh([heading, &document] {
        const auto count = document.selection().rings.size();
        heading->setText(count == 1 ? Form::tr("Ring")
                                    : Form::tr("%Ln ring(s)", nullptr, static_cast<int>(count)));
    });
    form->addKind(rings);
    form->addNumbers(rings, ringFields(), "ring.");
    const char* help = QT_TRANSLATE_NOOP("Field", "The point that the ring turns about.");
    addCenterField(*form, document, rings, {"ring.x", QT_TRANSLATE_NOOP("Field", "Centre X"), help},
                   &Vec2::x);
    addCenterField(*form, document, rings, {"ring.y", QT_TRANSLATE_NOOP("Field", "Centre Y"), help},
                   &Vec2::y);
    form->addGroup(rings, "ring.group");
    form->addProperties(rings, "ring.properties");
    return form;
}

} // namespace ringbrick
