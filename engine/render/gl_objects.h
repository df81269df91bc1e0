#pragma once

#include "engine/render/gl.h"

#include <map>
#include <string>

namespace ringbrick {

/// Owns one buffer, texture or the like.
template <auto Generate, auto Delete>
class GlObject {
public:
    explicit GlObject(const Gl& calls) : m_gl(calls) { (m_gl.*Generate)(1, &m_name); }
    ~GlObject() { (m_gl.*Delete)(1, &m_name); }
    GlObject(const GlObject&) = delete;
    GlObject& operator=(const GlObject&) = delete;

    operator unsigned() const { return m_name; }

private:
    const Gl& m_gl;
    unsigned m_name = 0;
};

using GlBuffer = GlObject<&Gl::glGenBuffers, &Gl::glDeleteBuffers>;
using GlFramebuffer = GlObject<&Gl::glGenFramebuffers, &Gl::glDeleteFramebuffers>;
using GlRenderbuffer = GlObject<&Gl::glGenRenderbuffers, &Gl::glDeleteRenderbuffers>;
using GlTexture = GlObject<&Gl::glGenTextures, &Gl::glDeleteTextures>;
using GlLayout = GlObject<&Gl::glGenVertexArrays, &Gl::glDeleteVertexArrays>;

/// A pair of resources/shaders, built after the GLSL of `variant`. A shader may #include others.
class GlProgram {
public:
    /// Adds the compiler's complaint, if any, to `problem`.
    GlProgram(const Gl& calls, const std::string& name, const std::string& variant,
              std::string& problem);
    ~GlProgram() { m_gl.glDeleteProgram(m_name); }
    GlProgram(const GlProgram&) = delete;
    GlProgram& operator=(const GlProgram&) = delete;

    void use() const { m_gl.glUseProgram(m_name); }
    /// Where a uniform is. `uniform` is a literal.
    int operator[](std::string_view uniform);

private:
    const Gl& m_gl;
    unsigned m_name;
    std::map<std::string_view, int> m_uniforms;
};

} // namespace ringbrick
