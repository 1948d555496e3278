//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The method is that of popping, withNuisance and squeeze in Go. A plane fits half of a register,
// with a column in each 16-bit lane, so the macros play two fields at once.

#define ONES      Y0
#define TWOS      Y1
#define FOURS     Y2
#define GONE      Y3
#define ABOVE     Y4
#define RIGHT     Y5
#define ZERO      Y12
#define UNDER_TOP Y13
#define VISIBLE   Y14
#define MINUS_ONE Y15

// The two spare lanes of a plane are always empty, so they need no masking.
#define LOAD_CONSTANTS \
	VPXOR    ZERO, ZERO, ZERO                \
	VPCMPEQW MINUS_ONE, MINUS_ONE, MINUS_ONE \
	VPSRLW   $4, MINUS_ONE, VISIBLE          \
	VPSRLW   $5, MINUS_ONE, UNDER_TOP

// DIFFERS sets out to the places whose cell is not that of the neighbour that a shift brings in.
#define DIFFERS(SHIFT, by, out) \
	SHIFT by, ONES, out   \
	SHIFT by, TWOS, Y7    \
	SHIFT by, FOURS, Y8   \
	VPXOR ONES, out, out  \
	VPXOR TWOS, Y7, Y7    \
	VPXOR FOURS, Y8, Y8   \
	VPOR  Y7, out, out    \
	VPOR  Y8, out, out

// FIND_LINKS sets ABOVE and RIGHT.
#define FIND_LINKS \
	DIFFERS(VPSRLW, $1, ABOVE)  \
	DIFFERS(VPSRLDQ, $2, RIGHT) \
	VPXOR  TWOS, FOURS, Y6      \
	VPOR   ONES, Y6, Y6         \ // coloured
	VPAND  UNDER_TOP, Y6, Y7    \
	VPAND  VISIBLE, Y6, Y6      \
	VPANDN Y7, ABOVE, ABOVE     \
	VPANDN Y6, RIGHT, RIGHT

// FIND_CORE sets GONE to the cores of the groups of four or more.
#define FIND_CORE \
	VPADDW  ABOVE, ABOVE, Y6 \ // below
	VPSLLDQ $2, RIGHT, Y7    \ // left
	VPAND   ABOVE, Y6, Y8    \ // bothUpright
	VPAND   RIGHT, Y7, Y9    \ // bothLevel
	VPOR    ABOVE, Y6, Y6    \ // anyUpright
	VPOR    RIGHT, Y7, Y7    \ // anyLevel
	VPOR    Y8, Y9, Y8       \
	VPAND   Y6, Y7, Y6       \
	VPAND   Y6, Y8, GONE     \ // three
	VPOR    Y6, Y8, Y6       \ // two
	VPSRLW  $1, Y6, Y7       \
	VPSRLDQ $2, Y6, Y8       \
	VPAND   ABOVE, Y6, Y9    \
	VPAND   RIGHT, Y6, Y6    \
	VPAND   Y9, Y7, Y7       \ // stacked
	VPAND   Y6, Y8, Y8       \ // abreast
	VPADDW  Y7, Y7, Y6       \
	VPSLLDQ $2, Y8, Y9       \
	VPOR    Y7, GONE, GONE   \
	VPOR    Y8, Y6, Y6       \
	VPOR    Y9, GONE, GONE   \
	VPOR    Y6, GONE, GONE

// SPREAD adds to GONE the puyos that are one link from it.
#define SPREAD \
	VPAND   ABOVE, GONE, Y6 \
	VPSRLW  $1, GONE, Y7    \
	VPAND   RIGHT, GONE, Y8 \
	VPSRLDQ $2, GONE, Y9    \
	VPADDW  Y6, Y6, Y6      \
	VPAND   ABOVE, Y7, Y7   \
	VPSLLDQ $2, Y8, Y8      \
	VPAND   RIGHT, Y9, Y9   \
	VPOR    Y6, Y7, Y6      \
	VPOR    Y8, Y9, Y8      \
	VPOR    Y6, GONE, GONE  \
	VPOR    Y8, GONE, GONE

// ADD_NUISANCE adds to GONE the visible nuisance that touches it.
#define ADD_NUISANCE \
	VPAND   TWOS, FOURS, Y10  \
	VPADDW  GONE, GONE, Y6    \
	VPSRLW  $1, GONE, Y7      \
	VPSLLDQ $2, GONE, Y8      \
	VPSRLDQ $2, GONE, Y9      \
	VPAND   VISIBLE, Y10, Y10 \
	VPOR    Y6, Y7, Y6        \
	VPOR    Y8, Y9, Y8        \
	VPOR    Y6, Y8, Y6        \
	VPAND   Y10, Y6, Y6       \
	VPOR    Y6, GONE, GONE

// CLOSE_GAP closes the lowest gap of every column. The average of a lane and its part below the gap
// is that part plus half of the rest.
#define CLOSE_GAP \
	VPADDW MINUS_ONE, GONE, Y6 \
	VPANDN Y6, GONE, Y7        \ // below the gap
	VPAND  Y6, GONE, GONE      \
	VPSRLW $1, GONE, GONE      \
	VPAND  Y7, ONES, Y8        \
	VPAND  Y7, TWOS, Y9        \
	VPAND  Y7, FOURS, Y10      \
	VPAVGW Y8, ONES, ONES      \
	VPAVGW Y9, TWOS, TWOS      \
	VPAVGW Y10, FOURS, FOURS

// START_FALL empties GONE and closes three gaps a column. That is usually all, and cheaper than a wrong branch.
#define START_FALL \
	VPANDN ONES, GONE, ONES   \
	VPANDN TWOS, GONE, TWOS   \
	VPANDN FOURS, GONE, FOURS \
	CLOSE_GAP                 \
	CLOSE_GAP                 \
	CLOSE_GAP

// func runChainAVX2(f *Field, popped *[maxChains]Field) int
TEXT ·runChainAVX2(SB), NOSPLIT, $0-24
	MOVQ f+0(FP), SI
	MOVQ popped+8(FP), DI
	XORQ AX, AX
	LOAD_CONSTANTS
	VMOVDQU Field_ones(SI), X0
	VMOVDQU Field_twos(SI), X1
	VMOVDQU Field_fours(SI), X2

step:
	FIND_LINKS
	FIND_CORE
	VPTEST GONE, GONE
	JZ     done
	SPREAD
	VPAND   X0, X3, X6
	VPAND   X1, X3, X7
	VPAND   X2, X3, X8
	VMOVDQU X6, Field_ones(DI)
	VMOVDQU X7, Field_twos(DI)
	VMOVDQU X8, Field_fours(DI)
	ADDQ    $Field__size, DI
	INCQ    AX
	ADD_NUISANCE
	START_FALL

fall:
	CLOSE_GAP
	VPTEST GONE, GONE
	JNZ    fall
	JMP    step

done:
	VMOVDQU X0, Field_ones(SI)
	VMOVDQU X1, Field_twos(SI)
	VMOVDQU X2, Field_fours(SI)
	VZEROUPPER
	MOVQ    AX, ret+16(FP)
	RET

// func stepTriggersAVX2(triggers *Trigger, running *uint8, n, steps int) int
TEXT ·stepTriggersAVX2(SB), NOSPLIT, $0-40
	MOVQ triggers+0(FP), BX
	MOVQ running+8(FP), R8
	MOVQ steps+24(FP), R9
	XORQ CX, CX             // indexes read
	XORQ AX, AX             // indexes kept
	LOAD_CONSTANTS

pair:
	MOVBQZX (R8)(CX*1), R10
	MOVBQZX 1(R8)(CX*1), R11
	IMUL3Q  $Trigger__size, R10, SI
	IMUL3Q  $Trigger__size, R11, DI
	ADDQ    BX, SI
	ADDQ    BX, DI
	MOVQ    R9, Trigger_Chains(SI)
	MOVQ    R9, Trigger_Chains(DI)

	VMOVDQU     Trigger_Field+Field_ones(SI), X0
	VMOVDQU     Trigger_Field+Field_twos(SI), X1
	VMOVDQU     Trigger_Field+Field_fours(SI), X2
	VINSERTI128 $1, Trigger_Field+Field_ones(DI), ONES, ONES
	VINSERTI128 $1, Trigger_Field+Field_twos(DI), TWOS, TWOS
	VINSERTI128 $1, Trigger_Field+Field_fours(DI), FOURS, FOURS
	FIND_LINKS
	FIND_CORE

	// Write both indexes, and step past each one only if its half of GONE has a byte that is not zero.
	VPCMPEQB  ZERO, GONE, Y6
	VPMOVMSKB Y6, DX
	MOVB      R10, (R8)(AX*1)
	CMPW      DX, $-1
	ADCQ      $0, AX
	MOVB      R11, (R8)(AX*1)
	CMPL      DX, $0xffff0000
	ADCQ      $0, AX

	SPREAD
	ADD_NUISANCE
	START_FALL

fall:
	CLOSE_GAP
	VPTEST GONE, GONE
	JNZ    fall

	VMOVDQU      X0, Trigger_Field+Field_ones(SI)
	VMOVDQU      X1, Trigger_Field+Field_twos(SI)
	VMOVDQU      X2, Trigger_Field+Field_fours(SI)
	VEXTRACTI128 $1, ONES, Trigger_Field+Field_ones(DI)
	VEXTRACTI128 $1, TWOS, Trigger_Field+Field_twos(DI)
	VEXTRACTI128 $1, FOURS, Trigger_Field+Field_fours(DI)
	ADDQ         $2, CX
	CMPQ         CX, n+16(FP)
	JLT          pair

	VZEROUPPER
	MOVQ AX, ret+32(FP)
	RET
