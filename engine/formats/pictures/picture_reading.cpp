#include "engine/formats/pictures/picture_reading.h"

#include "engine/formats/pictures/carried_level.h"
#include "engine/formats/pictures/mosaic.h"
#include "engine/formats/pictures/pixel_art.h"

namespace ringbrick {

std::optional<Pack> exportedLevelOf(const QImage& picture, const ImportOptions& options,
                                    Conversion& conversion)
{
    const bool wantsPixels = options.mosaic.isAsked || options.mosaic.setsShape() ||
                             options.mosaic.colors > 0 || options.table.columns > 0;
    return wantsPixels ? std::nullopt : levelCarriedBy(picture, conversion);
}

Pack levelsOfPicture(const QImage& picture, Source& source, Conversion& conversion)
{
    if (std::optional<Pack> exported = exportedLevelOf(picture, source.options, conversion)) {
        source.assumptions.push_back(
            Message::tr("it is the level that was exported (--mosaic reads its pixels)"));
        return std::move(*exported);
    }
    const std::optional<PixelArt> art = PixelArt::of(picture, source.options);
    if (!art)
        return mosaicOfPicture(picture, source, conversion);
    Pack pack = art->read(source, conversion);
    conversion.note(Message::tr("there are no bricks, as all of the picture is empty"),
                    pack.kinds.empty() ? 1 : 0);
    return pack;
}

Pack mosaicOfPicture(const QImage& picture, Source& source, Conversion& conversion)
{
    const bool isWanted = source.options.mosaic.setsShape();
    if (source.options.table.rows > 0 && !isWanted)
        throw Ambiguous(Message::tr("the picture shows no cells for --rows to count; add --columns "
                                    "with the number that go across"));
    if (source.options.table.rows > 0 || source.options.table.columns > 0)
        conversion.note(Message::tr("--rows and --columns are ignored in a mosaic"));
    Pack pack = mosaicOf(picture, source.options.mosaic);
    source.assumptions.push_back(
        isWanted ? Message::tr("a mosaic")
                 : Message::tr("a mosaic (--columns reads a picture as cells)"));
    conversion.note(
        Message::tr("there are no bricks, as all of the picture is more than half transparent"),
        pack.kinds.empty() ? 1 : 0);
    return pack;
}

} // namespace ringbrick
