#include "editor/panels/picture_box.h"

#include "engine/formats/file_io.h"
#include "engine/picture/stored_pictures.h"
#include "engine/ui/captions.h"
#include "engine/ui/plain_message.h"

#include <QFileDialog>
#include <QImageReader>
#include <QWheelEvent>

namespace ringbrick {

QStringList picturePatterns()
{
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns.append("*." + format);
    return patterns;
}

QString pictureFileFilter()
{
    return PictureBox::tr("Pictures (%1)").arg(picturePatterns().join(u' ')) + ";;" +
           PictureBox::tr("All files (*)");
}

PictureBox::PictureBox(const QString& noneText, int longestSide, QWidget* parent)
    : QComboBox(parent), m_names(1), m_longestSide(longestSide)
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    addItems({noneText, tr("From a file…")});
    connect(this, &QComboBox::activated, this, [this](int row) {
        if (row < std::ssize(m_names)) {
            emit chosen(std::string(m_names[row]));
            return;
        }
        setCurrentIndex(m_shownRow);
        QMetaObject::invokeMethod(this, &PictureBox::load,
                                  Qt::QueuedConnection); // Once the list has closed.
    });
}

void PictureBox::showPictures(const Pictures& pictures, const std::string& chosen)
{
    std::vector<std::string> names(1);
    for (const auto& [name, picture] : pictures)
        names.push_back(name);
    if (names != m_names) {
        model()->removeRows(1, count() - 2);
        m_names = std::move(names);
        for (const auto& [name, picture] : pictures)
            insertItem(count() - 1, shortLine(name).left(60));
    }
    m_shownRow = static_cast<int>(std::ranges::find(m_names, chosen) - m_names.begin());
    setCurrentIndex(m_shownRow);
}

void PictureBox::load()
{
    const QString path =
        QFileDialog::getOpenFileName(window(), tr("Choose a Picture"), {}, pictureFileFilter(),
                                     nullptr, QFileDialog::HideNameFilterDetails);
    if (path.isEmpty())
        return;
    try {
        const QByteArray bytes = readFile(path);
        const Picture picture =
            namingFile(path, [&] { return storedPicture(bytes, m_longestSide); });
        emit loaded(QFileInfo(shownName(path)).completeBaseName().simplified().toStdString(),
                    picture);
    } catch (const FileError& error) {
        PlainMessage(window(), QMessageBox::Critical, tr("The picture could not be read."),
                     error.what())
            .exec();
    }
}

void PictureBox::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace ringbrick
