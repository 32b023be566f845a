// Times the scenes of ../scenes.md with SDL2's software paths and with pixman.
// `make bench` builds it, and ../compare starts it once for each round of each scene.
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <errno.h>
#include <math.h>
#include <pixman.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

// ---- Scenes ----

enum { W = 480, H = 272 };
enum { CLEAR, TILES, SPRITES, TRANSLUCENT, TINTED, ROTATED, PARTICLES, RECTS, TEXT, LIGHT, LAYERS, GRADIENTS, NSCENES };
enum { BACKGROUND, ATLAS, DISC, VEIL, SPARK, FONT, GLOW, NTEXTURES };

static const struct { const char *name; int items, texture; bool tinted; } scenes[NSCENES] = {
    {"clear", 0, BACKGROUND, false},    {"tiles", 558, ATLAS, false},
    {"sprites", 1000, DISC, false},     {"translucent", 1000, VEIL, false},
    {"tinted", 1000, DISC, true},       {"rotated", 500, DISC, false},
    {"particles", 2000, SPARK, true},   {"rects", 500, BACKGROUND, true},
    {"text", 2000, FONT, true},         {"light", 100, GLOW, true},
    {"layers", 1000, DISC, false},      {"gradients", 100, BACKGROUND, false},
};

// Texels are 0xAARRGGBB with straight alpha.
static struct { int w, h; uint32_t *px; } textures[NTEXTURES] = {
    {W, H, NULL}, {256, 256, NULL}, {32, 32, NULL}, {32, 32, NULL}, {16, 16, NULL}, {128, 72, NULL}, {64, 64, NULL},
};

// An item covers (x, y, w, h) before any rotation; its texels start at (u, v).
typedef struct { int x, y, w, h, u, v, degrees; uint8_t r, g, b, a; } Item;
static uint32_t corners[100][4]; // of each gradient: top left, top right, bottom left, bottom right
static Item items[NSCENES][2000];

static _Alignas(64) uint32_t frame[W * H], offscreen[W * H];
static const uint32_t ambient = 0xFF282840;

static uint32_t seed;
static int rnd(int n) { return ((seed = seed * 1664525 + 1013904223) >> 16) % n; }
static uint32_t rgba(uint32_t r, uint32_t g, uint32_t b, uint32_t a) { return a << 24 | r << 16 | g << 8 | b; }
static uint32_t *new_pixels(int w, int h) { return aligned_alloc(64, w * h * 4); }

static uint32_t texel(int t, int x, int y) {
    static const uint8_t ink[8] = {0, 0, 0, 0, 96, 176, 255, 255};
    int dx = 2 * x + 1 - textures[t].w, dy = 2 * y + 1 - textures[t].h, d = dx * dx + dy * dy;
    int check = (x ^ y) & 8 ? 224 : 32;
    uint32_t i = 128 * y + x, fade = SDL_max(0, 4096 - d) / 16;
    switch (t) {
    case BACKGROUND: return rgba(x / 4, y / 2, (x ^ y) & 127, 255);
    case ATLAS: return rgba(x, y, ((x ^ y) & 15) * 17, 255);
    case DISC: return rgba(255 - 4 * x, 8 * y, check, SDL_min(255, SDL_max(0, 900 - d) * 255 / 224));
    case VEIL: return rgba(255 - 4 * x, 8 * y, check, 64 + 2 * (x + y));
    case SPARK: return rgba(255, 255 - 4 * x, 255 - 4 * y, SDL_max(0, 256 - d));
    case GLOW: return rgba(255, 255, 255, fade * fade / 255);
    }
    bool gap = x % 8 == 7 || y % 12 == 0 || y % 12 == 11;
    return rgba(255, 255, 255, gap ? 0 : ink[i * i * 2654435761u >> 29]);
}

static void tint(Item *p) { p->r = rnd(256), p->g = rnd(256), p->b = rnd(256), p->a = 64 + rnd(192); }

static void make_corners(uint32_t *c) {
    Item sides[4]; // left, right, top, bottom
    for (int k = 0; k < 4; k++) tint(&sides[k]);
    for (int k = 0; k < 4; k++) {
        const Item *p = &sides[k % 2], *q = &sides[2 + k / 2];
        c[k] = rgba(p->r / 2 + q->r / 2, p->g / 2 + q->g / 2, p->b / 2 + q->b / 2, sides[0].a);
    }
}

static void make_item(int s, int i, Item *p) {
    int t;
    switch (s) {
    case TILES:
        t = rnd(256);
        *p = (Item){.x = i % 31 * 16 - 5, .y = i / 31 * 16 - 3, .w = 16, .h = 16, .u = t % 16 * 16, .v = t / 16 * 16};
        break;
    case ROTATED:
        p->x = rnd(W), p->y = rnd(H), p->degrees = rnd(360), p->w = p->h = 16 + 2 * rnd(25);
        p->x -= p->w / 2, p->y -= p->h / 2;
        break;
    case TEXT:
        if (i % 40 == 0) p->x = rnd(160), p->y = rnd(260), tint(p);
        else *p = p[-1], p->x += 8;
        t = rnd(96);
        p->w = 8, p->h = 12, p->u = t % 16 * 8, p->v = t / 16 * 12;
        break;
    case GRADIENTS:
        p->w = 32 + 2 * rnd(49), p->h = 32 + 2 * rnd(49);
        p->x = rnd(W) - p->w / 2, p->y = rnd(H) - p->h / 2;
        make_corners(corners[i]);
        break;
    default:
        if (s == RECTS) p->w = 8 + rnd(57), p->h = 8 + rnd(57);
        else p->w = p->h = textures[scenes[s].texture].w;
        p->x = rnd(W) - p->w / 2, p->y = rnd(H) - p->h / 2;
        if (scenes[s].tinted) tint(p);
    }
}

static void make_scenes(void) {
    for (int t = 0; t < NTEXTURES; t++) {
        int w = textures[t].w, h = textures[t].h;
        textures[t].px = new_pixels(w, h);
        for (int i = 0; i < w * h; i++) textures[t].px[i] = texel(t, i % w, i / w);
    }
    for (int s = 0; s < NSCENES; s++) {
        seed = 1;
        for (int i = 0; i < scenes[s].items; i++) make_item(s, i, &items[s][i]);
    }
}

#define EACH_ITEM(p, s) for (const Item *p = items[s]; p < items[s] + scenes[s].items; p++)

// ---- SDL2 ----
// Each scene has its own source objects, since tint and blend mode stick to them.

static SDL_Surface *screen, *swatch, *plain[NSCENES], *rle[NSCENES];
static SDL_Surface *light_map, *layer, *layer_colours; // views of the offscreen
static SDL_Surface *four_texels, *stretched;
static SDL_Renderer *renderer;
static SDL_Texture *sdl_textures[NSCENES];

static SDL_BlendMode blend_mode(int s) {
    if (s == PARTICLES || s == LIGHT) return SDL_BLENDMODE_ADD;
    return scenes[s].texture <= ATLAS ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
}

static SDL_Surface *new_surface(int s) {
    int t = scenes[s].texture, w = textures[t].w, h = textures[t].h;
    SDL_Surface *f = SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, t <= ATLAS ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888);
    memcpy(f->pixels, textures[t].px, w * h * 4);
    SDL_SetSurfaceBlendMode(f, blend_mode(s));
    return f;
}

static SDL_Surface *view_offscreen(uint32_t format, SDL_BlendMode mode) {
    SDL_Surface *f = SDL_CreateRGBSurfaceWithFormatFrom(offscreen, W, H, 32, W * 4, format);
    SDL_SetSurfaceBlendMode(f, mode);
    return f;
}

static void sdl_setup(void) {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    screen = SDL_CreateRGBSurfaceWithFormatFrom(frame, W, H, 32, W * 4, SDL_PIXELFORMAT_RGB888);
    renderer = SDL_CreateSoftwareRenderer(screen);
    if (!renderer) fprintf(stderr, "SDL: %s\n", SDL_GetError()), exit(1);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    swatch = SDL_CreateRGBSurfaceWithFormat(0, 64, 64, 32, SDL_PIXELFORMAT_RGB888);
    SDL_SetSurfaceBlendMode(swatch, SDL_BLENDMODE_BLEND);
    for (int s = 0; s < NSCENES; s++) {
        plain[s] = new_surface(s), rle[s] = new_surface(s);
        SDL_SetSurfaceRLE(rle[s], 1);
        sdl_textures[s] = SDL_CreateTextureFromSurface(renderer, plain[s]);
    }
    SDL_SetTextureScaleMode(sdl_textures[ROTATED], SDL_ScaleModeLinear);
    light_map = view_offscreen(SDL_PIXELFORMAT_RGB888, SDL_BLENDMODE_MOD);
    layer = view_offscreen(SDL_PIXELFORMAT_ARGB8888, SDL_BLENDMODE_BLEND);
    SDL_SetSurfaceColorMod(layer, 0, 0, 0);
    layer_colours = view_offscreen(SDL_PIXELFORMAT_RGB888, SDL_BLENDMODE_ADD);
    four_texels = SDL_CreateRGBSurfaceWithFormat(0, 2, 2, 32, SDL_PIXELFORMAT_ARGB8888);
    stretched = SDL_CreateRGBSurfaceWithFormat(0, 256, 256, 32, SDL_PIXELFORMAT_ARGB8888);
}

static void sdl_triangles(const Item *p, const uint32_t *c) {
    SDL_Vertex v[4];
    for (int k = 0; k < 4; k++)
        v[k] = (SDL_Vertex){{p->x + k % 2 * p->w, p->y + k / 2 * p->h}, {c[k] >> 16, c[k] >> 8, c[k], c[k] >> 24}, {0, 0}};
    SDL_RenderGeometry(renderer, NULL, v, 4, (int[]){0, 1, 2, 1, 2, 3}, 6);
}

// A stretch runs from edge to edge, so the part between the texels' centres is the middle of one twice the size.
static void sdl_gradient(const Item *p, const uint32_t *c) {
    memcpy(four_texels->pixels, c, 4 * 4);
    SDL_SoftStretchLinear(four_texels, NULL, stretched, &(SDL_Rect){0, 0, 2 * p->w, 2 * p->h});
    SDL_BlitSurface(stretched, &(SDL_Rect){p->w / 2, p->h / 2, p->w, p->h}, screen, &(SDL_Rect){p->x, p->y, 0, 0});
}

// A draw function returns false if it cannot draw that scene.
static bool sdl_renderer(int s) {
    SDL_Texture *t = sdl_textures[s];
    if (s == LIGHT || s == LAYERS) return false; // It would make the same blits as sdl_blits.
    if (s == CLEAR) SDL_SetRenderDrawColor(renderer, 32, 64, 96, 255), SDL_RenderClear(renderer);
    else if (s != TILES) SDL_RenderCopy(renderer, sdl_textures[CLEAR], NULL, NULL);
    EACH_ITEM(p, s) {
        SDL_Rect from = {p->u, p->v, p->w, p->h}, to = {p->x, p->y, p->w, p->h};
        if (s == RECTS) {
            SDL_SetRenderDrawColor(renderer, p->r, p->g, p->b, p->a);
            SDL_RenderFillRect(renderer, &to);
        } else if (s == GRADIENTS) {
            sdl_triangles(p, corners[p - items[s]]);
        } else if (s == ROTATED) {
            SDL_RenderCopyEx(renderer, t, NULL, &to, p->degrees, NULL, SDL_FLIP_NONE);
        } else {
            if (scenes[s].tinted) SDL_SetTextureColorMod(t, p->r, p->g, p->b), SDL_SetTextureAlphaMod(t, p->a);
            SDL_RenderCopy(renderer, t, &from, &to);
        }
    }
    SDL_RenderFlush(renderer);
    return true;
}

static bool sdl_blits(int s, SDL_Surface *f) {
    if (s == ROTATED) return false;
    if (s == CLEAR) SDL_FillRect(screen, NULL, rgba(32, 64, 96, 255));
    else if (s != TILES) SDL_BlitSurface(plain[CLEAR], NULL, screen, NULL);
    SDL_Surface *onto = s == LIGHT ? light_map : s == LAYERS ? layer : screen;
    if (onto != screen) SDL_FillRect(onto, NULL, s == LIGHT ? ambient : 0);
    EACH_ITEM(p, s) {
        if (s == GRADIENTS) {
            sdl_gradient(p, corners[p - items[s]]);
            continue;
        }
        SDL_Rect from = {p->u, p->v, p->w, p->h}, to = {p->x, p->y, p->w, p->h};
        if (s == RECTS) { // Surfaces have no blended fill: blit a swatch of the colour.
            SDL_memset4(swatch->pixels, rgba(p->r, p->g, p->b, 255), 64 * p->h);
            SDL_SetSurfaceAlphaMod(f = swatch, p->a);
        } else if (scenes[s].tinted) {
            SDL_SetSurfaceColorMod(f, p->r, p->g, p->b), SDL_SetSurfaceAlphaMod(f, p->a);
        }
        SDL_BlitSurface(f, &from, onto, &to);
    }
    if (onto != screen) SDL_BlitSurface(onto, NULL, screen, NULL);
    // A layer comes out premultiplied, for which SDL2 has no blend: it was drawn in black, and its colours are added.
    if (s == LAYERS) SDL_BlitSurface(layer_colours, NULL, screen, NULL);
    return true;
}

static bool sdl_surface(int s) { return sdl_blits(s, plain[s]); }
static bool sdl_rle(int s) { return (s == SPRITES || s == TRANSLUCENT) && sdl_blits(s, rle[s]); }

// ---- pixman ----

static pixman_image_t *target, *images[NSCENES], *solid, *scratch;
static pixman_image_t *sheet, *sheet_as_mask, *glow_mask, *gradient; // a sheet is the offscreen
static pixman_glyph_cache_t *glyph_cache;
static const void *glyphs[96];
static uint32_t solid_colour;

static uint32_t premultiply(uint32_t c) {
    uint32_t a = c >> 24;
    return rgba(((c >> 16 & 255) * a + 127) / 255, ((c >> 8 & 255) * a + 127) / 255, ((c & 255) * a + 127) / 255, a);
}

static void pixman_setup(void) {
    target = pixman_image_create_bits(PIXMAN_a8r8g8b8, W, H, frame, W * 4);
    // pixman treats a repeating 1x1 image as a solid colour; reusing one saves an allocation per item.
    solid = pixman_image_create_bits(PIXMAN_a8r8g8b8, 1, 1, &solid_colour, 4);
    pixman_image_set_repeat(solid, PIXMAN_REPEAT_NORMAL);
    for (int s = 0; s < NSCENES; s++) {
        int t = scenes[s].texture, w = textures[t].w, h = textures[t].h;
        uint32_t *px = new_pixels(w, h);
        for (int i = 0; i < w * h; i++) px[i] = premultiply(textures[t].px[i]);
        images[s] = pixman_image_create_bits(PIXMAN_a8r8g8b8, w, h, px, w * 4);
    }
    pixman_image_set_filter(images[ROTATED], PIXMAN_FILTER_BILINEAR, NULL, 0);
    pixman_image_set_component_alpha(images[TINTED], true);
    pixman_image_set_component_alpha(images[PARTICLES], true);
    pixman_image_set_component_alpha(images[LIGHT], true);
    scratch = pixman_image_create_bits(PIXMAN_a8r8g8b8, 32, 32, new_pixels(32, 32), 32 * 4);
    glyph_cache = pixman_glyph_cache_create();
    pixman_glyph_cache_freeze(glyph_cache);
    for (int g = 0; g < 96; g++) {
        pixman_image_t *mask = pixman_image_create_bits(PIXMAN_a8, 8, 12, NULL, 0);
        pixman_image_composite32(PIXMAN_OP_SRC, images[TEXT], NULL, mask, g % 16 * 8, g / 16 * 12, 0, 0, 0, 0, 8, 12);
        glyphs[g] = pixman_glyph_cache_insert(glyph_cache, NULL, &glyphs[g], 0, 0, mask);
        pixman_image_unref(mask);
    }
    sheet = pixman_image_create_bits(PIXMAN_a8r8g8b8, W, H, offscreen, W * 4);
    sheet_as_mask = pixman_image_create_bits(PIXMAN_a8r8g8b8, W, H, offscreen, W * 4);
    pixman_image_set_component_alpha(sheet_as_mask, true);
    glow_mask = pixman_image_create_bits(PIXMAN_a8, 64, 64, NULL, 0);
    pixman_image_composite32(PIXMAN_OP_SRC, images[LIGHT], NULL, glow_mask, 0, 0, 0, 0, 0, 0, 64, 64);
    gradient = pixman_image_create_bits(PIXMAN_a8r8g8b8, 2, 2, NULL, 0);
    pixman_image_set_filter(gradient, PIXMAN_FILTER_BILINEAR, NULL, 0);
}

static void composite(pixman_op_t op, pixman_image_t *source, pixman_image_t *mask, const Item *p) {
    pixman_image_composite32(op, source, mask, target, 0, 0, 0, 0, p->x, p->y, p->w, p->h);
}

static void pixman_tile(const Item *p) {
    int x = SDL_max(p->x, 0), y = SDL_max(p->y, 0);
    int w = SDL_min(p->x + p->w, W) - x, h = SDL_min(p->y + p->h, H) - y;
    pixman_blt(textures[ATLAS].px, frame, 256, W, 32, 32, p->u + x - p->x, p->v + y - p->y, x, y, w, h);
}

// No single operator tints and blends. Tinting by addition keeps both passes on SIMD fast paths.
static void pixman_tinted(const Item *p) {
    memset(pixman_image_get_data(scratch), 0, 32 * 32 * 4);
    pixman_image_composite32(PIXMAN_OP_ADD, solid, images[TINTED], scratch, 0, 0, 0, 0, 0, 0, 32, 32);
    composite(PIXMAN_OP_OVER, scratch, NULL, p);
}

static void pixman_rotated(const Item *p) {
    double angle = p->degrees * M_PI / 180, c = cos(angle), s = sin(angle), k = 32.0 / p->w;
    int r = p->w / 2; // A turned disc stays inside its unturned square, so only that is drawn.
    pixman_transform_t m;
    pixman_transform_from_pixman_f_transform(&m, &(struct pixman_f_transform){
        {{k * c, k * s, 16 - k * r * (c + s)}, {-k * s, k * c, 16 - k * r * (c - s)}, {0, 0, 1}}});
    pixman_image_set_transform(images[ROTATED], &m);
    composite(PIXMAN_OP_OVER, images[ROTATED], NULL, p);
}

static void pixman_line(const Item *p) {
    pixman_glyph_t line[40];
    for (int k = 0; k < 40; k++) line[k] = (pixman_glyph_t){p[k].x, p[k].y, glyphs[p[k].v / 12 * 16 + p[k].u / 8]};
    pixman_composite_glyphs_no_mask(PIXMAN_OP_OVER, solid, target, 0, 0, 0, 0, glyph_cache, 40, line);
}

static void pixman_gradient(const Item *p, const uint32_t *c) {
    for (int k = 0; k < 4; k++) pixman_image_get_data(gradient)[k] = premultiply(c[k]);
    pixman_fixed_t one = pixman_fixed_1;
    pixman_image_set_transform(gradient, &(pixman_transform_t){{{one / p->w, 0, one / 2}, {0, one / p->h, one / 2}, {0, 0, one}}});
    composite(PIXMAN_OP_OVER, gradient, NULL, p);
}

// Copying the background through the lights as a mask is one SIMD pass, which PIXMAN_OP_MULTIPLY is not.
static void pixman_light(pixman_image_t *glow) {
    pixman_fill(offscreen, W, 32, 0, 0, W, H, ambient);
    EACH_ITEM(p, LIGHT) {
        solid_colour = premultiply(rgba(p->r, p->g, p->b, p->a));
        pixman_image_composite32(PIXMAN_OP_ADD, solid, glow, sheet, 0, 0, 0, 0, p->x, p->y, p->w, p->h);
    }
    composite(PIXMAN_OP_SRC, images[CLEAR], sheet_as_mask, &(Item){.w = W, .h = H});
}

static void pixman_layers(void) {
    pixman_fill(offscreen, W, 32, 0, 0, W, H, 0);
    EACH_ITEM(p, LAYERS) pixman_image_composite32(PIXMAN_OP_OVER, images[LAYERS], NULL, sheet, 0, 0, 0, 0, p->x, p->y, p->w, p->h);
    composite(PIXMAN_OP_OVER, sheet, NULL, &(Item){.w = W, .h = H});
}

// The glow is white, so its alpha alone will do as a mask.
static bool pixman_alpha_mask(int s) { return s == LIGHT && (pixman_light(glow_mask), true); }

static bool pixman_draw(int s) {
    if (s == LIGHT) return pixman_light(images[LIGHT]), true;
    if (s == CLEAR) pixman_fill(frame, W, 32, 0, 0, W, H, rgba(32, 64, 96, 255));
    else if (s != TILES) pixman_blt(textures[BACKGROUND].px, frame, W, W, 32, 32, 0, 0, 0, 0, W, H);
    if (s == LAYERS) return pixman_layers(), true;
    EACH_ITEM(p, s) {
        if (scenes[s].tinted) solid_colour = premultiply(rgba(p->r, p->g, p->b, p->a));
        switch (s) {
        case TILES: pixman_tile(p); break;
        case ROTATED: pixman_rotated(p); break;
        case PARTICLES: composite(PIXMAN_OP_ADD, solid, images[s], p); break;
        case RECTS: composite(PIXMAN_OP_OVER, solid, NULL, p); break;
        case TEXT: if ((p - items[s]) % 40 == 0) pixman_line(p); break;
        case GRADIENTS: pixman_gradient(p, corners[p - items[s]]); break;
        case TINTED: pixman_tinted(p); break;
        default: composite(PIXMAN_OP_OVER, images[s], NULL, p);
        }
    }
    return true;
}

// ---- Timing ----

// A peer's time for a scene is that of its fastest method.
enum { NPEERS = 2, NMETHODS = 5 };
static const char *peers[NPEERS] = {"sdl2", "pixman"};
static const struct { int peer; bool (*draw)(int); } methods[NMETHODS] = {
    {0, sdl_renderer}, {0, sdl_surface}, {0, sdl_rle}, {1, pixman_draw}, {1, pixman_alpha_mask},
};

static double now_us(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1e6 + t.tv_nsec / 1e3;
}

// Draws batches of at least 2 ms for 30 ms; returns microseconds per frame in the best one.
static double measure(bool (*draw)(int), int s) {
    double best = INFINITY;
    if (!draw(s)) return best;
    for (double end = now_us() + 30000, start, t; (start = now_us()) < end;) {
        int n = 0;
        do draw(s), n++; while ((t = now_us() - start) < 2000);
        best = fmin(best, t / n);
    }
    return best;
}

static void dump(const char *dir, const char *scene, const char *peer) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s-%s.ppm", dir, scene, peer);
    FILE *f = fopen(path, "wb");
    if (!f) perror(path), exit(1);
    fprintf(f, "P6\n%d %d\n255\n", W, H);
    for (int i = 0; i < W * H; i++) fwrite((uint8_t[]){frame[i] >> 16, frame[i] >> 8, frame[i]}, 1, 3, f);
    if (fclose(f)) perror(path), exit(1);
}

static int usage(FILE *f, int status) {
    fputs("usage: peers [--dump DIR] [SCENE...]\n"
          "Prints scene, peer and microseconds per frame (best batch), separated by tabs.\n"
          "--dump DIR also writes each frame to DIR/SCENE-PEER.ppm.\nscenes:", f);
    for (int s = 0; s < NSCENES; s++) fprintf(f, " %s", scenes[s].name);
    fputc('\n', f);
    return status;
}

int main(int argc, char **argv) {
    const char *dir = NULL;
    unsigned chosen = 0;
    for (int i = 1; i < argc; i++) {
        int s = 0;
        while (s < NSCENES && strcmp(argv[i], scenes[s].name)) s++;
        if (s < NSCENES) chosen |= 1u << s;
        else if (!strcmp(argv[i], "--dump") && i + 1 < argc) dir = argv[++i];
        else if (!strcmp(argv[i], "--help")) return usage(stdout, 0);
        else return fprintf(stderr, "bad argument: %s\n", argv[i]), usage(stderr, 2);
    }
    if (!chosen) chosen = ~0u;
    if (dir && mkdir(dir, 0777) && errno != EEXIST) return perror(dir), 1;
    make_scenes(), sdl_setup(), pixman_setup();

    struct { double us; int method; } best[NSCENES][NPEERS] = {0};
    for (int s = 0; s < NSCENES; s++)
        for (int m = 0; m < NMETHODS && chosen >> s & 1; m++) {
            int p = methods[m].peer;
            double us = measure(methods[m].draw, s);
            if (!best[s][p].us || us < best[s][p].us) best[s][p].us = us, best[s][p].method = m;
        }
    for (int s = 0; s < NSCENES; s++)
        for (int p = 0; p < NPEERS && chosen >> s & 1; p++) {
            printf("%s\t%s\t%.3f\n", scenes[s].name, peers[p], best[s][p].us);
            if (!dir) continue;
            memset(frame, 0, sizeof frame);
            methods[best[s][p].method].draw(s);
            dump(dir, scenes[s].name, peers[p]);
        }
    return 0;
}
