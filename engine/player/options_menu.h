#pragma once

#include <QMenu>

class QSlider;

namespace ringbrick {

/// The player's choices of sound and view, which are kept between runs.
class OptionsMenu : public QMenu {
    Q_OBJECT

public:
    /// Its keys work while `player` has the focus.
    explicit OptionsMenu(QWidget& player);

    /// From 0 to 1; 0 while muted.
    double volume() const;
    bool isFlat() const { return m_flat->isChecked(); }
    bool reducesMotion() const { return m_reducedMotion->isChecked(); }

signals:
    void changed();

private:
    QAction* addSwitch(const QString& name, const QString& text, const QKeySequence& key);
    void addVolume();

    QSlider* m_volume = nullptr;
    QAction* m_mute;
    QAction* m_flat;
    QAction* m_reducedMotion;
};

} // namespace ringbrick
