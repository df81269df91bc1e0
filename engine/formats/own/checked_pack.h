#pragma once

#include "engine/json/pack_json.h"
#include "engine/picture/stored_pictures.h"

namespace ringbrick {

/// As readPack(), but it also decodes the pictures, so that none that is damaged gets into a pack.
inline Pack readCheckedPack(std::string_view bytes, Warnings& warnings)
{
    Pack pack = readPack(bytes, warnings);
    checkPictures(pack);
    return pack;
}

} // namespace ringbrick
