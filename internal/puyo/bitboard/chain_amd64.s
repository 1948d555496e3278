//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "steps_amd64.h"

// Each step waits for the one before, which leaves the processor mostly idle. So scoring is free, if it has no branch.

// COUNT sets out to the number of places in a mask, using DX.
#define COUNT(in, out) \
	VMOVQ   in, out     \
	VPEXTRD $2, in, DX  \
	POPCNTQ out, out    \
	POPCNTL DX, DX      \
	ADDL    DX, out

// func resolveAVX2(f *Board) (chains, score int)
TEXT ·resolveAVX2(SB), NOSPLIT, $0-24
	MOVQ f+0(FP), SI
	XORQ AX, AX      // chains
	XORQ BX, BX      // score, in tens
	LOAD_CONSTANTS

	// Go has just written the board a word at a time, and a wider load would wait for that.
	VMOVQ   Board_ones(SI), X0
	VMOVQ   Board_twos(SI), X1
	VMOVQ   Board_fours(SI), X2
	VMOVHPS Board_ones+8(SI), X0, X0
	VMOVHPS Board_twos+8(SI), X1, X1
	VMOVHPS Board_fours+8(SI), X2, X2

step:
	FIND_LINKS
	FIND_CORE
	VPTEST GONE, GONE
	JZ     done
	SPREAD
	INCQ   AX

	VPAND X0, X3, X6
	VPAND X1, X3, X7
	VPAND X2, X3, X8
	VPAND X6, X7, X9
	VPAND X6, X8, X10
	COUNT(X6, R8)
	COUNT(X7, R9)
	COUNT(X8, R10)
	COUNT(X9, R11)    // blue
	COUNT(X10, R12)   // purple
	VMOVDQU X3, X11

	VPTEST TWOS, FOURS
	JZ     fall
	ADD_NUISANCE

fall:
	FALL(more, fallen)

	SUBL R11, R9  // green
	SUBL R12, R10 // yellow
	LEAL (R8)(R9*1), CX
	ADDL R10, CX  // all
	SUBL R11, R8
	SUBL R12, R8  // red

	LEAQ    ·colourTallies(SB), DI
	MOVL    (DI)(R8*4), R8
	ADDL    (DI)(R9*4), R8
	ADDL    (DI)(R10*4), R8
	ADDL    (DI)(R11*4), R8
	ADDL    (DI)(R12*4), R8
	MOVBLZX R8, R9 // group bonuses
	CMPL    R8, $const_largeTally
	JCC     large

score:
	SHRL    $8, R8
	MOVBLZX R8, R8 // colours
	LEAQ    ·colourBonuses(SB), DX
	ADDQ    (DX)(R8*8), R9
	LEAQ    ·powers(SB), DX
	ADDQ    (DX)(AX*8), R9
	CMPQ    R9, $1
	ADCQ    $0, R9 // At least 1. No board has the puyos to reach 999.
	IMULQ   CX, R9
	ADDQ    R9, BX
	JMP     step

	// Flood fill the popped puyos (X11), a group at a time, until too few are left for two.
large:
	XORL R9, R9
	MOVL CX, R13 // puyos left

group:
	VMOVQ   X11, R10
	VPEXTRQ $1, X11, R11
	XORL    DX, DX
	BLSIQ   R11, R11
	BLSIQ   R10, R10
	CMOVQNE DX, R11
	VMOVQ   R10, X3
	VPINSRQ $1, R11, X3, X3
	SPREAD
	SPREAD
	SPREAD

flood:
	SPREAD
	VMOVDQU X3, X10
	SPREAD
	VPTEST  X3, X10
	JCC     flood

	VPANDN X11, X3, X11
	COUNT(X3, R10)
	ADDB   (DI)(R10*4), R9
	SUBL   R10, R13
	CMPL   R13, $(2*const_popSize)
	JGE    group
	ADDB   (DI)(R13*4), R9
	JMP    score

done:
	VMOVDQU X0, Board_ones(SI)
	VMOVDQU X1, Board_twos(SI)
	VMOVDQU X2, Board_fours(SI)
	VZEROUPPER
	IMUL3Q  $10, BX, BX
	MOVQ    AX, chains+8(FP)
	MOVQ    BX, score+16(FP)
	RET
