//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "steps_amd64.h"

// The method is that of triggersGo. Both halves of a register hold the board, and each works on one colour.

#define LINKED   Y3
#define IN_THREE Y4
#define OWN      Y5
#define ZERO     Y12
#define OPEN     Y13

// The stack holds a mask of the puyos that each colour drops, and then the wanted places twice.
#define WANTED 64(SP)

// GROW sets out to the neighbours of in, using Y11.
#define GROW(in, out) \
	VPADDW  in, in, out   \
	VPSRLW  $1, in, Y11   \
	VPOR    Y11, out, out \
	VPSLLDQ $2, in, Y11   \
	VPOR    Y11, out, out \
	VPSRLDQ $2, in, Y11   \
	VPOR    Y11, out, out

// func triggersAVX2(f *Board, open Mask, into *[MaxTriggers]Probe, all bool) int
TEXT ·triggersAVX2(SB), NOSPLIT, $96-48
	MOVQ f+0(FP), SI
	LOAD_CONSTANTS
	VBROADCASTI128 Board_ones(SI), ONES
	VBROADCASTI128 Board_twos(SI), TWOS
	VBROADCASTI128 Board_fours(SI), FOURS
	FIND_LINKS

	VMOVDQU MINUS_ONE, GONE
	CMPB    all+32(FP), $0
	JNE     groups
	VPOR    ONES, TWOS, Y6
	VPOR    FOURS, Y6, Y6
	VPSRLW  $1, Y6, Y6
	VPANDN  Y6, ABOVE, GONE
	VPAND   TWOS, FOURS, Y6
	GROW(Y6, Y7)
	VPOR    Y7, GONE, GONE
	SPREAD
	SPREAD

groups:
	VMOVDQU GONE, WANTED
	VPADDW  ABOVE, ABOVE, Y6 // below
	VPSLLDQ $2, RIGHT, Y7    // left
	VPAND   ABOVE, Y6, Y8
	VPAND   RIGHT, Y7, Y9
	VPOR    ABOVE, Y6, Y6    // upright
	VPOR    RIGHT, Y7, Y7    // level
	VPOR    Y6, Y7, Y10      // linked
	VPAND   Y6, Y7, Y6
	VPOR    Y8, Y9, GONE
	VPOR    Y6, GONE, GONE
	SPREAD
	VMOVDQU GONE, IN_THREE
	VMOVDQU Y10, LINKED

	VMOVQ       open_Left+8(FP), X13
	VPINSRQ     $1, open_Right+16(FP), X13, X13
	VINSERTI128 $1, X13, OPEN, OPEN

	// BX gets a bit for each trigger, at 16 x colour + 2 x column, counting colours from red.
	XORQ BX, BX
	XORQ CX, CX
	LEAQ ·colourPlanes(SB), R8

colours:
	VPXOR  (R8)(CX*1), ONES, OWN
	VPXOR  64(R8)(CX*1), TWOS, Y6
	VPXOR  128(R8)(CX*1), FOURS, Y7
	VPOR   Y6, OWN, OWN
	VPOR   Y7, OWN, OWN
	VPANDN VISIBLE, OWN, OWN

	VPSLLDQ $2, OWN, Y6
	VPSRLDQ $2, OWN, Y7
	VPOR    Y6, Y7, Y8      // beside
	VPAND   Y6, Y7, Y9      // between
	VPAND   OWN, LINKED, Y6
	GROW(Y6, Y10)           // touchesLinked
	VPAND   OWN, IN_THREE, Y6
	GROW(Y6, Y12)           // touchesThree
	VPADDW  OWN, OWN, Y6    // onTop
	VPAND   Y6, Y9, Y7
	VPOR    Y7, Y12, Y12
	VPAND   Y6, Y8, Y7
	VPOR    Y9, Y7, Y7      // touchesTwice
	VPOR    Y6, Y8, Y6      // touches
	VPAND   Y7, Y10, Y11
	VPOR    Y11, Y12, Y12
	VPAND   OPEN, Y12, Y12  // byOne

	VPOR   Y10, Y9, Y9
	VPSRLW $1, Y9, Y9
	VPSRLW $1, Y8, Y8
	VPAND  Y6, Y8, Y11
	VPOR   Y10, Y7, Y7
	VPOR   Y9, Y11, Y11
	VPOR   Y11, Y7, Y7
	VPSRLW $1, VISIBLE, Y9
	VPAND  OPEN, Y9, Y10
	VPAND  Y10, Y7, Y7
	VPOR   Y12, Y7, Y7 // byTwo

	VPOR   Y8, Y6, Y6
	VPSRLW $1, Y8, Y8
	VPOR   Y8, Y6, Y6
	VPSRLW $1, Y9, Y9
	VPAND  OPEN, Y9, Y9
	VPAND  Y9, Y6, Y6
	VPOR   Y7, Y6, Y6 // byThree

	VPANDN  Y6, Y12, Y12
	VPANDN  Y6, Y7, Y7
	VPADDW  Y12, Y12, Y12
	VPSLLW  $2, Y7, Y7
	VPOR    Y12, Y6, Y6
	VPOR    Y7, Y6, Y6 // dropped
	VMOVDQU Y6, (SP)(CX*1)

	VPAND     WANTED, OWN, Y7
	VPAND     TWOS, FOURS, Y8
	VPOR      Y8, Y7, Y7
	GROW(Y7, Y8)
	VPAND     Y6, Y8, Y8
	VPXOR     ZERO, ZERO, ZERO
	VPCMPGTW  ZERO, Y8, Y8
	VPMOVMSKB Y8, DX
	ANDL      $0x55555555, DX
	SHLQ      CX, DX
	ORQ       DX, BX
	ADDQ      $32, CX
	CMPQ      CX, $64
	JLT       colours

	MOVQ    into+24(FP), DI
	LEAQ    ·wholeColumn(SB), R9
	POPCNTQ BX, AX
	JZ      done

trigger:
	TZCNTQ BX, CX
	MOVL   CX, DX
	MOVL   CX, R10
	ANDL   $15, DX  // 2 x column
	ANDL   $48, R10 // 16 x colour

	VMOVDQU (SP)(R10*1), X3
	VPAND   (R9)(DX*8), X3, X3
	VPAND   (R8)(R10*1), X3, X4
	VPAND   64(R8)(R10*1), X3, X5
	VPAND   128(R8)(R10*1), X3, X6
	VPOR    X0, X4, X4
	VPOR    X1, X5, X5
	VPOR    X2, X6, X6
	VMOVDQU X4, Board_ones(DI)
	VMOVDQU X5, Board_twos(DI)
	VMOVDQU X6, Board_fours(DI)

	MOVWLZX (SP)(CX*1), CX
	POPCNTL CX, CX
	SHRL    $1, DX
	SHRL    $4, R10
	INCL    R10
	MOVQ    $0, Probe_Points(DI) // and Chains
	MOVB    R10, Probe_Colour(DI)
	MOVB    DX, Probe_Column(DI)
	MOVB    CX, Probe_Needed(DI)
	ADDQ    $Probe__size, DI
	BLSRQ   BX, BX
	JNZ     trigger

done:
	VZEROUPPER
	MOVQ AX, ret+40(FP)
	RET
