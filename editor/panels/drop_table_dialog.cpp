#include "editor/panels/drop_table_dialog.h"

#include "editor/panels/dialogs.h"
#include "editor/panels/form.h"
#include "editor/panels/icons.h"
#include "editor/panels/scrolling.h"
#include "engine/level/items.h"
#include "engine/ui/captions.h"
#include "engine/ui/screen_fit.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>

namespace ringbrick {

std::optional<DropWeights> askForDropWeights(QWidget* parent, const DropWeights& weights,
                                             const OwnItems& own)
{
    DropWeights edited = weights;
    for (const ItemInfo& info : itemTable)
        edited.emplace(info.name, weights.empty() ? 1 : 0);
    for (const auto& [name, item] : own)
        edited.emplace(name, 0);
    const DropWeights shown = edited;

    QDialog dialog(parent);
    dialog.setWindowTitle(Form::tr("Drop Table"));
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->addWidget(
        new QLabel(Form::tr("An item of weight 2 drops twice as often as one of weight 1.\n"
                            "Weights that add up to 100 are percentages.")),
        0, 0, 1, -1);
    std::map<std::string, QLabel*> shares;
    const auto showShares = [&] {
        double total = 0;
        for (const auto& [name, weight] : edited)
            total += weight;
        for (const auto& [name, label] : shares)
            label->setText(total > 0
                               ? Form::tr("%L1%").arg(100 * edited.at(name) / total, 0, 'f', 1)
                               : QString());
    };
    const int rows = static_cast<int>(edited.size() + 1) / 2;
    const ItemSet items(own);
    int place = 0;
    for (auto& entry : edited) {
        auto* label = new QLabel(dropLabel(entry.first).left(30));
        label->setTextFormat(Qt::PlainText);
        auto* box = new NumberBox(dropWeightQuantity());
        box->setObjectName(QString::fromStdString(entry.first));
        box->setAccessibleName(label->text());
        box->allowUnit("%");
        box->showValue(entry.second);
        QObject::connect(box, &NumberBox::edited, box, [box, &entry, &showShares](double weight) {
            box->showValue(entry.second = weight);
            showShares();
        });
        auto* share = shares[entry.first] = new QLabel;
        share->setObjectName(box->objectName() + ".share");
        share->setToolTip(Form::tr("Its share of all random drops."));
        share->setMinimumWidth(share->fontMetrics().horizontalAdvance("100.0% 00"));
        const int row = 1 + place % rows;
        const int left = place / rows * 4 + 1;
        auto* token = new QLabel;
        token->setPixmap(tokenIcon(items[items.sortOf(entry.first)])
                             .pixmap({20, 20}, dialog.devicePixelRatio()));
        grid->addWidget(token, row, left - 1);
        grid->addWidget(label, row, left);
        grid->addWidget(box, row, left + 1);
        grid->addWidget(share, row, left + 2);
        ++place;
    }
    showShares();
    auto* scroller = new QScrollArea;
    setScrollingPage(*scroller, page);
    scroller->setMinimumWidth(widthToShow(*scroller, *page));
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(scroller);
    column->addWidget(okAndCancel(dialog));
    resizeWithinScreen(dialog, dialog.sizeHint() + QSize(0, page->sizeHint().height() -
                                                                scroller->sizeHint().height()));
    if (dialog.exec() != QDialog::Accepted || edited == shown)
        return std::nullopt;
    std::erase_if(edited, [](const auto& entry) { return entry.second == 0; });
    return edited;
}

} // namespace ringbrick
