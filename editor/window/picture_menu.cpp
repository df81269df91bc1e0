#include "editor/window/menus.h"

#include "editor/document/clipboard.h"
#include "editor/document/item_edits.h"
#include "editor/document/level_edits.h"
#include "editor/panels/picture_box.h"
#include "editor/window/main_window.h"
#include "editor/window/picture_dialog.h"
#include "editor/window/tracing_bar.h"
#include "engine/formats/file_io.h"
#include "engine/formats/pictures/mosaic.h"
#include "engine/ui/plain_message.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>

namespace ringbrick {
namespace {

/// Of a picture that was copied in a file manager; empty for anything else.
QString copiedPicturePath(const QMimeData& data)
{
    const QUrl url = data.urls().value(0);
    return url.isLocalFile() && QDir::match(picturePatterns(), url.fileName())
               ? pathFromStored(url.toString(QUrl::FullyEncoded))
               : QString();
}

bool clipboardHasPicture()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (!data)
        return false;
    // A spreadsheet's cells come with a picture of them, and a browser's picture with its address.
    const QString text = data->hasImage() ? data->text().trimmed() : QString();
    const bool isAddress = text.contains("://") && !text.contains(u'\n');
    return (data->hasImage() && (text.isEmpty() || isAddress)) ||
           !copiedPicturePath(*data).isEmpty();
}

QImage pictureInFile(const QString& path)
{
    const QByteArray bytes = readFile(path);
    return namingFile(path, [&] { return readPicture(viewOf(bytes)); });
}

QImage pictureOnClipboard()
{
    const QMimeData& data = *QGuiApplication::clipboard()->mimeData();
    if (const QString path = copiedPicturePath(data); !path.isEmpty())
        return pictureInFile(path);
    // As bytes where there are any, so that one past the limit is refused before it is decoded.
    for (const QString& format : data.formats()) {
        if (format == "image/png" || format == "image/jpeg")
            return readPicture(viewOf(data.data(format)));
    }
    auto picture = data.imageData().value<QImage>();
    if (picture.isNull())
        throw FileError(Message::tr("the picture is damaged, or cut short"));
    return picture;
}

void placePicture(MainWindow& window, TracingBar& tracing, const std::function<QImage()>& read)
{
    Document& document = window.document();
    document.interrupt();
    QImage picture;
    try {
        picture = read();
    } catch (const FileError& error) {
        PlainMessage(&window, QMessageBox::Critical, Menus::tr("The picture could not be read."),
                     error.what())
            .exec();
        return;
    }
    PictureDialog dialog(window, document, picture);
    if (dialog.exec() != QDialog::Accepted)
        return;
    switch (dialog.use()) {
    case PictureDialog::Use::Mosaic:
        window.tools().setTool("select");
        document.perform(Menus::tr("Add Mosaic"), [&] { paste(document, dialog.mosaic()); });
        break;
    case PictureDialog::Use::Tracing:
        tracing.trace(picture);
        break;
    case PictureDialog::Use::Backdrop:
        document.perform(Menus::tr("Add Backdrop"), [&] {
            const std::string name = addPicture(document, "backdrop", dialog.backdrop());
            changeSettings(document, [&](LevelSettings& level) { level.face.backdrop = name; });
        });
        break;
    }
}

} // namespace

void Menus::fillPictures(MainWindow& window, QMenu& menu)
{
    auto* tracing = new TracingBar(window.document(), window.canvas());
    const auto importPicture = [&window, tracing] {
        const QString path = QFileDialog::getOpenFileName(
            &window, tr("Add Picture"), window.file().folder(), pictureFileFilter(), nullptr,
            QFileDialog::HideNameFilterDetails);
        if (!path.isEmpty())
            placePicture(window, *tracing, [&] { return pictureInFile(path); });
    };
    window.actions().add(
        menu, {.id = "addPicture", .text = tr("Add Pi&cture to Level…"), .run = importPicture});
    for (const char* id : {"paste", "pasteInPlace"})
        window.actions().divert(id, clipboardHasPicture, [&window, tracing] {
            placePicture(window, *tracing, pictureOnClipboard);
        });
}

} // namespace ringbrick
