package browser

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"popline/web"
)

// foreignAddress finds an address with a host name in it. SVG's namespace is only a label.
var foreignAddress = regexp.MustCompile(`(?:https?:|["'(])//[a-z][\w.-]+`)

func TestTheClientNamesNoOtherHost(t *testing.T) {
	err := fs.WalkDir(web.Files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(path, "static/licences/") {
			return err
		}
		content, err := web.Files.ReadFile(path)
		if err != nil {
			return err
		}
		for _, address := range foreignAddress.FindAll(content, -1) {
			if string(address) != "http://www.w3.org" {
				t.Errorf("%s names %s", path, address)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// fetchedNothing checks that all the page's files came from its own host, and that none matches the pattern.
func (b *tab) fetchedNothing(pattern string) {
	b.t.Helper()
	unwanted := eval[[]string](b, `performance.getEntriesByType("resource").map(({name}) => name)
		.filter(url => !url.startsWith(document.baseURI) || new RegExp(%q).test(url))`, pattern)
	if len(unwanted) > 0 {
		b.t.Errorf("the page fetched %q", unwanted)
	}
}

func TestAGamesCodeLoadsOnlyWhenNeeded(t *testing.T) {
	s := serve(t)
	ann, _ := s.host(slowBingo)
	ann.fetchedNothing(`static/(puyo|versus)/`)
	// The tiles borrow the puyo drawings and bingo's presets.
	ann.open(s.home()).count(".tile", 3)
	ann.fetchedNothing(`static/(versus/|(bingo|puyo)/(index\.js|\w+\.css))`)
}
