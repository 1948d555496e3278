//go:build !purego

package valuenet

import "golang.org/x/sys/cpu"

func value(n *Network, f *Features) int32 {
	if !cpu.X86.HasAVX2 {
		return valueGo(n, f)
	}
	return valueAVX2(n, f)
}

// valueAVX2 takes an even number of features and 64 units. It does not check that each feature is below rowCount.
//
//go:noescape
func valueAVX2(n *Network, f *Features) int32
