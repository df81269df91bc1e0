#pragma once

#include "engine/render/gl_objects.h"
#include "engine/scene/picture_sheet.h"

#include <functional>

namespace ringbrick {

/// What only Qt or a browser can draw. Each fills the bound texture. A picture that cannot be
/// decoded is left clear.
struct ArtSource {
    /// With tokenSheetSvg().
    std::function<void(const ItemSet&)> uploadTokens;
    /// With colours multiplied by their opacity.
    std::function<void(const PictureSheet&)> uploadSheet;
    /// Likewise, at its own size. Returns its width over its height.
    std::function<float(const std::string& name, const Picture&)> uploadPicture;
};

/// The textures of a game's tokens, brick pictures and backdrop. What the last game had too is
/// kept.
class Art {
public:
    // The texture units that bind() uses.
    static constexpr int tokensUnit = 1;
    static constexpr int sheetUnit = 2;
    static constexpr int backdropUnit = 3;

    Art(const Gl& calls, ArtSource source) : m_gl(calls), m_source(std::move(source)) {}

    void load(const Game& game, const PackInfo& pack);
    void bind() const;

    const PictureSheet& sheet() const { return m_sheet; }
    bool hasBackdrop() const { return m_backdrop.has_value(); }
    /// The share of the backdrop each way that covers a board of that half size.
    glm::vec2 backdropShareFor(glm::vec2 half) const;

private:
    void fill(const GlTexture& texture, int unit, unsigned filter,
              const std::function<void()>& upload) const;

    const Gl& m_gl;
    ArtSource m_source;
    GlTexture m_tokenTexture{m_gl};
    GlTexture m_sheetTexture{m_gl};
    GlTexture m_backdropTexture{m_gl};
    std::optional<OwnItems> m_items;
    PictureSheet m_sheet;
    std::optional<Picture> m_backdrop;
    float m_backdropAspect = 1;
};

} // namespace ringbrick
