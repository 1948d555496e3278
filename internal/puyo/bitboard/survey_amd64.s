//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "steps_amd64.h"

// The method is that of survey in Go, with one board in each half of a register.

#define TO_TOP    Y10
#define COUNTS    Y11
#define ZERO      Y12
#define BIT_COUNT Y13
#define NIBBLES   Y15

// The number of bits in each nibble.
DATA  bitCounts<>+0(SB)/8, $0x0302020102010100
DATA  bitCounts<>+8(SB)/8, $0x0403030203020201
GLOBL bitCounts<>(SB), RODATA|NOPTR, $16

// The high byte of 0x8000 >> n. Its low byte is 8 entries earlier.
DATA  powersOfTwo<>+0(SB)/8, $0x0102040810204080
DATA  powersOfTwo<>+8(SB)/8, $0
GLOBL powersOfTwo<>(SB), RODATA|NOPTR, $16

// COUNT_BITS sets Y8 to the number of bits in each byte of in, using Y9.
#define COUNT_BITS(in) \
	VPSRLW  $4, in, Y9         \
	VPAND   NIBBLES, in, Y8    \
	VPAND   NIBBLES, Y9, Y9    \
	VPSHUFB Y8, BIT_COUNT, Y8  \
	VPSHUFB Y9, BIT_COUNT, Y9  \
	VPADDB  Y8, Y9, Y8

// COUNT adds the number of places in a mask to the byte of COUNTS that will be stored at a field's offset.
#define COUNT(in, field) \
	COUNT_BITS(in)                                \
	VPSADBW ZERO, Y8, Y8                          \
	VPSLLQ  $(8*((field)-Survey_Upright)), Y8, Y8   \
	VPOR    Y8, COUNTS, COUNTS

// APPEND_TOP shifts the top n places of each column of in into out, using Y8.
#define APPEND_TOP(in, n, out) \
	VPMULLW TO_TOP, in, Y8  \
	VPSLLW  $n, out, out    \
	VPADDW  Y8, Y8, Y8      \
	VPSRLW  $(16-n), Y8, Y8 \
	VPOR    Y8, out, out

#define STORE(y, x, field) \
	VMOVDQU      x, field(DI) \
	VEXTRACTI128 $1, y, Survey__size+field(DI)

// MATCHES_WEST sets out to the coloured places (Y14) whose cell is that of planes Y3 to Y5 once they are shifted.
#define MATCHES_WEST(SHIFT, out) \
	SHIFT  $1, Y3, out    \
	SHIFT  $1, Y4, Y8     \
	SHIFT  $1, Y5, Y9     \
	VPXOR  ONES, out, out \
	VPXOR  TWOS, Y8, Y8   \
	VPXOR  FOURS, Y9, Y9  \
	VPOR   Y8, out, out   \
	VPOR   Y9, out, out   \
	VPANDN Y14, out, out

// func surveyAVX2(a, b *Board, into *[2]Survey)
TEXT ·surveyAVX2(SB), NOSPLIT, $0-24
	MOVQ a+0(FP), SI
	MOVQ b+8(FP), BX
	MOVQ into+16(FP), DI
	LOAD_CONSTANTS
	VPXOR       ZERO, ZERO, ZERO
	VMOVDQU     Board_ones(SI), X0
	VMOVDQU     Board_twos(SI), X1
	VMOVDQU     Board_fours(SI), X2
	VINSERTI128 $1, Board_ones(BX), ONES, ONES
	VINSERTI128 $1, Board_twos(BX), TWOS, TWOS
	VINSERTI128 $1, Board_fours(BX), FOURS, FOURS
	FIND_LINKS

	VBROADCASTI128 bitCounts<>(SB), BIT_COUNT
	MOVL           $0x0f0f0f0f, AX
	VMOVD          AX, X15
	VPBROADCASTD   X15, NIBBLES

	// Heights, and the factor that takes each column's top puyo to bit 14 of its lane.
	VPOR   ONES, TWOS, Y6
	VPOR   FOURS, Y6, Y6
	COUNT_BITS(Y6)
	VPSLLW $8, Y8, Y9
	VPADDW Y9, Y8, Y8
	VPSRLW $8, Y8, Y6
	STORE(Y6, X6, Survey_Heights)
	VPSLLW         $8, Y6, Y7
	VPOR           Y7, Y6, Y6
	VPCMPEQW       Y7, Y7, Y7
	VPSRLW         $15, Y7, Y7
	VPSLLW         $3, Y7, Y7
	VPSUBB         Y7, Y6, Y6 // A negative index gives 0.
	VBROADCASTI128 powersOfTwo<>(SB), Y7
	VPSHUFB        Y6, Y7, TO_TOP

	VPXOR  COUNTS, COUNTS, COUNTS
	VPOR   TWOS, FOURS, Y6
	VPANDN ONES, Y6, Y6
	COUNT(Y6, Survey_Colours)
	VPOR   ONES, FOURS, Y6
	VPANDN TWOS, Y6, Y6
	COUNT(Y6, Survey_Colours+1)
	VPAND  ONES, TWOS, Y6
	COUNT(Y6, Survey_Colours+2)
	VPOR   ONES, TWOS, Y6
	VPANDN FOURS, Y6, Y6
	COUNT(Y6, Survey_Colours+3)
	COUNT(ABOVE, Survey_Upright)
	COUNT(RIGHT, Survey_Level)

	VPADDW  ABOVE, ABOVE, Y6 // below
	VPSLLDQ $2, RIGHT, Y7    // left
	VPAND   ABOVE, Y6, Y8
	VPAND   RIGHT, Y7, Y9
	VPOR    ABOVE, Y6, Y6
	VPOR    RIGHT, Y7, Y7
	VPAND   Y6, Y7, Y6
	VPOR    Y8, Y9, GONE
	VPOR    Y6, GONE, GONE   // middles
	COUNT(GONE, Survey_Threes)
	SPREAD

	VPXOR   Y7, Y7, Y7
	VPSLLDQ $2, RIGHT, Y6
	APPEND_TOP(Y6, 3, Y7)
	APPEND_TOP(RIGHT, 3, Y7)
	VPADDW  ABOVE, ABOVE, Y6
	APPEND_TOP(Y6, 2, Y7)
	APPEND_TOP(GONE, 1, Y7)
	STORE(Y7, X7, Survey_Links)

	VPAND   VISIBLE, ONES, ONES
	VPAND   VISIBLE, TWOS, TWOS
	VPAND   VISIBLE, FOURS, FOURS
	VPXOR   TWOS, FOURS, Y14
	VPOR    ONES, Y14, Y14 // coloured
	VPSRLDQ $2, ONES, Y3
	VPSRLDQ $2, TWOS, Y4
	VPSRLDQ $2, FOURS, Y5
	MATCHES_WEST(VPSRLW, Y6) // rising
	MATCHES_WEST(VPSLLW, Y7) // sinking
	VPOR    Y7, Y6, Y3       // rightCorner
	VPADDW  Y6, Y6, Y6
	VPSRLW  $1, Y7, Y7
	VPOR    Y7, Y6, Y6
	VPSLLDQ $2, Y6, Y6       // leftCorner
	VMOVDQU Y14, Y5
	MATCHES(VPSLLW, $2, Y5)  // twoBelow

	VPXOR   Y7, Y7, Y7
	APPEND_TOP(Y6, 3, Y7)
	APPEND_TOP(Y3, 3, Y7)
	APPEND_TOP(Y5, 2, Y7)
	STORE(Y7, X7, Survey_Misses)
	VPOR    Y5, Y3, Y3
	COUNT(Y3, Survey_NearMisses)

	// Each count is in two parts, for the left and the right columns.
	VPSRLDQ      $8, COUNTS, Y6
	VPADDB       Y6, COUNTS, COUNTS
	VEXTRACTI128 $1, COUNTS, X6
	VMOVQ        X11, Survey_Upright(DI)
	VMOVQ        X6, Survey__size+Survey_Upright(DI)
	VZEROUPPER
	RET
