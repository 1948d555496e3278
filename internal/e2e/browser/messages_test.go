package browser

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"popline/internal/e2e/rig"
)

const messageTable = "text/en"

var (
	definedKey = regexp.MustCompile(`(?m)^  "([\w.]+)":`)
	fixedKey   = regexp.MustCompile(`\bt\(\s*"([\w.]+)"`)
	// A family is a set of keys that end in a value, such as an error code.
	keyFamily = regexp.MustCompile("lookup\\(\\s*`(\\w+)\\.\\$\\{")
)

// sources joins the files under root that end in suffix, except tests and the message table.
func sources(t *testing.T, root, suffix string) string {
	t.Helper()
	var all strings.Builder
	tree := os.DirFS(root)
	err := fs.WalkDir(tree, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, suffix) || strings.HasSuffix(path, "_test.go") || strings.HasPrefix(path, messageTable) {
			return err
		}
		text, err := fs.ReadFile(tree, path)
		all.Write(text)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all.String()
}

func captures(pattern *regexp.Regexp, text string) map[string]bool {
	found := map[string]bool{}
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		found[match[1]] = true
	}
	return found
}

func TestNoMessageIsMissingOrUnused(t *testing.T) {
	static := filepath.Join(rig.Root(), "web", "static")
	table := sources(t, filepath.Join(static, messageTable), ".js")
	client := sources(t, static, ".js")
	server := ""
	for _, dir := range []string{"ai", "room", "internal"} {
		server += sources(t, filepath.Join(rig.Root(), dir), ".go")
	}
	defined, used, families := captures(definedKey, table), captures(fixedKey, client), captures(keyFamily, client)

	for reason := range captures(regexp.MustCompile(`(?:Because\(|fault\(|Reason: +|= limit\{)"(\w+)"`), server) {
		used["reason."+reason] = true
	}
	for _, kind := range "RGBYPO" {
		used["kind."+string(kind)] = true
	}
	for key := range used {
		if !defined[key] {
			t.Errorf("%s lacks %q", messageTable, key)
		}
	}
	for key := range defined {
		family, value, _ := strings.Cut(key, ".")
		named := strings.Contains(client, `"`+value+`"`) || strings.Contains(server, `"`+value+`"`)
		if !used[key] && (!families[family] || !named) {
			t.Errorf("nothing uses %q", key)
		}
	}
}
