//go:build cgo && !headless && !js

#include "painter.h"

#ifdef _WIN32
#define CONVENTION __stdcall
#else
#define CONVENTION
#endif

#define TYPE(result, name, ...) typedef result(CONVENTION *Type##name)(__VA_ARGS__);
PAINTER_FUNCTIONS(TYPE)

// GL(name) is the function glname, from the table of the Painter p.
#define GL(name) ((Type##name)p->functions[index##name])

enum {
  TRIANGLE_STRIP = 0x0005,
  UNPACK_ROW_LENGTH = 0x0CF2,
  MAX_TEXTURE_SIZE = 0x0D33,
  TEXTURE_2D = 0x0DE1,
  UNSIGNED_BYTE = 0x1401,
  RGBA = 0x1908,
  NEAREST = 0x2600,
  LINEAR = 0x2601,
  TEXTURE_MAG_FILTER = 0x2800,
  TEXTURE_MIN_FILTER = 0x2801,
  TEXTURE_WRAP_S = 0x2802,
  TEXTURE_WRAP_T = 0x2803,
  COLOR_BUFFER_BIT = 0x4000,
  RGBA8 = 0x8058,
  CLAMP_TO_EDGE = 0x812F,
  FRAGMENT_SHADER = 0x8B30,
  LINK_STATUS = 0x8B82,
};

// At a fractional scale, nearest sampling makes some texels a pixel wider than
// others, and linear sampling blurs them all. This shader mixes only in a pixel
// that lies across the edge between two texels, by how much of each it covers.
static const char *const evenEdges =
    "#version 120\n"
    "uniform sampler2D picture;\n"
    "uniform vec4 sizes; // xy: the picture's texels; zw: pixels to a texel\n"
    "void main() {\n"
    "  vec2 at = gl_TexCoord[0].xy * sizes.xy;\n"
    "  vec2 edge = floor(at + 0.5);\n"
    "  at = edge + clamp((at - edge) * max(sizes.zw, 1.0), -0.5, 0.5);\n"
    "  gl_FragColor = texture2D(picture, at / sizes.xy);\n"
    "}\n";

const char *painterFunctionName(int index) {
#define NAME(result, name, ...) "gl" #name,
  static const char *const names[] = {PAINTER_FUNCTIONS(NAME)};
  return names[index];
}

int painterStart(Painter *p) {
  GL(GetIntegerv)(MAX_TEXTURE_SIZE, &p->maxSize);
  GL(Enable)(TEXTURE_2D);

  unsigned shader = GL(CreateShader)(FRAGMENT_SHADER);
  GL(ShaderSource)(shader, 1, &evenEdges, 0);
  GL(CompileShader)(shader);
  p->program = GL(CreateProgram)();
  GL(AttachShader)(p->program, shader);
  GL(LinkProgram)(p->program);
  int linked = 0;
  GL(GetProgramiv)(p->program, LINK_STATUS, &linked);
  if (linked) p->sizes = GL(GetUniformLocation)(p->program, "sizes");
  return linked;
}

void painterResize(Painter *p, Texture *t, int width, int height) {
  if (!t->name) GL(GenTextures)(1, &t->name);
  t->width = width;
  t->height = height;
  GL(BindTexture)(TEXTURE_2D, t->name);
  GL(TexParameteri)(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE);
  GL(TexParameteri)(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE);
  GL(TexImage2D)(TEXTURE_2D, 0, RGBA8, width, height, 0, RGBA, UNSIGNED_BYTE, 0);
}

void painterUpload(Painter *p, Texture *t, int x, int y, int width, int height, const void *rgba, int rowLength) {
  GL(BindTexture)(TEXTURE_2D, t->name);
  GL(PixelStorei)(UNPACK_ROW_LENGTH, rowLength);
  GL(TexSubImage2D)(TEXTURE_2D, 0, x, y, width, height, RGBA, UNSIGNED_BYTE, rgba);
}

void painterClear(Painter *p) { GL(Clear)(COLOR_BUFFER_BIT); }

void painterDraw(Painter *p, Texture *t, int x, int y, int width, int height) {
  GL(BindTexture)(TEXTURE_2D, t->name);
  int whole = width % t->width == 0 && height % t->height == 0;
  GL(TexParameteri)(TEXTURE_2D, TEXTURE_MIN_FILTER, whole ? NEAREST : LINEAR);
  GL(TexParameteri)(TEXTURE_2D, TEXTURE_MAG_FILTER, whole ? NEAREST : LINEAR);
  GL(UseProgram)(whole ? 0 : p->program);
  if (!whole)
    GL(Uniform4f)(p->sizes, t->width, t->height, (float)width / t->width, (float)height / t->height);

  GL(Viewport)(x, y, width, height);
  GL(Begin)(TRIANGLE_STRIP);
  for (int corner = 0; corner < 4; corner++) {
    float u = corner & 1, v = corner >> 1;
    GL(TexCoord2f)(u, v);
    GL(Vertex2f)(2 * u - 1, 1 - 2 * v);
  }
  GL(End)();
}
