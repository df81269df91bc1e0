#pragma once

#include "engine/level/face.h"
#include <QComboBox>

namespace ringbrick {

/// The file dialog's filter for the picture files that can be read.
QString pictureFileFilter();
QStringList picturePatterns();

/// Picks one of a pack's pictures, or none, or brings one in from a file.
class PictureBox : public QComboBox {
    Q_OBJECT

public:
    /// A larger file is shrunk to `longestSide` pixels.
    PictureBox(const QString& noneText, int longestSide, QWidget* parent = nullptr);

    void showPictures(const Pictures& pictures, const std::string& chosen);

signals:
    /// Empty for none.
    void chosen(const std::string& name);
    /// `name` is the file's.
    void loaded(const std::string& name, const ringbrick::Picture& picture);

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    void load();

    std::vector<std::string> m_names; ///< Of all rows but the last.
    int m_shownRow = 0;
    int m_longestSide;
};

} // namespace ringbrick
