#include "editor/document/item_edits.h"
#include "editor/document/pack_edits.h"
#include "editor/panels/item_dialog.h"
#include "editor/window/main_window.h"
#include "editor/window/menus.h"

#include <QDockWidget>

namespace ringbrick {
namespace {

/// Edits the item of that name, or a new one for the empty name.
void editItem(MainWindow& window, const std::string& former)
{
    Document& document = window.document();
    document.interrupt();
    const OwnItems& own = document.pack().items;
    const ItemSet set(own);
    const std::vector<ItemSort> sorts(set.all().begin(), set.all().end());
    QStringList taken;
    for (const ItemSort& sort : sorts) {
        if (sort.name != former)
            taken.append(QString::fromStdString(sort.name));
    }
    const OwnItem before = own.contains(former)
                               ? own.at(former)
                               : OwnItem{former.empty() ? Item::Wide : itemNamed(former)};
    ItemDialog dialog(former.empty() ? unusedName(Menus::tr("item").toStdString(), sorts) : former,
                      before, taken, &window);
    if (dialog.exec() != QDialog::Accepted ||
        (findItem(former) && dialog.name() == former && dialog.item() == before))
        return;
    document.perform(former.empty() ? Menus::tr("New Item") : Menus::tr("Edit Item"),
                     [&] { defineItem(document, former, dialog.name(), dialog.item()); });
    window.tools().changeOptions([&](ToolOptions& options) { options.drop = dialog.name(); });
    window.tools().setTool("drop");
    auto* dock = window.findChild<QDockWidget*>("itemsDock");
    dock->show();
    dock->raise();
}

void deleteItem(MainWindow& window)
{
    const std::string name = window.tools().context().drop;
    window.document().perform(Menus::tr("Delete Item"),
                              [&] { removeItem(window.document(), name); });
    if (findItem(name)) {
        window.notify(Menus::tr("The item is as usual again."));
    } else {
        window.tools().changeOptions(
            [](ToolOptions& options) { options.drop = ToolOptions().drop; });
        window.notify(Menus::tr("The item is deleted, and no brick drops it any more."));
    }
}

} // namespace

void Menus::fillItems(MainWindow& window, QMenu& menu)
{
    Actions& actions = window.actions();
    const std::string& chosen = window.tools().context().drop;
    actions.add(menu,
                {"newItem", tr("Ne&w Item…"), {}, "add", [&window] { editItem(window, {}); }});
    actions.add(menu, {"editItem",
                       tr("Edit Item…"),
                       {},
                       "edit",
                       [&window, &chosen] { editItem(window, std::string(chosen)); },
                       [&chosen] { return !chosen.empty(); }});
    actions.add(menu,
                {"deleteItem",
                 tr("Delete Item"),
                 {},
                 "delete",
                 [&window] { deleteItem(window); },
                 [&window, &chosen] { return window.document().pack().items.contains(chosen); }});
}

} // namespace ringbrick
