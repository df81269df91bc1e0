#include "engine/json/picture_reader.h"

#include "engine/json/pack_limits.h"

namespace ringbrick {

namespace {

struct PictureType {
    std::string_view header;
    std::string_view signature; ///< Of its files, in Base64.
};

constexpr std::array<PictureType, 2> pictureTypes = {{
    {"data:image/png;base64,", "iVBORw0KGg"},
    {"data:image/jpeg;base64,", "/9j/"},
}};

Picture readPicture(JsonValue value)
{
    std::string url = readText(value);
    // Base64 is often wrapped in lines.
    std::erase_if(url, [](char letter) {
        return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
    });
    const std::size_t start = url.find(',') + 1;
    if (!looseForm(url.substr(0, 5)).starts_with("data:") ||
        !looseForm(url.substr(0, start)).ends_with(";base64,"))
        value.fail(Message::tr("expected a picture as a data URL that starts with %1, not %2")
                       .arg(inQuotes(pictureTypes[0].header), inQuotes(url)));
    const std::string_view digits = std::string_view(url).substr(start);
    const auto type = std::ranges::find_if(
        pictureTypes, [&](const PictureType& each) { return digits.starts_with(each.signature); });
    if (type == pictureTypes.end())
        value.fail(Message::tr("the picture is neither a PNG nor a JPEG"));
    const std::size_t stray = digits.find_first_not_of(
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/");
    if (stray != std::string_view::npos && digits.substr(stray) != "=" &&
        digits.substr(stray) != "==")
        value.fail(
            Message::tr("the picture's data is not Base64 at its character %1").arg(stray + 1));
    Picture picture(std::string(type->header).append(digits));
    refuse(value, pictureFault(picture));
    return picture;
}

} // namespace

Pictures readPictures(JsonValue value)
{
    Pictures pictures;
    for (const JsonValue picture : readObject(value)) {
        if (trimmed(picture.key()).empty())
            picture.fail(Message::tr("a picture needs a name"));
        pictures.emplace(picture.key(), readPicture(picture));
        refuse(value, picturesFault(pictures));
    }
    return pictures;
}

std::string readPictureName(JsonValue value, const Pictures& pictures)
{
    std::string name = readText(value);
    if (pictures.contains(name))
        return name;
    if (trimmed(name).empty())
        return {};
    if (pictures.empty())
        value.fail(
            Message::tr("unknown picture %1; the pack has no \"pictures\"").arg(inQuotes(name)));
    const auto nearest = std::ranges::min_element(
        pictures, {}, [&](const auto& known) { return editDistance(known.first, trimmed(name)); });
    if (!looselyEqual(nearest->first, name))
        value.fail(Message::tr("unknown picture %1; the nearest in \"pictures\" is %2")
                       .arg(inQuotes(name), inQuotes(nearest->first)));
    return nearest->first;
}

} // namespace ringbrick
