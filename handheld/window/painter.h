// The few OpenGL calls that it takes to show one texture. A general binding takes
// minutes to compile. The functions are looked up at run time, since Windows
// exports none newer than OpenGL 1.1.

#include <stdint.h>

// Each row is a function's result, its name after "gl", and its parameters.
#define PAINTER_FUNCTIONS(F) \
  F(void, AttachShader, unsigned, unsigned) \
  F(void, Begin, unsigned) \
  F(void, Clear, unsigned) \
  F(void, CompileShader, unsigned) \
  F(unsigned, CreateProgram, void) \
  F(unsigned, CreateShader, unsigned) \
  F(void, Enable, unsigned) \
  F(void, End, void) \
  F(void, GetIntegerv, unsigned, int *) \
  F(void, GetProgramiv, unsigned, unsigned, int *) \
  F(int, GetUniformLocation, unsigned, const char *) \
  F(void, LinkProgram, unsigned) \
  F(void, ShaderSource, unsigned, int, const char *const *, const int *) \
  F(void, TexCoord2f, float, float) \
  F(void, TexImage2D, unsigned, int, int, int, int, int, unsigned, unsigned, const void *) \
  F(void, TexParameteri, unsigned, unsigned, int) \
  F(void, TexSubImage2D, unsigned, int, int, int, int, int, unsigned, unsigned, const void *) \
  F(void, Uniform4f, int, float, float, float, float) \
  F(void, UseProgram, unsigned) \
  F(void, Vertex2f, float, float) \
  F(void, Viewport, int, int, int, int)

#define PAINTER_INDEX(result, name, ...) index##name,
enum { PAINTER_FUNCTIONS(PAINTER_INDEX) painterFunctionCount };

typedef struct {
  uintptr_t functions[painterFunctionCount]; // set by the caller, before painterStart
  unsigned program;
  int sizes;         // where the program keeps its uniform
  int maxSize;       // of a texture's side
  int width, height; // of the texture
} Painter;

const char *painterFunctionName(int index);
int painterStart(Painter *p); // 0 on failure
void painterResize(Painter *p, int width, int height);
void painterUpload(Painter *p, const void *rgba);
void painterClear(Painter *p);
void painterDraw(Painter *p, int x, int y, int width, int height);
