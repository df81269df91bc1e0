#include "editor/panels/drop_table_dialog.h"

#include "editor/panels/dialogs.h"
#include "editor/panels/form.h"
#include "engine/level/items.h"
#include "engine/ui/captions.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>

namespace ringbrick {

std::optional<DropWeights> askForDropWeights(QWidget* parent, const DropWeights& weights)
{
    DropWeights edited = weights;
    for (const ItemInfo& info : itemTable)
        edited.emplace(info.name, weights.empty() ? 1 : 0);
    const DropWeights shown = edited;

    QDialog dialog(parent);
    dialog.setWindowTitle(Form::tr("Drop Table"));
    auto* grid = new QGridLayout(&dialog);
    grid->addWidget(
        new QLabel(Form::tr("An item of weight 2 drops twice as often as one of weight 1.")), 0, 0,
        1, 4);
    const int rows = static_cast<int>(edited.size() + 1) / 2;
    int place = 0;
    for (auto& entry : edited) {
        auto* label = new QLabel(dropLabel(entry.first).left(30));
        label->setTextFormat(Qt::PlainText);
        auto* box = new NumberBox(dropWeightQuantity());
        box->setObjectName(QString::fromStdString(entry.first));
        box->setAccessibleName(label->text());
        box->showValue(entry.second);
        QObject::connect(box, &NumberBox::edited, box,
                         [box, &entry](double weight) { box->showValue(entry.second = weight); });
        grid->addWidget(label, 1 + place % rows, place / rows * 2, Qt::AlignRight);
        grid->addWidget(box, 1 + place % rows, place / rows * 2 + 1);
        ++place;
    }
    auto* buttons = okAndCancel(dialog);
    grid->addWidget(buttons, rows + 1, 0, 1, 4);
    if (dialog.exec() != QDialog::Accepted || edited == shown)
        return std::nullopt;
    std::erase_if(edited, [](const auto& entry) { return entry.second == 0; });
    return edited;
}

} // namespace ringbrick
