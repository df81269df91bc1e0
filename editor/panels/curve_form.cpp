#include "editor/panels/forms.h"

#include "editor/document/curve_edits.h"
#include "editor/document/curve_layout.h"
#include "editor/panels/form.h"
#include "editor/tools/curve_handles.h"
#include "engine/geometry/tidy.h"
#include "engine/level/curve_fields.h"
#include "engine/level/limits.h"

namespace ringbrick {

namespace {

/// Whichever was typed last decides, and the other shows in italics what follows from it.
void addPlacing(Form& form, Document& document, const Subject<Curve>& curves, const QString& prefix)
{
    const auto add = [&](const NumberField<Curve>& field, bool isCount) {
        NumberBox* box =
            form.addNumber(field, field.quantity, false, [=](std::optional<double> value) {
                curves.change([&](Curve& curve) {
                    curve.count = 0;
                    field.assign(curve, value.value_or(0));
                });
            });
        box->setObjectName(prefix + box->objectName());
        form.onRefresh([=, &document] {
            const Curve& curve = *selectedCurve(document);
            const CurveLayout layout(curve);
            const bool isCounted = curve.count > 0;
            const double spacing = isCounted ? layout.pitch() : curve.spacing;
            box->showValue(isCount ? layout.count() : spacing, isCount != isCounted);
        });
    };
    add(curvePlacing()[0], true);
    add(curvePlacing()[1], false);
}

void addRadius(Form& form, const Subject<Curve>& curves, const QString& prefix)
{
    const auto armOf = [](const Curve& curve) { return curve.points[1] - curve.points[0]; };
    NumberBox* box = form.addNumber(
        {"radius", QT_TRANSLATE_NOOP("Field", "Radius"),
         QT_TRANSLATE_NOOP("Field", "From the centre to the middle of the outermost blocks.")},
        {Unit::Length, limits::smallestLength, limits::largestLength}, false,
        [=](std::optional<double> radius) {
            curves.change([&](Curve& curve) {
                curve.points[1] =
                    tidied(curve.points[0] + normalized(armOf(curve)) * radius.value_or(0));
            });
        });
    box->setObjectName(prefix + box->objectName());
    form.onRefresh([=] { box->showValue(length(armOf(*curves.items().front()))); });
}

} // namespace

Form* makeCurveForm(const ToolContext& context, CurveType type)
{
    Document& document = context.document;
    const Subject<Curve> curves{
        [&document] { return std::vector{selectedCurve(document)}; },
        [&context](const auto& change) { changeCurveAndImages(context, change); }};
    const QString prefix = QLatin1StringView(keywordOf(type, curveTypes())) + u'.';
    auto* form = new Form(document);
    form->addHeading(Form::tr("Curve"));
    form->addKeyword<CurveType>(
        {"curve.type", QT_TRANSLATE_NOOP("Field", "Type"),
         QT_TRANSLATE_NOOP("Field", "What the blocks are laid along.")},
        curveTypes(), [type] { return type; },
        [=](CurveType other) {
            curves.change([&](Curve& curve) { curve = converted(curve, other); });
        });
    if (Curve{type}.isRound())
        addRadius(*form, curves, prefix);
    form->addNumbers(curves, fieldsOf(type).numbers, prefix);
    form->addFlags(curves, fieldsOf(type).flags);
    addPlacing(*form, document, curves, prefix);
    form->addKeyword<Laying>(
        layingText(), layings(), [&document] { return selectedCurve(document)->laying; },
        [=](Laying laying) { curves.change([&](Curve& curve) { curve.laying = laying; }); });
    form->addNumbers(curves, curveSizes(), prefix);
    form->onRefresh([form, &document, width = form->findChild<QWidget*>(prefix + "width")] {
        form->showRow(width, selectedCurve(document)->laying != Laying::Wedges);
    });
    return form;
}

} // namespace ringbrick
