#pragma once

#include "engine/picture/flat_look.h"

#include <QXmlStreamWriter>
#include <functional>

namespace ringbrick::svg {

using Values = std::initializer_list<std::pair<const char*, QString>>;

QString text(double value);
QString text(Vec2 point);

/// Writes what a theme, pictures and Traits add to a drawing. For a level that has none of them it
/// writes only the bricks' colours.
class FaceWriter {
public:
    /// `pixel` is a pixel's length in the level.
    FaceWriter(QXmlStreamWriter& xml, const FlatLook& look, double pixel)
        : m_xml(xml), m_look(look), m_pixel(pixel)
    {
    }

    /// Opens an element of that shape, with no paint.
    using Shape = std::function<void()>;

    void writeSurround(const Bounds& page);
    /// The backdrop, or else the theme's pattern.
    void writeFloor(const Arena& arena, const Shape& floor);
    /// Call for each kind in use, before its first brick.
    void define(const Kind& kind);
    /// The attributes of a brick whose element is open.
    void writePaint(const Kind& kind);
    // After a brick.
    void writePicture(const Kind& kind, const Box& box, const Shape& brick);
    void writePicture(const Kind& kind, const RingShape& ring, int slot, const Shape& brick);
    /// In a row within `room`.
    void writeTraits(const Kind& kind, Vec2 center, Vec2 room);

private:
    void open(const char* name, Values attributes);
    void writeEmpty(const char* name, Values attributes);
    QString newId() { return "face" + QString::number(++m_ids); }
    /// `url` is asked for only the first time that `key` is used.
    void writeImage(const QString& key, const std::function<QString()>& url, const Box& box,
                    const Shape& clip);

    QXmlStreamWriter& m_xml;
    const FlatLook& m_look;
    double m_pixel;
    int m_ids = 0;
    std::map<std::string, QString> m_fills; ///< By kind.
    std::map<QString, QString> m_images;    ///< Their ids.
};

} // namespace ringbrick::svg
