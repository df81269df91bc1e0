#pragma once

#include "engine/formats/element.h"

#include <memory>

namespace ringbrick::tiled {

/// A map, tileset, template or project of either syntax, as the elements that TMX would have.
class Document {
public:
    explicit Document(std::string_view bytes);

    const Element& root() const { return m_root; }

private:
    std::unique_ptr<JsonTree> m_json;
    Element m_root;
};

} // namespace ringbrick::tiled
