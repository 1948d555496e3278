package browser

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"popline/internal/e2e/rig"
)

const messageTable = "text/en.js"

var static = filepath.Join(rig.Root(), "web", "static")

var (
	definedKey = regexp.MustCompile(`(?m)^  "([\w.]+)":`)
	fixedKey   = regexp.MustCompile(`\bt\(\s*"([\w.]+)"`)
	// A family is a set of keys that end in a value, such as an error code.
	keyFamily = regexp.MustCompile("lookup\\(\\s*`(\\w+)\\.\\$\\{")
	tableFile = regexp.MustCompile(`^text/\w\w[./]`)
	offered   = regexp.MustCompile(`(?m)^  (\w\w): \{ name:`)
	slot      = regexp.MustCompile(`\{(\w+)\}`)
	// These Korean particles change with the sound before them, which a slot hides.
	particleAfterSlot = regexp.MustCompile(`\{(\w+)\}[”’)]?(?:[이가은는을를과와로아야]|으로)`)
)

// sources joins the files under root that end in suffix, except tests and message tables.
func sources(t *testing.T, root, suffix string) string {
	t.Helper()
	var all strings.Builder
	tree := os.DirFS(root)
	err := fs.WalkDir(tree, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, suffix) || strings.HasSuffix(path, "_test.go") || tableFile.MatchString(path) {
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

// messages returns the source of each entry in a language's table.
func messages(t *testing.T, language string) map[string]string {
	t.Helper()
	areas, _ := filepath.Glob(filepath.Join(static, "text", language, "*.js"))
	var source []byte
	for _, file := range append(areas, filepath.Join(static, "text", language+".js")) {
		table, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		_, entries, _ := strings.Cut(string(table), "export const messages")
		source = append(source, entries...)
	}
	entries, bodies := map[string]string{}, definedKey.Split(string(source), -1)[1:]
	for i, match := range definedKey.FindAllStringSubmatch(string(source), -1) {
		if entries[match[1]] != "" {
			t.Errorf("%s has %q twice", language, match[1])
		}
		entries[match[1]] = bodies[i]
	}
	return entries
}

func TestEveryLanguageHasTheSameKeysAndSlots(t *testing.T) {
	languages := captures(offered, sources(t, filepath.Join(static, "text"), "index.js"))
	if tables, _ := filepath.Glob(filepath.Join(static, "text", "??.js")); len(tables) != len(languages) {
		t.Fatalf("the page offers %v, but the tables are %v", languages, tables)
	}
	slots := func(entry string) []string { return slices.Sorted(maps.Keys(captures(slot, entry))) }
	english := messages(t, "en")
	for language := range languages {
		table := messages(t, language)
		for key, original := range english {
			if table[key] == "" {
				t.Errorf("%s lacks %q", language, key)
			} else if got, want := slots(table[key]), slots(original); !slices.Equal(got, want) {
				t.Errorf("%q has the slots %v in %s, and %v in English", key, got, language, want)
			}
		}
		for key := range table {
			if english[key] == "" {
				t.Errorf("%s has %q, and English does not", language, key)
			}
		}
	}
}

func TestNoKoreanParticleDependsOnASlot(t *testing.T) {
	for key, entry := range messages(t, "ko") {
		for name := range captures(particleAfterSlot, entry) {
			// Whatever fills a goal's colour ends in 뿌요.
			if name != "colour" {
				t.Errorf("%q: the particle after {%s} is wrong for some values", key, name)
			}
		}
	}
}

func TestNoMessageIsMissingOrUnused(t *testing.T) {
	client := sources(t, static, ".js")
	server := ""
	for _, dir := range []string{"ai", "room", "internal"} {
		server += sources(t, filepath.Join(rig.Root(), dir), ".go")
	}
	defined, used, families := messages(t, "en"), captures(fixedKey, client), captures(keyFamily, client)

	for reason := range captures(regexp.MustCompile(`(?:Because\(|fault\(|Reason: +|NewAllowance\(|rateLimited\(|translated\()"(\w+)"`), server) {
		used["reason."+reason] = true
	}
	for _, kind := range "RGBYPO" {
		used["kind."+string(kind)] = true
	}
	for key := range used {
		if defined[key] == "" {
			t.Errorf("%s lacks %q", messageTable, key)
		}
	}
	for key := range defined {
		family, value, _ := strings.Cut(key, ".")
		tableKey := strings.Contains(client, "\n  "+value+": ")
		named := tableKey || strings.Contains(client, `"`+value+`"`) || strings.Contains(server, `"`+value+`"`)
		if !used[key] && (!families[family] || !named) {
			t.Errorf("nothing uses %q", key)
		}
	}
}
