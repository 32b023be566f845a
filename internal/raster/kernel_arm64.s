//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Eight pixels at a time. The kernels that blend have a register for each channel:
//
//	V0-V3    the source           V16-V19  the colour
//	V4-V7    the target           V20      all ones
//	V8       255 less alpha       V21      the pixels of a row's last vector
//	V9, V10  scratch
//
// Those that only set keep pixels whole: V0-V1 are the source, V4-V5 the target,
// and V22-V23 are V21 with four bytes to a pixel.
//
// R8 and R9 walk along a row of the target and the source, with R10 pixels to go.

// Instructions that Go's assembler lacks, on eight bytes. The operands are
// register numbers, with the result last.
#define UMULL(n, m, d) WORD $(0x2E20C000 | (m)<<16 | (n)<<5 | (d)) // multiply, widening
#define UADDW(n, m, d) WORD $(0x2E201000 | (m)<<16 | (n)<<5 | (d)) // add bytes m to halfwords n
#define UHADD(n, m, d) WORD $(0x2E200400 | (m)<<16 | (n)<<5 | (d)) // add and halve
#define UQADD(n, m, d) WORD $(0x2E200C00 | (m)<<16 | (n)<<5 | (d)) // add, stopping at 255
#define SHRN8(n, d)    WORD $(0x0F088400 | (n)<<5 | (d))           // keep the high bytes

// SCALE sets d to term(c, f), which is (cf + (c+f)/2) >> 8.
#define SCALE(c, f, d) UHADD(c, f, 9); UMULL(c, f, 10); UADDW(10, 9, 10); SHRN8(10, d)

// MODULATE sets c to c*(t+1) >> 8.
#define MODULATE(c, t) UMULL(c, t, 10); UADDW(10, c, 10); SHRN8(10, c)

// Each of these leaves a premultiplied source in V0-V3.
#define FILL VMOV V16.B8, V0.B8; VMOV V17.B8, V1.B8; VMOV V18.B8, V2.B8; VMOV V19.B8, V3.B8
#define BLIT VLD4.P 32(R9), [V0.B8, V1.B8, V2.B8, V3.B8]
#define TINT \
	BLIT; MODULATE(0, 16); MODULATE(1, 17); MODULATE(2, 18); MODULATE(3, 19); \
	SCALE(0, 3, 0); SCALE(1, 3, 1); SCALE(2, 3, 2)

// Each of these adds the target's share to V0-V2.
#define ADDTO UQADD(0, 4, 0); UQADD(1, 5, 1); UQADD(2, 6, 2)
#define OVER \
	VEOR V20.B8, V3.B8, V8.B8;       \
	SCALE(4, 8, 9); UQADD(0, 9, 0); \
	SCALE(5, 8, 9); UQADD(1, 9, 1); \
	SCALE(6, 8, 9); UQADD(2, 9, 2)

// LOOP goes over the block. It does work for every vector, and then store or, at
// the end of a row, storeLast.
#define LOOP(row, vector, last, work, store, storeLast) \
row:                 \
	MOVD R1, R8;     \
	MOVD R3, R9;     \
	MOVD R5, R10;    \
vector:              \
	work;            \
	SUBS $8, R10;    \
	BLE  last;       \
	store;           \
	B    vector;     \
last:                \
	storeLast;       \
	ADD  R2<<2, R1;  \
	ADD  R4<<2, R3;  \
	SUBS $1, R6;     \
	BNE  row;        \
	RET

// BLEND is a kernel that blends. It writes an alpha of 255 and does not keep the
// target's, which is still 0 if a tinted blit has dropped the display's first Clear.
#define BLEND(row, vector, last, source, blend) \
	LOOP(row, vector, last, source; LOAD_PLANES; blend; OPAQUE, STORE_PLANES, LAST_PLANES)
#define LOAD_PLANES  VLD4 (R8), [V4.B8, V5.B8, V6.B8, V7.B8]
#define OPAQUE       VMOV V20.B8, V3.B8
#define STORE_PLANES VST4.P [V0.B8, V1.B8, V2.B8, V3.B8], 32(R8)
#define LAST_PLANES \
	VBIF V21.B8, V4.B8, V0.B8; \
	VBIF V21.B8, V5.B8, V1.B8; \
	VBIF V21.B8, V6.B8, V2.B8; \
	VBIF V21.B8, V7.B8, V3.B8; \
	STORE_PLANES

// The parts of the kernels that set. LAST_PIXELS leaves V0-V1 alone, for a fill's next row.
#define LOAD_PIXELS  VLD1.P 32(R9), [V0.B16, V1.B16]
#define STORE_PIXELS VST1.P [V0.B16, V1.B16], 32(R8)
#define LAST_PIXELS \
	VLD1 (R8), [V4.B16, V5.B16];  \
	VBIT V22.B16, V0.B16, V4.B16; \
	VBIT V23.B16, V1.B16, V5.B16; \
	VST1 [V4.B16, V5.B16], (R8)

// func blockNEON(k kernel, dst *Pixel, dstStride int, src *Pixel, srcStride, w, h int, color Pixel)
TEXT ·blockNEON(SB), NOSPLIT, $0-60
	MOVBU k+0(FP), R0
	MOVD  dst+8(FP), R1
	MOVD  dstStride+16(FP), R2
	MOVD  src+24(FP), R3
	MOVD  srcStride+32(FP), R4
	MOVD  w+40(FP), R5
	MOVD  h+48(FP), R6
	MOVD  $color+56(FP), R7
	VLD4R (R7), [V16.B8, V17.B8, V18.B8, V19.B8]
	VLD1R (R7), [V0.S4]
	VMOV  V0.B16, V1.B16
	VMOVI $255, V20.B8

	// The last vector lacks -w mod 8 pixels, and a shift counts mod 64.
	NEG   R5<<3, R7
	MOVD  $-1, R8
	LSR   R7, R8
	VMOV  R8, V21.D[0]
	VZIP1 V21.B16, V21.B16, V23.B16
	VZIP1 V23.H8, V23.H8, V22.H8
	VZIP2 V23.H8, V23.H8, V23.H8

	CMP $const_blitSet, R0
	BEQ blitSet
	CMP $const_blitOver, R0
	BEQ blitOver
	CMP $const_tintOver, R0
	BEQ tintOver
	CMP $const_tintAdd, R0
	BEQ tintAdd
	CMP $const_blitAdd, R0
	BEQ blitAdd
	CMP $const_fillAdd, R0
	BEQ fillAdd
	CMP $const_fillOver, R0
	BEQ fillOver

	LOOP(fillSet, fillSetVector, fillSetLast, NOP, STORE_PIXELS, LAST_PIXELS)
	LOOP(blitSet, blitSetVector, blitSetLast, LOAD_PIXELS, STORE_PIXELS, LAST_PIXELS)
	BLEND(fillOver, fillOverVector, fillOverLast, FILL, OVER)
	BLEND(fillAdd, fillAddVector, fillAddLast, FILL, ADDTO)
	BLEND(blitOver, blitOverVector, blitOverLast, BLIT, OVER)
	BLEND(blitAdd, blitAddVector, blitAddLast, BLIT, ADDTO)
	BLEND(tintOver, tintOverVector, tintOverLast, TINT, OVER)
	BLEND(tintAdd, tintAddVector, tintAddLast, TINT, ADDTO)
