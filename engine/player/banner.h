#pragma once

#include <QWidget>

class QGraphicsOpacityEffect;
class QLabel;

namespace ringbrick {

/// A message or a result that floats over the game and lets the mouse through.
class Banner : public QWidget {
    Q_OBJECT

public:
    struct Figure {
        QString name; ///< Of its label, as an object.
        QString caption;
        QString value;

        bool operator==(const Figure&) const = default;
    };

    struct Message {
        QString caption;
        QString title; ///< Without one the banner hides.
        QString detail;
        QString hint;
        QColor color;
        QString remark; ///< Under the detail, in that colour.
        QList<Figure> figures;

        bool operator==(const Message&) const = default;
    };

    explicit Banner(QWidget* parent);

    void setMessage(const Message& message);
    void setOpacity(double opacity);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showFigures(const QList<Figure>& figures, int room, bool isTight);

    QLabel* m_caption;
    QLabel* m_title;
    QLabel* m_detail;
    QLabel* m_remark;
    QWidget* m_figures;
    QLabel* m_hint;
    QGraphicsOpacityEffect* m_fade;
    Message m_message;
    QSize m_room; ///< That the message was laid out for.
};

} // namespace ringbrick
