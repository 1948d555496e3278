//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "steps_amd64.h"

// Each step waits for the one before, which leaves the processor mostly idle. So scoring is free, if it has no branch.

// COUNT stores a mask in a slot of the stack, and sets out to its number of places, using DX.
#define COUNT(in, slot, out) \
	VMOVDQU in, (16*slot)(SP)   \
	POPCNTQ (16*slot)(SP), out  \
	POPCNTL (16*slot+8)(SP), DX \
	ADDL    DX, out

// TALLY counts one colour, whose popping puyos are those in two masks, and adds it to CX and R13.
#define TALLY(a, b, slot, out) \
	VPAND a, b, X8       \
	COUNT(X8, slot, out) \
	ADDL  out, CX        \
	ADDL  (DI)(out*4), R13

// IF_LARGE adds a colour's popping puyos to X3, if they are enough for two groups.
#define IF_LARGE(slot, count) \
	VPBROADCASTB colourTally_ifLarge(DI)(count*4), X6 \
	VPAND        (16*slot)(SP), X6, X6                \
	VPOR         X6, X3, X3

// func resolveAVX2(f *Board) (chains, score int)
TEXT ·resolveAVX2(SB), NOSPLIT, $80-24
	MOVQ f+0(FP), SI
	XORQ AX, AX      // chains
	XORQ BX, BX      // score, in tens
	LEAQ ·colourTallies(SB), DI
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
	VPTEST  GONE, GONE
	JZ      done
	VMOVDQU X3, X11
	SPREAD
	INCQ    AX

	XORL   CX, CX           // puyos
	XORL   R13, R13         // the sum of the colours' tallies
	VPAND  X3, X0, X6
	VPANDN X3, X0, X7
	VPOR   X1, X2, X9
	VPANDN X0, X9, X9
	TALLY(X3, X9, 0, R8)  // red
	TALLY(X7, X1, 1, R9)  // green
	TALLY(X6, X1, 2, R10) // blue
	TALLY(X7, X2, 3, R11) // yellow
	TALLY(X6, X2, 4, R12) // purple

	VPTEST TWOS, FOURS
	JZ     fall
	ADD_NUISANCE

fall:
	FALL(more, fallen)

	CMPL R13, $0xffff
	JHI  large

score:
	MOVBLZX R13, R9 // group bonuses
	SHRL    $8, R13
	MOVBLZX R13, R8 // colours
	LEAQ    ·colourBonuses(SB), DX
	ADDQ    (DX)(R8*8), R9
	LEAQ    ·powers(SB), DX
	ADDQ    (DX)(AX*8), R9
	CMPQ    R9, $1
	ADCQ    $0, R9 // At least 1. No board has the puyos to reach 999.
	IMULQ   CX, R9
	ADDQ    R9, BX
	JMP     step

	// Flood fill those colours from their cores (X11), which are near the middle of their groups,
	// until too few puyos (R8) are left for two groups.
large:
	VPXOR X3, X3, X3
	IF_LARGE(0, R8)
	IF_LARGE(1, R9)
	IF_LARGE(2, R10)
	IF_LARGE(3, R11)
	IF_LARGE(4, R12)
	VPAND   X3, X11, X11
	MOVL    R13, R8
	SHRL    $16, R8
	MOVBLZX R8, R8
	LEAQ    ·groupBonusesBySize(SB), R9

	// Start from the lowest bit. The high word has its own, which counts only if the low word is empty.
group:
	VPXOR    X6, X6, X6
	VPSUBQ   X11, X6, X3
	VPCMPEQQ X11, X6, X6
	VPAND    X11, X3, X3
	VPALIGNR $8, X15, X6, X6
	VPAND    X6, X3, X3
	SPREAD
	SPREAD

flood:
	SPREAD
	VMOVDQU X3, X10
	SPREAD
	VPTEST  X3, X10
	JCC     flood

	VPANDN X11, X10, X11
	COUNT(X10, 0, R10)
	ADDB   (R9)(R10*1), R13
	SUBL   R10, R8
	CMPL   R8, $(2*const_popSize)
	JGE    group
	ADDB   (R9)(R8*1), R13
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
