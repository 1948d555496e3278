package wordlist

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// counter is a cell or a first word that only numbers or letters its row.
	counter    = regexp.MustCompile(`^(?:(\d{1,5})[.)]?|\(?(\pL)[.)])(?:$|\s+(?:-\s+)?|:\s+)`)
	bareNumber = regexp.MustCompile(`^\d+ \pL`)

	letterings = [][]rune{
		[]rune("abcdefghijklmnopqrstuvwxyz"),
		[]rune("가나다라마바사아자차카타파하거너더러머버서어저처커터퍼허"),
		[]rune("ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ"),
		[]rune("アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン"),
	}
)

// isLetter reports whether a letter stands at that index in some way of lettering a list.
func isLetter(letter string, index int) bool {
	return slices.ContainsFunc(letterings, func(letters []rune) bool {
		return index < len(letters) && strings.EqualFold(letter, string(letters[index]))
	})
}

// counts reports whether a column's cells start 1, 2, 3 or a, b, c.
func counts(rows []row, index int) bool {
	previous := 0
	for i, r := range rows {
		found := counter.FindStringSubmatch(r.cell(index))
		if found == nil {
			return false
		}
		// A few numbers may be missing, where rows have been deleted.
		number, _ := strconv.Atoi(found[1])
		if rises := number > previous && number <= i+1+min(i, 1+len(rows)/5); !rises && !isLetter(found[2], i) {
			return false
		}
		previous = number
	}
	return len(rows) > 2
}

// numbersRows reports whether a column counts the rows and holds nothing else.
func numbersRows(rows []row, index int) bool {
	return counts(rows, index) && !slices.ContainsFunc(rows, func(r row) bool { return uncounted(r[index]) != "" })
}

// isSum reports whether a text is arithmetic, in which x may stand for times.
func isSum(text string) bool { return scriptOf(strings.ReplaceAll(text, " x ", "")) == noLetters }

func uncounted(cell string) string { return cell[len(counter.FindString(cell)):] }

// withoutNumbers takes the count off rows such as "1 owl" and "a) owl".
func (r *Reading) withoutNumbers(rows []row) []row {
	if r.Format.Markers == "keep" || !counts(rows, 0) {
		return rows
	}
	// In "1 + 2", "2 + 5" and "3 + 3" the numbers are part of the sum.
	if slices.ContainsFunc(rows, func(r row) bool { return isSum(r[0]) || uncounted(r[0]) == "" }) {
		return rows
	}
	// "1 dog, 2 cats" may be meant as it stands.
	if bareNumber.MatchString(rows[0][0]) && r.Format.Markers == "" {
		r.doubt("markers")
	}
	r.Format.Markers = "drop"
	for _, line := range rows {
		line[0] = uncounted(line[0])
	}
	return rows
}
