#pragma once

#include "engine/level/pack.h"
#include "tests/support/levels.h"

#include <QBuffer>
#include <QImage>

// Themes, pictures and behaviours, for tests that judge by pixels.

namespace ringbrick::test {

inline constexpr std::array allThemes{Theme::Night, Theme::Neon,  Theme::Retro, Theme::Blueprint,
                                      Theme::Paper, Theme::Ocean, Theme::Ember};

inline Picture pictureFrom(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return Picture("data:image/png;base64," + buffer.data().toBase64().toStdString());
}

/// Green and blue above, and yellow and clear below.
inline Picture quarteredPicture()
{
    QImage image(2, 2, QImage::Format_ARGB32);
    image.setPixel(0, 0, 0xff00ff00);
    image.setPixel(1, 0, 0xff0000ff);
    image.setPixel(0, 1, 0xffffff00);
    image.setPixel(1, 1, 0);
    return pictureFrom(image);
}

/// Three squares side by side: red, green and blue.
inline Picture stripedPicture()
{
    QImage image(3, 1, QImage::Format_RGB32);
    for (int x = 0; x < 3; ++x)
        image.setPixel(x, 0, 0xff000000 | 0xff0000U >> (8 * x));
    return pictureFrom(image);
}

/// The initials of the channels that stand out: "r", "rg" for yellow, "" for grey.
inline QString hueOf(const QColor& color)
{
    const int most = std::max({color.red(), color.green(), color.blue()});
    const int least = std::min({color.red(), color.green(), color.blue()});
    const auto initial = [&](int channel, const char* letter) {
        return QString(most > 1.8 * least + 10 && 2 * channel > most + least ? letter : "");
    };
    return initial(color.red(), "r") + initial(color.green(), "g") + initial(color.blue(), "b");
}

/// A red kind with quarteredPicture(), on a box, a turned box, a disc, a polygon and a ring's slot.
inline Pack picturedPack()
{
    Level level = rectLevel();
    level.blocks = {
        {20, 20, 160, 80, "red"},
        {220, 60, 160, 80, "red", 90},
        roundIn({420, 20, 140, 140, "red"}),
        polygonIn({600, 20, 160, 160, "red"}, {{0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}})};
    level.rings = {
        {.inner = 80, .outer = 160, .count = 2, .kind = "red", .center = Vec2{400, 420}}};
    level.rings[0].setBrick(0, std::nullopt);
    Pack pack = packOf(level);
    pack.pictures.emplace("quarters", quarteredPicture());
    pack.kinds[0].picture = "quarters";
    return pack;
}

/// For each brick of picturedPack(), a point in each quarter of its picture.
inline constexpr auto picturedPoints = std::to_array<std::array<Vec2, 4>>({
    {{{60, 40}, {140, 40}, {60, 80}, {140, 80}}},
    {{{320, 60}, {320, 140}, {280, 60}, {280, 140}}},
    {{{460, 60}, {520, 60}, {460, 120}, {520, 120}}},
    {{{655, 75}, {705, 75}, {655, 125}, {705, 125}}},
    {{{264, 386}, {536, 386}, {303, 396}, {497, 396}}},
});

/// All of one colour: a plain kind, those of release 1, and one for each later behaviour.
inline std::vector<Kind> behaviourKinds()
{
    std::vector<Kind> kinds = {
        {.name = "plain"},
        {.name = "tough", .hits = 2},
        {.name = "steel", .indestructible = true},
        {.name = "charge", .explosive = true},
        {.name = "weed", .hits = 2, .regenerates = 9},
        {.name = "soft", .indestructible = true, .soft = true},
        {.name = "scatters", .scatters = true},
        {.name = "grows", .grows = true},
        {.name = "heals", .hits = 2, .regenerates = 9, .healsTo = 4},
        {.name = "far", .explosive = true, .blastReach = 1.5},
        {.name = "farther", .explosive = true, .blastReach = 5},
        {.name = "bumper", .bumper = 2},
        {.name = "portal", .indestructible = true, .portal = true},
        {.name = "optional", .optional = true},
    };
    for (Kind& kind : kinds)
        kind.color = {0x3e, 0x63, 0xdd};
    return kinds;
}

/// One brick of that kind within `loneBrickArea`: a box, a capsule, a polygon or a ring's slot.
inline Level loneBrick(const std::string& kind, int shape)
{
    Level level = rectLevel();
    const Block box{340, 180, 120, 40, kind};
    if (shape == 3) {
        level.rings = {
            {.inner = 180, .outer = 220, .count = 10, .kind = kind, .center = Vec2{400, 395}}};
        for (int slot = 0; slot < 10; ++slot) {
            if (slot != 7)
                level.rings[0].setBrick(slot, std::nullopt);
        }
    } else {
        level.blocks = {std::array{box, roundIn(box),
                                   polygonIn(box, {{0.1, 0}, {0.9, 0}, {1, 1}, {0, 1}})}[shape]};
    }
    return level;
}
constexpr int loneBrickShapes = 4;
constexpr Bounds loneBrickArea{{325, 170}, {475, 230}};

/// How many pixels differ plainly between two images of one size.
inline int plainDifferences(const QImage& one, const QImage& other, int least = 60)
{
    int count = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            const QRgb a = one.pixel(x, y);
            const QRgb b = other.pixel(x, y);
            const int distance = std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) +
                                 std::abs(qBlue(a) - qBlue(b));
            count += distance >= least ? 1 : 0;
        }
    }
    return count;
}

/// The numbers of the first two images that differ plainly in less than that share of their pixels;
/// empty if there are none.
inline QString firstAlike(const QList<QImage>& images, double share, int least = 60)
{
    for (int one = 0; one < images.size(); ++one) {
        for (int other = 0; other < one; ++other) {
            if (plainDifferences(images[one], images[other], least) <
                share * images[one].width() * images[one].height())
                return QString("%1 and %2").arg(other).arg(one);
        }
    }
    return {};
}

} // namespace ringbrick::test
