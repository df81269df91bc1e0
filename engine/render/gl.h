#pragma once

#include <cstddef>

// The part of OpenGL 3.3 that the renderer uses. WebGL 2 has all of it too. An offset into a buffer
// is a number here, where OpenGL's own headers dress it as a pointer.

#define RINGBRICK_GL_CALLS(CALL)                                                                   \
    CALL(void, glActiveTexture, (unsigned))                                                        \
    CALL(void, glAttachShader, (unsigned, unsigned))                                               \
    CALL(void, glBindBuffer, (unsigned, unsigned))                                                 \
    CALL(void, glBindFramebuffer, (unsigned, unsigned))                                            \
    CALL(void, glBindRenderbuffer, (unsigned, unsigned))                                           \
    CALL(void, glBindTexture, (unsigned, unsigned))                                                \
    CALL(void, glBindVertexArray, (unsigned))                                                      \
    CALL(void, glBlendFuncSeparate, (unsigned, unsigned, unsigned, unsigned))                      \
    CALL(void, glBlitFramebuffer, (int, int, int, int, int, int, int, int, unsigned, unsigned))    \
    CALL(void, glBufferData, (unsigned, std::size_t, const void*, unsigned))                       \
    CALL(void, glBufferSubData, (unsigned, std::size_t, std::size_t, const void*))                 \
    CALL(void, glClear, (unsigned))                                                                \
    CALL(void, glClearColor, (float, float, float, float))                                         \
    CALL(void, glCompileShader, (unsigned))                                                        \
    CALL(unsigned, glCreateProgram, ())                                                            \
    CALL(unsigned, glCreateShader, (unsigned))                                                     \
    CALL(void, glDeleteBuffers, (int, const unsigned*))                                            \
    CALL(void, glDeleteFramebuffers, (int, const unsigned*))                                       \
    CALL(void, glDeleteProgram, (unsigned))                                                        \
    CALL(void, glDeleteRenderbuffers, (int, const unsigned*))                                      \
    CALL(void, glDeleteShader, (unsigned))                                                         \
    CALL(void, glDeleteTextures, (int, const unsigned*))                                           \
    CALL(void, glDeleteVertexArrays, (int, const unsigned*))                                       \
    CALL(void, glDisable, (unsigned))                                                              \
    CALL(void, glDrawArrays, (unsigned, int, int))                                                 \
    CALL(void, glDrawArraysInstanced, (unsigned, int, int, int))                                   \
    CALL(void, glDrawElements, (unsigned, int, unsigned, std::size_t))                             \
    CALL(void, glEnable, (unsigned))                                                               \
    CALL(void, glEnableVertexAttribArray, (unsigned))                                              \
    CALL(void, glFramebufferRenderbuffer, (unsigned, unsigned, unsigned, unsigned))                \
    CALL(void, glFrontFace, (unsigned))                                                            \
    CALL(void, glGenBuffers, (int, unsigned*))                                                     \
    CALL(void, glGenFramebuffers, (int, unsigned*))                                                \
    CALL(void, glGenRenderbuffers, (int, unsigned*))                                               \
    CALL(void, glGenTextures, (int, unsigned*))                                                    \
    CALL(void, glGenVertexArrays, (int, unsigned*))                                                \
    CALL(void, glGenerateMipmap, (unsigned))                                                       \
    CALL(void, glGetProgramInfoLog, (unsigned, int, int*, char*))                                  \
    CALL(void, glGetProgramiv, (unsigned, unsigned, int*))                                         \
    CALL(void, glGetShaderInfoLog, (unsigned, int, int*, char*))                                   \
    CALL(int, glGetUniformLocation, (unsigned, const char*))                                       \
    CALL(void, glLinkProgram, (unsigned))                                                          \
    CALL(void, glRenderbufferStorage, (unsigned, unsigned, int, int))                              \
    CALL(void, glShaderSource, (unsigned, int, const char* const*, const int*))                    \
    CALL(void, glTexImage2D,                                                                       \
         (unsigned, int, unsigned, int, int, int, unsigned, unsigned, const void*))                \
    CALL(void, glTexParameteri, (unsigned, unsigned, unsigned))                                    \
    CALL(void, glTexSubImage2D,                                                                    \
         (unsigned, int, int, int, int, int, unsigned, unsigned, const void*))                     \
    CALL(void, glUniform1f, (int, float))                                                          \
    CALL(void, glUniform1i, (int, int))                                                            \
    CALL(void, glUniform2f, (int, float, float))                                                   \
    CALL(void, glUniform3f, (int, float, float, float))                                            \
    CALL(void, glUniformMatrix4fv, (int, int, unsigned char, const float*))                        \
    CALL(void, glUseProgram, (unsigned))                                                           \
    CALL(void, glVertexAttribDivisor, (unsigned, unsigned))                                        \
    CALL(void, glVertexAttribIPointer, (unsigned, int, unsigned, int, std::size_t))                \
    CALL(void, glVertexAttribPointer, (unsigned, int, unsigned, unsigned char, int, std::size_t))  \
    CALL(void, glViewport, (int, int, int, int))

namespace ringbrick {

/// Filled in by whoever owns the context.
struct Gl {
// NOLINTNEXTLINE(bugprone-macro-parentheses): they are parts of a declaration.
#define RINGBRICK_GL_POINTER(Result, name, parameters) Result(*name) parameters = nullptr;
    RINGBRICK_GL_CALLS(RINGBRICK_GL_POINTER)
#undef RINGBRICK_GL_POINTER

    const char* shaderVersion = "330 core";
};

namespace gl {

constexpr unsigned arrayBuffer = 0x8892;
constexpr unsigned blend = 0x0be2;
constexpr unsigned clampToEdge = 0x812f;
constexpr unsigned clockwise = 0x0900;
constexpr unsigned colorAttachment0 = 0x8ce0;
constexpr unsigned colorBufferBit = 0x4000;
constexpr unsigned cullFace = 0x0b44;
constexpr unsigned depthTest = 0x0b71;
constexpr unsigned drawFramebuffer = 0x8ca9;
constexpr unsigned elementArrayBuffer = 0x8893;
constexpr unsigned floats = 0x1406;
constexpr unsigned fragmentShader = 0x8b30;
constexpr unsigned framebuffer = 0x8d40;
constexpr unsigned ints = 0x1404;
constexpr unsigned linear = 0x2601;
constexpr unsigned linearMipmapLinear = 0x2703;
constexpr unsigned linearMipmapNearest = 0x2701;
constexpr unsigned linkStatus = 0x8b82;
constexpr unsigned nearest = 0x2600;
constexpr unsigned one = 0x0001;
constexpr unsigned oneMinusSourceAlpha = 0x0303;
constexpr unsigned readFramebuffer = 0x8ca8;
constexpr unsigned renderbuffer = 0x8d41;
constexpr unsigned rgba = 0x1908;
constexpr unsigned rgba32f = 0x8814;
constexpr unsigned rgba8 = 0x8058;
constexpr unsigned staticDraw = 0x88e4;
constexpr unsigned streamDraw = 0x88e0;
constexpr unsigned texture0 = 0x84c0;
constexpr unsigned texture2d = 0x0de1;
constexpr unsigned textureMagFilter = 0x2800;
constexpr unsigned textureMinFilter = 0x2801;
constexpr unsigned textureWrapS = 0x2802;
constexpr unsigned textureWrapT = 0x2803;
constexpr unsigned triangleStrip = 0x0005;
constexpr unsigned triangles = 0x0004;
constexpr unsigned unsignedBytes = 0x1401;
constexpr unsigned unsignedInts = 0x1405;
constexpr unsigned vertexShader = 0x8b31;
constexpr unsigned zero = 0x0000;

} // namespace gl
} // namespace ringbrick
