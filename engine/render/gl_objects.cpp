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

} // namespace

GlProgram::GlProgram(const Gl& calls, const std::string& name, const std::string& variant,
                     std::string& problem)
    : m_gl(calls), m_name(calls.glCreateProgram())
{
    const std::string head = std::string("#version ") + m_gl.shaderVersion + "\n#define " +
                             variant + '\n' + builtInText("shaders/common.glsl") +
                             shaderConstants();
    const std::string stem = "shaders/" + name;
    const std::array shaders = {m_gl.glCreateShader(gl::vertexShader),
                                m_gl.glCreateShader(gl::fragmentShader)};
    for (const unsigned shader : shaders) {
        std::string source = head;
        source += builtInText(stem + (shader == shaders[0] ? ".vert" : ".frag"));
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
