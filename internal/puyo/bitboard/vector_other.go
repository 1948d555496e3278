//go:build !amd64 || purego

package bitboard

func resolve(f *Board) (chains, score int) { return resolveGo(f) }

func triggers(f *Board, open Mask, into *[MaxTriggers]Probe, all bool) int {
	return triggersGo(f, open, into, all)
}

func fire(probes []Probe) { fireGo(probes) }

func survey(a, b *Board, into *[2]Survey) { into[0], into[1] = a.survey(), b.survey() }
