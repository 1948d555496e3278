//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "steps_amd64.h"

// func stepProbesAVX2(probes *Probe, running *uint16, n, steps, power int) int
TEXT ·stepProbesAVX2(SB), NOSPLIT, $32-48
	MOVQ probes+0(FP), BX
	MOVQ running+8(FP), R8
	MOVQ steps+24(FP), R9
	MOVQ power+32(FP), R13
	XORQ CX, CX            // offsets read
	XORQ AX, AX            // offsets kept
	LOAD_CONSTANTS

pair:
	MOVWQZX (R8)(CX*2), SI
	MOVWQZX 2(R8)(CX*2), DI
	MOVB    R9, Probe_Chains(BX)(SI*1)
	MOVB    R9, Probe_Chains(BX)(DI*1)

	VMOVDQU     Board_ones(BX)(SI*1), X0
	VMOVDQU     Board_twos(BX)(SI*1), X1
	VMOVDQU     Board_fours(BX)(SI*1), X2
	VINSERTI128 $1, Board_ones(BX)(DI*1), ONES, ONES
	VINSERTI128 $1, Board_twos(BX)(DI*1), TWOS, TWOS
	VINSERTI128 $1, Board_fours(BX)(DI*1), FOURS, FOURS
	FIND_LINKS
	FIND_CORE
	SPREAD

	// The integer units are idle, so they count what pops.
	VMOVDQU GONE, (SP)
	POPCNTQ (SP), R10
	POPCNTL 8(SP), DX
	ADDL    DX, R10
	POPCNTQ 16(SP), R11
	POPCNTL 24(SP), DX
	ADDL    DX, R11

	// Write both offsets, and step past each one only if something popped.
	MOVW SI, (R8)(AX*2)
	CMPL R10, $1
	SBBQ $-1, AX
	MOVW DI, (R8)(AX*2)
	CMPL R11, $1
	SBBQ $-1, AX

	// Both are read before either is written, since an odd probe is paired with itself.
	IMULL R13, R10
	IMULL R13, R11
	ADDL  Probe_Points(BX)(SI*1), R10
	ADDL  Probe_Points(BX)(DI*1), R11
	MOVL  R10, Probe_Points(BX)(SI*1)
	MOVL  R11, Probe_Points(BX)(DI*1)

	VPTEST TWOS, FOURS
	JZ     fall
	ADD_NUISANCE

fall:
	FALL(more, fallen)
	VMOVDQU      X0, Board_ones(BX)(SI*1)
	VMOVDQU      X1, Board_twos(BX)(SI*1)
	VMOVDQU      X2, Board_fours(BX)(SI*1)
	VEXTRACTI128 $1, ONES, Board_ones(BX)(DI*1)
	VEXTRACTI128 $1, TWOS, Board_twos(BX)(DI*1)
	VEXTRACTI128 $1, FOURS, Board_fours(BX)(DI*1)
	ADDQ         $2, CX
	CMPQ         CX, n+16(FP)
	JLT          pair

	VZEROUPPER
	MOVQ AX, ret+40(FP)
	RET
