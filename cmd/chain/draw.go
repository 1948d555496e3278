package main

import (
	"fmt"
	"slices"
	"strings"

	"popline/room/puyo"
)

// drawChain draws the field before each step, and at the end.
func drawChain(field puyo.Field) string {
	var out strings.Builder
	if settled := field.Settled(); settled != field {
		fmt.Fprintf(&out, "Floating puyos fall\n%s\n", drawField(field, nil))
		field = settled
	}
	chains, score := 0, 0
	for {
		step, popped := field.Pop(chains + 1)
		if !popped {
			break
		}
		chains++
		fmt.Fprintf(&out, "Step %d: %d points (%d puyos, power %d, colour bonus %d, group bonus %d)\n%s\n",
			chains, step.Score, step.Puyos, step.Power, step.ColourBonus, step.GroupBonus, drawField(field, step.Cells))
		score, field = score+step.Score, step.After
	}
	fmt.Fprintf(&out, "Chains: %d, score: %d\n%s", chains, score, drawField(field, nil))
	return out.String()
}

// drawField draws the rows in use, with the popping cells in brackets.
func drawField(field puyo.Field, popping []puyo.Pos) string {
	var out strings.Builder
	heights := field.Heights()
	for row := puyo.Rows - slices.Max(heights[:]); row < puyo.Rows; row++ {
		out.WriteString("|")
		for column := range puyo.Columns {
			format, at := " %s ", puyo.Pos{row, column}
			if slices.Contains(popping, at) {
				format = "[%s]"
			}
			fmt.Fprintf(&out, format, field.At(at))
		}
		out.WriteString("|")
		if row == 0 {
			out.WriteString(" hidden")
		}
		out.WriteString("\n")
	}
	out.WriteString("+" + strings.Repeat("---", puyo.Columns) + "+\n")
	return out.String()
}
