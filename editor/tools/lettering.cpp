#include "editor/tools/lettering.h"

#include <QFontMetrics>
#include <QImage>
#include <QPainter>

#include <algorithm>
#include <array>

namespace ringbrick {

namespace {

/// Each has seven rows, parted by spaces.
constexpr auto glyphs = std::to_array<std::pair<char16_t, std::string_view>>({
    {u'A', ".###. #...# #...# ##### #...# #...# #...#"},
    {u'B', "####. #...# #...# ####. #...# #...# ####."},
    {u'C', ".#### #.... #.... #.... #.... #.... .####"},
    {u'D', "####. #...# #...# #...# #...# #...# ####."},
    {u'E', "##### #.... #.... ####. #.... #.... #####"},
    {u'F', "##### #.... #.... ####. #.... #.... #...."},
    {u'G', ".#### #.... #.... #..## #...# #...# .###."},
    {u'H', "#...# #...# #...# ##### #...# #...# #...#"},
    {u'I', "### .#. .#. .#. .#. .#. ###"},
    {u'J', "...## ....# ....# ....# #...# #...# .###."},
    {u'K', "#...# #..#. #.#.. ###.. #..#. #...# #...#"},
    {u'L', "#... #... #... #... #... #... ####"},
    {u'M', "#...# ##.## #.#.# #.#.# #...# #...# #...#"},
    {u'N', "#...# ##..# ##..# #.#.# #..## #..## #...#"},
    {u'O', ".###. #...# #...# #...# #...# #...# .###."},
    {u'P', "####. #...# #...# ####. #.... #.... #...."},
    {u'Q', ".###. #...# #...# #...# #.#.# #..#. .##.#"},
    {u'R', "####. #...# #...# ####. #..#. #...# #...#"},
    {u'S', ".#### #.... #.... .###. ....# ....# ####."},
    {u'T', "##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#.."},
    {u'U', "#...# #...# #...# #...# #...# #...# .###."},
    {u'V', "#...# #...# #...# #...# .#.#. .#.#. ..#.."},
    {u'W', "#...# #...# #...# #.#.# #.#.# ##.## #...#"},
    {u'X', "#...# #...# .#.#. ..#.. .#.#. #...# #...#"},
    {u'Y', "#...# #...# .#.#. ..#.. ..#.. ..#.. ..#.."},
    {u'Z', "##### ....# ...#. ..#.. .#... #.... #####"},
    {u'0', ".##. #..# #..# #..# #..# #..# .##."},
    {u'1', ".#. ##. .#. .#. .#. .#. ###"},
    {u'2', "###. ...# ...# .##. #... #... ####"},
    {u'3', "###. ...# ...# .##. ...# ...# ###."},
    {u'4', "#..# #..# #..# #### ...# ...# ...#"},
    {u'5', "#### #... #... ###. ...# ...# ###."},
    {u'6', ".##. #... #... ###. #..# #..# .##."},
    {u'7', "#### ...# ...# ..#. .#.. .#.. .#.."},
    {u'8', ".##. #..# #..# .##. #..# #..# .##."},
    {u'9', ".##. #..# #..# .### ...# ...# .##."},
    {u' ', ".. .. .. .. .. .. .."},
    {u'!', "# # # # # . #"},
    {u'?', "###. ...# ...# .##. .#.. .... .#.."},
    {u'.', ". . . . . . #"},
    {u',', ".. .. .. .. .. .# #."},
    {u':', ". . # . . # ."},
    {u'\'', "# # . . . . ."},
    {u'"', "#.# #.# ... ... ... ... ..."},
    {u'-', "... ... ... ### ... ... ..."},
    {u'+', "..... ..#.. ..#.. ##### ..#.. ..#.. ....."},
    {u'=', ".... .... #### .... #### .... ...."},
    {u'/', "...# ...# ..#. .##. .#.. #... #..."},
    {u'(', ".# #. #. #. #. #. .#"},
    {u')', "#. .# .# .# .# .# #."},
    {u'<', "...# ..#. .#.. #... .#.. ..#. ...#"},
    {u'>', "#... .#.. ..#. ...# ..#. .#.. #..."},
    {u'#', ".#.#. .#.#. ##### .#.#. ##### .#.#. .#.#."},
    {u'*', "..... #.#.# .###. ##### .###. #.#.# ....."},
    {u'%', "##..# ##..# ...#. ..#.. .#... #..## #..##"},
    {u'&', ".##.. #..#. #..#. .##.. #.#.# #..#. .##.#"},
    {u'$', "..#.. .#### #.#.. .###. ..#.# ####. ..#.."},
    {u'_', ".... .... .... .... .... .... ####"},
    {u'♥', ".##.##. ####### ####### ####### .#####. ..###.. ...#..."},
});

/// Empty for a letter that has none.
std::string_view glyphOf(QChar letter)
{
    const auto found =
        std::ranges::find(glyphs, letter.unicode(), &decltype(glyphs)::value_type::first);
    return found == glyphs.end() ? std::string_view() : found->second;
}

std::vector<QPoint> dotsOfGlyphs(const QString& capitals)
{
    std::vector<QPoint> dots;
    int left = 0;
    for (const QChar letter : capitals) {
        const std::string_view rows = glyphOf(letter);
        const int pitch = static_cast<int>(rows.find(' ')) + 1;
        for (int index = 0; const char dot : rows) {
            if (dot == '#')
                dots.emplace_back(left + index % pitch, index / pitch);
            ++index;
        }
        left += pitch;
    }
    return dots;
}

std::vector<QPoint> dotsOfFont(const QString& text)
{
    constexpr int height = 12;
    QFont font;
    font.setPixelSize(height);
    font.setStyleStrategy(QFont::NoAntialias);
    font.setHintingPreference(QFont::PreferFullHinting);
    const QFontMetrics metrics(font);
    std::vector<QPoint> dots;
    if (!std::ranges::all_of(text.toUcs4(),
                             [&](uint letter) { return metrics.inFontUcs4(letter); }))
        return dots;
    QImage image(metrics.horizontalAdvance(text) + 2 * height, 3 * height, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setFont(font);
    painter.setPen(Qt::black);
    painter.drawText(height, 2 * height, text);
    painter.end();
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (qGray(image.pixel(x, y)) < 128)
                dots.emplace_back(x, y);
        }
    }
    return dots;
}

} // namespace

Lettering letteringOf(const QString& text)
{
    const QString line =
        text.normalized(QString::NormalizationForm_KC).simplified().left(Lettering::longestText);
    const QString capitals = line.toUpper();
    const bool isOurs =
        std::ranges::all_of(capitals, [](QChar letter) { return !glyphOf(letter).empty(); });
    std::vector<QPoint> dots = isOurs ? dotsOfGlyphs(capitals) : dotsOfFont(line);
    QRect bounds;
    for (const QPoint dot : dots)
        bounds |= QRect(dot, dot);
    for (QPoint& dot : dots)
        dot -= bounds.topLeft();
    std::ranges::sort(dots, {}, [](QPoint dot) { return std::pair{dot.y(), dot.x()}; });
    return {bounds.size(), std::move(dots)};
}

} // namespace ringbrick
