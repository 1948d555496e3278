package puyo

import (
	"fmt"
	"math/rand/v2"
)

// Pair is the two puyos that fall together. The child turns around the axis. As text it is two letters, axis first.
type Pair struct{ Axis, Child Cell }

// Valid reports whether both puyos are colours.
func (p Pair) Valid() bool { return p.Axis.IsColour() && p.Child.IsColour() }

// String returns the two letters, such as "RG".
func (p Pair) String() string { return p.Axis.String() + p.Child.String() }

// MarshalText writes the two letters.
func (p Pair) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads two letters from "RGBYP".
func (p *Pair) UnmarshalText(text []byte) error {
	if len(text) == 2 {
		axis, _ := cellFor(rune(text[0]))
		child, _ := cellFor(rune(text[1]))
		if read := (Pair{axis, child}); read.Valid() {
			*p = read
			return nil
		}
	}
	return fmt.Errorf(`a pair is two letters from "RGBYP", not %.8q`, text)
}

// Sequence is the pairs of a game under Tsu rules: 256 puyos, 64 each of red, green, blue and yellow.
type Sequence [128]Pair

// NewSequence shuffles a sequence whose first two pairs use at most three colours. A seed always gives the same one.
func NewSequence(seed uint64) Sequence {
	rng := rand.New(rand.NewPCG(seed, 0))
	var puyos [2 * len(Sequence{})]Cell
	for i := range puyos {
		puyos[i] = Red + Cell(i%4)
	}
	// The unshuffled puyos open with all four colours, so this shuffles at least once.
	const allFour = 1<<Red | 1<<Green | 1<<Blue | 1<<Yellow
	for 1<<puyos[0]|1<<puyos[1]|1<<puyos[2]|1<<puyos[3] == allFour {
		rng.Shuffle(len(puyos), func(i, j int) { puyos[i], puyos[j] = puyos[j], puyos[i] })
	}
	var s Sequence
	for i := range s {
		s[i] = Pair{puyos[2*i], puyos[2*i+1]}
	}
	return s
}

// At returns pair number n, counting from 0. The sequence loops.
func (s *Sequence) At(n int) Pair { return s[uint(n)%uint(len(s))] }
