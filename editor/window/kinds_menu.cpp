#include "editor/window/menus.h"

#include "editor/document/item_edits.h"
#include "editor/document/pack_edits.h"
#include "editor/panels/dialogs.h"
#include "editor/panels/icons.h"
#include "editor/panels/kind_dialog.h"
#include "editor/window/main_window.h"
#include "engine/picture/qt_geometry.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMenu>
#include <QVBoxLayout>

namespace ringbrick {
namespace {

/// Edits the kind at `index`, or a new one.
void editKind(MainWindow& window, std::optional<int> index)
{
    Document& document = window.document();
    document.interrupt();
    const std::vector<Kind>& kinds = document.pack().kinds;
    QStringList taken;
    for (int other = 0; other < std::ssize(kinds); ++other) {
        if (other != index)
            taken.append(toQt(kinds[other].name));
    }
    // The golden angle keeps each new colour away from the ones before it.
    const QColor freshColor =
        QColor::fromHsv(static_cast<int>(kinds.size() * 137 + 156) % 360, 170, 225);
    KindDialog dialog(
        index ? kinds[*index]
              : Kind{unusedName(Menus::tr("brick").toStdString(), kinds), fromQt(freshColor)},
        taken, document.pack().pictures, &window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    document.perform(index ? Menus::tr("Edit Kind") : Menus::tr("New Kind"), [&] {
        changeInfo(document, [&](PackInfo& info) { info.pictures = dialog.pictures(); });
        index ? replaceKind(document, *index, dialog.kind()) : addKind(document, dialog.kind());
    });
    window.tools().setKind(dialog.kind().name);
}

/// The name of the kind that takes over, empty to delete the bricks, or nothing to leave it be.
std::optional<std::string> askForSuccessor(MainWindow& window, const Kind& doomed, int bricks)
{
    QDialog dialog(&window);
    dialog.setWindowTitle(Menus::tr("Delete Kind"));
    auto* question =
        new QLabel(Menus::tr("The pack still has “%1” bricks (%2 in all). What should they become?")
                       .arg(toQt(doomed.name).left(60), QLocale().toString(bricks)));
    question->setTextFormat(Qt::PlainText);
    auto* choice = new QComboBox;
    choice->setIconSize(kindIconSize);
    for (const Kind& kind : window.document().pack().kinds) {
        if (kind.name != doomed.name)
            choice->addItem(kindIcon(kind, window.document().pack()), toQt(kind.name),
                            toQt(kind.name));
    }
    choice->addItem(Menus::tr("Nothing: delete them"));
    auto* buttons = okAndCancel(dialog);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(question);
    column->addWidget(choice);
    column->addWidget(buttons);
    return dialog.exec() == QDialog::Accepted
               ? std::optional(choice->currentData().toString().toStdString())
               : std::nullopt;
}

void deleteKind(MainWindow& window)
{
    Document& document = window.document();
    document.interrupt();
    const auto index = window.tools().context().kindIndex();
    if (!index)
        return;
    const Kind& kind = document.pack().kinds[*index];
    const int bricks = bricksOfKind(document.pack(), kind.name);
    if (const auto successor = bricks > 0 ? askForSuccessor(window, kind, bricks) : std::string())
        document.perform(Menus::tr("Delete Kind"),
                         [&] { removeKind(document, *index, *successor); });
}

} // namespace

void Menus::fillKinds(MainWindow& window, QMenu& menu)
{
    Actions& actions = window.actions();
    const auto hasKind = [&window] { return !window.document().pack().kinds.empty(); };
    actions.add(menu, {"newKind", tr("New Brick &Kind…"), {}, "add", [&window] {
                           editKind(window, std::nullopt);
                       }});
    actions.add(menu, {"editKind",
                       tr("Ed&it Brick Kind…"),
                       {},
                       "edit",
                       [&window] { editKind(window, window.tools().context().kindIndex()); },
                       hasKind});
    actions.add(menu, {"deleteKind",
                       tr("Dele&te Brick Kind"),
                       {},
                       "delete",
                       [&window] { deleteKind(window); },
                       hasKind});
}

} // namespace ringbrick
