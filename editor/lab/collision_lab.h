#pragma once

#include "editor/lab/shooting_range.h"

#include <QDialog>
#include <QTimer>

class QButtonGroup;
class QLabel;
class QSlider;

namespace ringbrick {

/// Shows why the collision method matters: a ball against a thin wall, under each of them.
class CollisionLab : public QDialog {
    Q_OBJECT

public:
    explicit CollisionLab(QWidget* parent = nullptr);

    const ShootingRange& range() const { return m_range; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeControls();
    void restart();
    void advance();

    ShootingRange m_range;
    QButtonGroup* m_methods;
    QSlider* m_speed;
    QLabel* m_speedText;
    QLabel* m_explanation;
    QLabel* m_count;
    QWidget* m_view;
    QTimer m_frames;
};

} // namespace ringbrick
