// The calls of engine/render/gl.h, on WebGL 2. OpenGL knows its objects by number, WebGL as objects.
import type { Imports, Wasm } from "./wasm";

/** Those that take the same numbers in both. */
const plainCalls = [
  "activeTexture",
  "blendFuncSeparate",
  "clear",
  "clearColor",
  "disable",
  "drawArrays",
  "drawArraysInstanced",
  "drawElements",
  "enable",
  "enableVertexAttribArray",
  "frontFace",
  "generateMipmap",
  "renderbufferStorage",
  "texParameteri",
  "vertexAttribDivisor",
  "vertexAttribIPointer",
  "vertexAttribPointer",
  "viewport",
] as const;

export function glCalls(gl: WebGL2RenderingContext, wasm: Wasm<unknown>): Imports {
  const objects: (object | null)[] = [null];
  const add = (object: object | null): number => objects.push(object) - 1;
  const maybe = (name: number): object | null => objects[name] ?? null;
  const get = (name: number): object => maybe(name) as object;
  const word = (address: number): number =>
    new DataView(wasm.buffer).getUint32(address >>> 0, true);
  const setWord = (address: number, value: number): void =>
    new DataView(wasm.buffer).setUint32(address >>> 0, value, true);
  const bytes = (address: number, size: number): Uint8Array =>
    new Uint8Array(wasm.buffer, address >>> 0, size);
  const floats = (address: number, count: number): Float32Array =>
    new Float32Array(wasm.buffer, address >>> 0, count);
  const setText = (text: string | null, room: number, size: number, address: number): void =>
    setWord(size, new TextEncoder().encodeInto(text ?? "", bytes(address, room)).written);

  const calls: Imports = {
    glAttachShader: (program, shader) => gl.attachShader(get(program), get(shader)),
    glBindBuffer: (target, name) => gl.bindBuffer(target, maybe(name)),
    glBindFramebuffer: (target, name) => gl.bindFramebuffer(target, maybe(name)),
    glBindRenderbuffer: (target, name) => gl.bindRenderbuffer(target, maybe(name)),
    glBindTexture: (target, name) => gl.bindTexture(target, maybe(name)),
    glBindVertexArray: (name) => gl.bindVertexArray(maybe(name)),
    glBlitFramebuffer: (...numbers) => {
      // Chromium puts off the clearing that starts a frame until the first draw, which would wipe the copy.
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.blitFramebuffer(...(numbers as Parameters<typeof gl.blitFramebuffer>));
    },
    glBufferData: (target, size, data, usage) => {
      if (data === 0) gl.bufferData(target, size, usage);
      else gl.bufferData(target, bytes(data, size), usage);
    },
    glBufferSubData: (target, offset, size, data) =>
      gl.bufferSubData(target, offset, bytes(data, size)),
    glCompileShader: (shader) => gl.compileShader(get(shader)),
    glCreateProgram: () => add(gl.createProgram()),
    glCreateShader: (type) => add(gl.createShader(type)),
    glDeleteProgram: (program) => gl.deleteProgram(maybe(program)),
    glDeleteShader: (shader) => gl.deleteShader(maybe(shader)),
    glFramebufferRenderbuffer: (target, attachment, kind, name) =>
      gl.framebufferRenderbuffer(target, attachment, kind, maybe(name)),
    glGetProgramInfoLog: (program, room, size, log) =>
      setText(gl.getProgramInfoLog(get(program)), room, size, log),
    glGetProgramiv: (program, name, result) =>
      setWord(result, Number(gl.getProgramParameter(get(program), name))),
    glGetShaderInfoLog: (shader, room, size, log) =>
      setText(gl.getShaderInfoLog(get(shader)), room, size, log),
    glGetUniformLocation: (program, name) =>
      add(gl.getUniformLocation(get(program), wasm.textAt(name))),
    glLinkProgram: (program) => gl.linkProgram(get(program)),
    glShaderSource: (shader, _count, texts) =>
      gl.shaderSource(get(shader), wasm.textAt(word(texts))),
    // The engine's own textures hold four floats a pixel.
    glTexImage2D: (target, level, inner, width, height, border, format, type, data) => {
      gl.texImage2D(
        target,
        level,
        inner,
        width,
        height,
        border,
        format,
        type,
        floats(data, 4 * width * height),
      );
    },
    glTexSubImage2D: (target, level, x, y, width, height, format, type, data) => {
      gl.texSubImage2D(
        target,
        level,
        x,
        y,
        width,
        height,
        format,
        type,
        floats(data, 4 * width * height),
      );
    },
    glUniform1f: (place, x) => gl.uniform1f(maybe(place), x),
    glUniform1i: (place, x) => gl.uniform1i(maybe(place), x),
    glUniform2f: (place, x, y) => gl.uniform2f(maybe(place), x, y),
    glUniform3f: (place, x, y, z) => gl.uniform3f(maybe(place), x, y, z),
    glUniformMatrix4fv: (place, count, _transpose, data) =>
      gl.uniformMatrix4fv(maybe(place), false, floats(data, 16 * count)),
    glUseProgram: (program) => gl.useProgram(maybe(program)),
  };
  for (const name of plainCalls)
    calls[`gl${name.charAt(0).toUpperCase()}${name.slice(1)}`] = gl[name].bind(
      gl,
    ) as Imports[string];
  // The engine makes and deletes these one at a time.
  for (const sort of ["Buffer", "Framebuffer", "Renderbuffer", "Texture", "VertexArray"] as const) {
    calls[`glGen${sort}s`] = (_count, name) => setWord(name, add(gl[`create${sort}`]()));
    calls[`glDelete${sort}s`] = (_count, name) => gl[`delete${sort}`](maybe(word(name)));
  }
  return calls;
}
