//go:build !amd64 || purego

package valuenet

func value(n *Network, f *Features) int32 { return valueGo(n, f) }
