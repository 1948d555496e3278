package wordlist

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// counter is a cell or a first word that only numbers or letters its row.
	counter = regexp.MustCompile(`^(?:(\d{1,3})[.)]?|\(?(\pL)[.)])(?:$|\s+(?:-\s+)?|:\s+)`)
	// counterHeading stands over a column of numbers, wherever they start and whatever they skip.
	counterHeading = regexp.MustCompile(`(?i)^(#|no\.|번호|순번|番号)$`)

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

// withoutCounters drops the numbers from rows that count 1, 2, 3 or a, b, c, perhaps below a heading.
func withoutCounters(rows []row) (plain []row, heading bool) {
	for top := range min(2, len(rows)-2) {
		plain = slices.Clone(rows[:top])
		headed := top == 1 && counterHeading.MatchString(rows[0][0])
		previous := 0
		for i, r := range rows[top:] {
			found := counter.FindStringSubmatch(r[0])
			if found == nil {
				break
			}
			// A few numbers may be missing, where rows have been deleted.
			number, _ := strconv.Atoi(found[1])
			counts := number > previous && number <= i+1+min(i, 1+len(rows)/5)
			if !headed && !counts && !isLetter(found[2], i) {
				break
			}
			previous = number
			if rest := append(row{r[0][len(found[0]):]}, r[1:]...); rest.filled() > 0 {
				plain = append(plain, rest)
			}
		}
		if len(plain) == len(rows) {
			if top == 1 && plain[1][0] == "" && len(plain[0]) > 1 {
				plain[0] = append(row{""}, plain[0][1:]...)
			}
			return plain, top == 1
		}
	}
	return rows, false
}
