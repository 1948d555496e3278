package search

import "popline/room/puyo"

const (
	fieldCells  = puyo.Rows * puyo.Columns
	visibleRows = puyo.Rows - 1
	spawnColumn = 2

	// perNuisance is not among the weights, because the games that tune them have no nuisance.
	perNuisance = -400
)

// outline holds the height of each column.
type outline [puyo.Columns]int

// evaluate scores a node, given its triggers after they have been fired. It only decides what stays in a beam.
func (w *blend) evaluate(n *node, triggers []puyo.Trigger) int32 {
	heights, links := outline(n.field.Heights()), n.field.Links()
	return w.potential(triggers, &heights) + w.outline(&heights) +
		w[uprightLinks]*int32(links.Upright) + w[levelLinks]*int32(links.Level) + w[threes]*int32(links.Threes) +
		w[diagonals]*int32(links.Diagonal) + w[splits]*int32(links.Split) +
		w[wastedPuyos]*n.wasted + perNuisance*int32(n.field.Count(puyo.Nuisance))
}

func (w *blend) outline(h *outline) int32 {
	total := h[0] + h[1] + h[2] + h[3] + h[4] + h[5]
	var uneven, rough, well, bump int
	rise := h[1] - h[0]
	well, uneven = max(rise, 0), abs(puyo.Columns*h[0]-total)
	for column := 1; column < puyo.Columns-1; column++ {
		next := h[column+1] - h[column]
		uneven += abs(puyo.Columns*h[column] - total)
		rough += rise * rise
		well += max(min(-rise, next), 0)
		bump += max(min(rise, -next), 0)
		rise = next
	}
	uneven, rough, well = uneven+abs(puyo.Columns*h[5]-total), rough+rise*rise, well+max(-rise, 0)

	return w[unevenness]*int32(uneven)/puyo.Columns + w[roughness]*int32(rough)/4 +
		w[wells]*int32(well) + w[bumps]*int32(bump) +
		w[wallHeights]*int32(3*(h[0]+h[5])-total)/3 + w[middleHeights]*int32(3*(h[2]+h[3])-total)/3 +
		w[leftLean]*int32(h[0]+h[1]-h[4]-h[5])/2 +
		w[spawnCrowding]*int32(max(h[spawnColumn]-8, 0)) + w[blockedColumns]*int32(h.cutOff())/2
}

// cutOff counts the empty places behind columns that reach the top.
func (h *outline) cutOff() (places int) {
	if h[1] >= visibleRows {
		places += puyo.Rows - h[0]
	}
	if h[3] >= visibleRows {
		places += puyo.Rows - h[4]
	}
	if max(h[3], h[4]) >= visibleRows {
		places += puyo.Rows - h[5]
	}
	return places
}

// potential scores the best of a field's triggers, which have been fired.
func (w *blend) potential(triggers []puyo.Trigger, heights *outline) int32 {
	if len(triggers) == 0 {
		return 0
	}
	var byColumn [puyo.Columns]int32
	for column := range byColumn {
		byColumn[column] = w.site(heights, column)
	}
	byNeed := [...]int32{2: w[needsTwo], 3: w[needsThree]}

	// The index rides in the low bits, so that finding the best takes no branch.
	const indexBits = 5
	top := int32(-1 << 31)
	for i := range triggers {
		t := &triggers[i]
		top = max(top, (w[perChainStep]*int32(t.Chains)+byNeed[t.Needed]+byColumn[t.Column])<<indexBits|int32(i))
	}
	best := &triggers[top&(1<<indexBits-1)]

	spares := int32(-1)
	for i := range triggers {
		if triggers[i].Chains >= best.Chains {
			spares++
		}
	}
	left := best.Field.Links()
	return top>>indexBits + w[spareTriggers]*min(spares, 3) + w[triggerCount]*int32(len(triggers)) +
		w[leftPuyos]*int32(fieldCells-best.Field.Count(puyo.Empty))/4 + w[leftLinks]*int32(left.Upright+left.Level) +
		w[leftThrees]*int32(left.Threes) + w[leftDiagonals]*int32(left.Diagonal)
}

// site scores a column as the place of a trigger. A high one with lower columns beside it leaves room to extend.
func (w *blend) site(h *outline, column int) int32 {
	score := w[triggerHeight] * int32(h[column])
	for _, beside := range [...]int{column - 1, column + 1} {
		if beside < 0 || beside >= puyo.Columns {
			score += w[triggerAtWall]
			continue
		}
		drop := int32(h[column] - h[beside])
		score += w[triggerRoom]*min(max(drop+1, 0), 2) + w[triggerSunken]*min(max(-drop, 0), 3)
	}
	return score
}

func abs(n int) int { return max(n, -n) }
