package position

import (
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

// The links of these three sites hold a field and nothing else.

const (
	nexusCells  legend = "0475681"
	pndsngCells legend = "abecdfg"
)

var (
	pndsngPath     = regexp.MustCompile(`^/puyo/(?:index\.html)?(?:\?([^&=]*)|$)`)
	inosendoPath   = regexp.MustCompile(`^/puyo/rensim/?(?:index\.html)?(?:\?\?([^&=]*)|$)`)
	nexusShortPath = regexp.MustCompile(`^/chainsim/?(?:index\.\w+)?\?\?([^&=]*)`)
	runOfCells     = regexp.MustCompile(`(\D)(\d*)`)
)

// Nexus returns a link to Puyo Nexus, which has no pairs, moves or goal.
func (p Position) Nexus() string {
	link := []byte("https://puyonexus.com/chainsim/?w=6&h=12&chain=")
	for _, cell := range cellsOf(p.Field) {
		link = append(link, nexusCells[cell])
	}
	return string(link)
}

func readNexus(path string) (p Position, err error) {
	if strings.HasPrefix(path, "/chainsim/chain/") {
		return p, errStoredLink
	}
	if match := nexusShortPath.FindStringSubmatch(strings.TrimSuffix(path, ".")); match != nil {
		p.Field, err = nexusCells.readField(match[1])
		return p, err
	}
	page, rawQuery, _ := strings.Cut(strings.TrimSuffix(path, "."), "?")
	query, err := url.ParseQuery(rawQuery)
	switch {
	case !strings.HasPrefix(page, "/chainsim"):
		return p, errUnknownLink
	case err != nil || len(query["chain"]) > 1:
		return p, errDamagedLink
	case !query.Has("chain") && query.Has("id"):
		return p, errStoredLink
	case !query.Has("chain"):
		return p, errUnknownLink
	}
	for name, ours := range map[string]string{"w": "6", "h": "12", "hr": "1"} {
		if query.Has(name) && query.Get(name) != ours {
			return p, errFieldSize
		}
	}
	p.Field, err = nexusCells.readField(query.Get("chain"))
	return p, err
}

func readInosendo(path string) (p Position, err error) {
	match := inosendoPath.FindStringSubmatch(strings.TrimSuffix(path, "."))
	if match == nil {
		return p, errUnknownLink
	}
	p.Field, err = nexusCells.readField(match[1])
	return p, err
}

func readPndsng(path string) (p Position, err error) {
	match := pndsngPath.FindStringSubmatch(strings.TrimSuffix(path, "."))
	if match == nil {
		return p, errUnknownLink
	}
	code := match[1]
	if strings.TrimLeft(code, "0123456789") != code {
		return p, errDamagedLink
	}
	var letters strings.Builder
	for _, run := range runOfCells.FindAllStringSubmatch(code, fieldCells+1) {
		length := 1
		if run[2] != "" {
			length, err = strconv.Atoi(run[2])
		}
		if err != nil || length > fieldCells {
			return p, errFieldSize
		}
		if length == 0 {
			return p, errDamagedLink
		}
		letters.WriteString(strings.Repeat(run[1], length))
	}
	p.Field, err = pndsngCells.readField(letters.String())
	return p, err
}
