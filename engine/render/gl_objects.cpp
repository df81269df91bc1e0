#include "engine/render/gl_objects.h"

#include "engine/scene/built_in_texts.h"
#include "engine/scene/shader_constants.h"

#include <array>

namespace ringbrick {
namespace {

std::string logOf(decltype(Gl::glGetShaderInfoLog) get, unsigned object)
{
    std::string log(1'000, '\0');
    int size = 0;
    get(object, static_cast<int>(log.size()), &size, log.data());
    log.resize(size);
    return log;
}

/// With the files that it includes, which GLSL cannot do by itself.
std::string shaderText(const std::string& file)
{
    constexpr std::string_view directive = "#include \"";
    std::string text = builtInText("shaders/" + file);
    for (std::size_t at = 0; (at = text.find(directive, at)) != std::string::npos;) {
        const std::size_t name = at + directive.size();
        const std::size_t end = text.find('"', name);
        text.replace(at, end + 1 - at, builtInText("shaders/" + text.substr(name, end - name)));
    }
    return text;
}

} // namespace

GlProgram::GlProgram(const Gl& calls, const std::string& name, const std::string& variant,
                     std::string& problem)
    : m_gl(calls), m_name(calls.glCreateProgram())
{
    const std::string head = std::string("#version ") + m_gl.shaderVersion + '\n' +
                             shaderText("common.glsl") + shaderConstants() + variant;
    const std::array shaders = {m_gl.glCreateShader(gl::vertexShader),
                                m_gl.glCreateShader(gl::fragmentShader)};
    for (const unsigned shader : shaders) {
        std::string source = head;
        source += shaderText(name + (shader == shaders[0] ? ".vert" : ".frag"));
        const char* text = source.c_str();
        m_gl.glShaderSource(shader, 1, &text, nullptr);
        m_gl.glCompileShader(shader);
        m_gl.glAttachShader(m_name, shader);
    }
    m_gl.glLinkProgram(m_name);
    int isLinked = 0;
    m_gl.glGetProgramiv(m_name, gl::linkStatus, &isLinked);
    if (isLinked == 0)
        problem += name + ": " + logOf(m_gl.glGetShaderInfoLog, shaders[0]) +
                   logOf(m_gl.glGetShaderInfoLog, shaders[1]) +
                   logOf(m_gl.glGetProgramInfoLog, m_name) + '\n';
    for (const unsigned shader : shaders)
        m_gl.glDeleteShader(shader);
}

int GlProgram::operator[](std::string_view uniform)
{
    const auto [entry, isNew] = m_uniforms.try_emplace(uniform);
    if (isNew)
        entry->second = m_gl.glGetUniformLocation(m_name, std::string(uniform).c_str());
    return entry->second;
}

} // namespace ringbrick
