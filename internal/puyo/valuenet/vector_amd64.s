//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define ADD_ROW(offset) \
	MOVWLZX offset(SI), AX       \
	SHLL    $7, AX               \
	ADDQ    DI, AX               \
	VPADDQ  (AX), Y0, Y0         \
	VPADDQ  32(AX), Y1, Y1       \
	VPADDQ  64(AX), Y2, Y2       \
	VPADDQ  96(AX), Y3, Y3

// OUTPUT takes the signs away again, with saturation, which leaves the positive units, and subtracts odd from even.
#define OUTPUT(units) \
	VPSUBUSW Y4, units, units \
	VPMADDWD Y5, units, units

// func valueAVX2(n *Network, f *Features) int32
TEXT ·valueAVX2(SB), NOSPLIT, $0-20
	MOVQ     n+0(FP), DI
	MOVQ     f+8(FP), SI
	LEAQ     Features__size(SI), CX
	VPCMPEQW Y4, Y4, Y4
	VPSLLW   $15, Y4, Y4 // signs
	VMOVDQU  Y4, Y0
	VMOVDQU  Y4, Y1
	VMOVDQU  Y4, Y2
	VMOVDQU  Y4, Y3

rows:
	ADD_ROW(0)
	ADD_ROW(2)
	ADDQ $4, SI
	CMPQ SI, CX
	JCS  rows

	MOVL         $0xffff0001, AX // 1 and -1
	VMOVD        AX, X5
	VPBROADCASTD X5, Y5
	OUTPUT(Y0)
	OUTPUT(Y1)
	OUTPUT(Y2)
	OUTPUT(Y3)
	VPADDD       Y1, Y0, Y0
	VPADDD       Y3, Y2, Y2
	VPADDD       Y2, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	VZEROUPPER
	MOVL         AX, ret+16(FP)
	RET
