package assets

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"popline/internal/edge/httpx"
	"popline/internal/roomtest"
	"popline/web"
)

func smallClient(lazy string) fstest.MapFS {
	return fstest.MapFS{
		"index.html":     {Data: []byte(`<base href="/"><link href="static/a.css"><script src="static/main.js"></script>`)},
		"static/a.css":   {Data: []byte(`a { b { user-select: none } }`)},
		"static/main.js": {Data: []byte(`import("./lazy.js").then(console.log)`)},
		"static/lazy.js": {Data: []byte(lazy)},
	}
}

// get returns a static file, or the page for an empty name.
func get(t *testing.T, files fstest.MapFS, name string) (*httptest.ResponseRecorder, error) {
	t.Helper()
	client, err := Load(files, httpx.Site{})
	if err != nil {
		t.Fatal(err)
	}
	r, w := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
	if name == "" {
		return w, client.ServePage(w, r)
	}
	r.SetPathValue("file", name)
	return w, client.ServeStatic(w, r)
}

// linked returns the names of the page's style sheet and script.
func linked(t *testing.T, files fstest.MapFS) (sheet, script string) {
	t.Helper()
	page, err := get(t, files, "")
	roomtest.Want(t, "error", err, nil)
	roomtest.Want(t, "the page's caching", page.Header().Get("Cache-Control"), "no-cache")
	names := regexp.MustCompile(`"static/(.+?)"`).FindAllStringSubmatch(page.Body.String(), -1)
	return names[0][1], names[1][1]
}

func TestFilesAreLoweredAndCachedForGood(t *testing.T) {
	files := smallClient("export const a = 1")
	name, _ := linked(t, files)
	sheet, _ := get(t, files, name)
	roomtest.Want(t, "style sheet", sheet.Body.String(), "a b{-webkit-user-select:none;user-select:none}\n")
	roomtest.Want(t, "caching", sheet.Header().Get("Cache-Control"), "public, max-age=31536000, immutable")
}

func TestAScriptFromAnotherBuildReloadsThePage(t *testing.T) {
	after := smallClient("export const a = 2")
	_, earlier := linked(t, smallClient("export const a = 1"))
	_, current := linked(t, after)
	for name, want := range map[string]bool{earlier: true, "lazy.js": true, current: false} {
		script, _ := get(t, after, name)
		roomtest.Want(t, name+" reloads", strings.Contains(script.Body.String(), "location.reload()"), want)
		roomtest.Want(t, name+" is not stored", script.Header().Get("Cache-Control") == "no-store", want)
	}
}

func TestAFaultInTheSourceIsNamed(t *testing.T) {
	if _, err := get(t, smallClient("\nexport const = 1"), ""); err == nil || !strings.Contains(err.Error(), "static/lazy.js:2") {
		t.Errorf("the error is %v, want the file and the line", err)
	}
}

// Any node of a cluster may be asked for a file that another node's page names.
func TestEveryBuildHasTheSameNames(t *testing.T) {
	var names [2]string
	for i := range names {
		b, err := newBundle(web.Files)
		if err != nil {
			t.Fatal(err)
		}
		names[i] = strings.Join(slices.Sorted(maps.Keys(b.files)), " ")
		for name, content := range b.files {
			if strings.Contains(string(content), "light-dark(") {
				t.Errorf("%s still has light-dark()", name)
			}
		}
	}
	roomtest.Want(t, "names", names[1], names[0])
}

func TestLightDarkIsLowered(t *testing.T) {
	roomtest.Want(t, "css", lowerLightDark("a: light-dark(rgb(1, 2, var(--b)),#000), light-dark(red,var(--c, blue))"),
		"a: var(--if-light,rgb(1, 2, var(--b))) var(--if-dark,#000), var(--if-light,red) var(--if-dark,var(--c, blue))")
}

func BenchmarkBundle(b *testing.B) {
	for b.Loop() {
		if _, err := newBundle(web.Files); err != nil {
			b.Fatal(err)
		}
	}
}
