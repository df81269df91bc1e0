#include "engine/render/art.h"

#include <utility>

namespace ringbrick {

void Art::fill(const GlTexture& texture, int unit, unsigned filter,
               const std::function<void()>& upload) const
{
    m_gl.glActiveTexture(gl::texture0 + unit);
    m_gl.glBindTexture(gl::texture2d, texture);
    upload();
    m_gl.glGenerateMipmap(gl::texture2d);
    m_gl.glTexParameteri(gl::texture2d, gl::textureMinFilter, filter);
    for (const unsigned way : {gl::textureWrapS, gl::textureWrapT})
        m_gl.glTexParameteri(gl::texture2d, way, gl::clampToEdge);
}

void Art::load(const Game& game, const PackInfo& pack)
{
    if (std::exchange(m_items, pack.items) != pack.items)
        fill(m_tokenTexture, tokensUnit, gl::linearMipmapLinear,
             [&] { m_source.uploadTokens(game.itemSet()); });

    // Blending two sizes of it would cost software OpenGL twice as much.
    const PictureSheet sheet(game, pack.pictures);
    if (std::exchange(m_sheet, sheet) != sheet && !sheet.cells.empty())
        fill(m_sheetTexture, sheetUnit, gl::linearMipmapNearest,
             [&] { m_source.uploadSheet(sheet); });

    const auto backdrop = pack.pictures.find(game.settings().face.backdrop);
    if (backdrop == pack.pictures.end())
        m_backdrop.reset();
    else if (std::exchange(m_backdrop, backdrop->second) != backdrop->second)
        fill(m_backdropTexture, backdropUnit, gl::linearMipmapLinear,
             [&] { m_backdropAspect = m_source.uploadPicture(backdrop->first, backdrop->second); });
}

void Art::bind() const
{
    for (const auto& [texture, unit] : {std::pair{&m_tokenTexture, tokensUnit},
                                        {&m_sheetTexture, sheetUnit},
                                        {&m_backdropTexture, backdropUnit}}) {
        m_gl.glActiveTexture(gl::texture0 + unit);
        m_gl.glBindTexture(gl::texture2d, *texture);
    }
}

glm::vec2 Art::backdropShareFor(glm::vec2 half) const
{
    const float wider = half.x / half.y / m_backdropAspect;
    return wider > 1 ? glm::vec2(1, 1 / wider) : glm::vec2(wider, 1);
}

} // namespace ringbrick
