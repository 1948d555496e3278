package wordlist

import (
	"regexp"
	"strings"

	"popline/internal/text/names"
)

var (
	// marker is a list's number or bullet, and any tick box. It spares "3.14", "1) " alone, and "-ing".
	marker = regexp.MustCompile(`^\s*(?:(?:[(（]?[0-9０-９]{1,4}[.)．）]|[-*+–—])[ \x{A0}\x{3000}]+|[(（]?[0-9０-９]{1,4}[.)．）]([\pL"“])|[•·・◦▪■□●○‣➢➤▶►※✓✔☐☑①-⑳\x{F0B7}\x{F0A7}\x{F0D8}\x{F0FC}]\s*)(?:\[[ xX]\] +)?`)
	// bullet is one in a cell of its own, as a word processor copies it.
	bullet = regexp.MustCompile(`^(?:[-*•·・◦▪§]|\(?\d{1,4}[.)])$`)
	// closing is the end of a list that is written as a sentence.
	closing = regexp.MustCompile(`^(?:and|or|&) (.+?)\.?$`)
)

// tidy cleans every cell, and drops the rows that then hold nothing.
func (r *Reading) tidy(rows []row) (kept []row) {
	if r.Format.Markers != "keep" && dropMarkers(rows) {
		r.Format.Markers = "drop"
	}
	for _, cells := range rows {
		for i, cell := range cells {
			if cells[i] = names.Clean(cell); r.Format.Markers != "keep" {
				cells[i] = unquoted(cells[i])
			}
		}
		// A rule under a heading is no word.
		joined := strings.Join(cells, "")
		if len(joined) > 2 && strings.Trim(joined, "-=_:") == "" && r.Format.Markers != "keep" || joined == "" {
			continue
		}
		kept = append(kept, cells)
	}
	if r.Format.Separator == "comma" && len(kept) == 1 && len(kept[0]) > 2 {
		end := &kept[0][len(kept[0])-1]
		*end = closing.ReplaceAllString(*end, "$1")
	}
	return kept
}

// dropMarkers takes off bullets and numbers where they are a habit of the column, since one alone may be "3. Oktober".
func dropMarkers(rows []row) (dropped bool) {
	marked, bullets := map[int]int{}, 0
	for _, r := range rows {
		for i, cell := range r {
			if unmarked(cell) != cell {
				marked[i]++
			}
		}
		if r.startsWithBullet() {
			bullets++
		}
	}
	for n, r := range rows {
		if 2*bullets > len(rows) && r.startsWithBullet() {
			r, rows[n], dropped = r[1:], r[1:], true
		}
		for i, cell := range r {
			if len(rows) == 1 || i == 0 && marked[0] > 1 || 2*marked[i] > len(rows) {
				r[i] = unmarked(cell)
				dropped = dropped || r[i] != cell
			}
		}
	}
	return dropped
}

// startsWithBullet includes Word's second level, which is the letter o, and its first, which is a private character.
func (r row) startsWithBullet() bool {
	first := strings.TrimSpace(r.cell(0))
	return len(r) > 1 && (first == "o" || bullet.MatchString(first) || first != "" && marker.FindString(first) == first)
}

func unmarked(text string) string {
	found := marker.FindStringSubmatchIndex(text)
	if found == nil {
		return text
	}
	end := found[1]
	if found[2] >= 0 {
		end = found[2]
	}
	if strings.TrimSpace(text[end:]) == "" {
		return text
	}
	return text[end:]
}

func unquoted(cell string) string {
	for _, pair := range [][2]string{{`"`, `"`}, {`'`, `'`}, {"“", "”"}, {"‘", "’"}, {"「", "」"}, {"«", "»"}, {"**", "**"}} {
		inner, opens := strings.CutPrefix(cell, pair[0])
		inner, closes := strings.CutSuffix(inner, pair[1])
		if opens && closes && !strings.Contains(strings.ReplaceAll(inner, `""`, ""), pair[1]) {
			return strings.TrimSpace(strings.ReplaceAll(inner, `""`, `"`))
		}
	}
	return cell
}
