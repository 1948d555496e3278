package api_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"go.uber.org/zap"

	"popline/internal/edge"
	puyoapi "popline/internal/puyo/api"
	"popline/web"
)

const puzzle = ".RG...\n.RG...\n.RG...\nPairs: RG\nMoves: 2-up\nGoal: make a chain of 2 or more\n"

type api struct {
	*edge.Server
	t *testing.T
}

func serve(t *testing.T) api {
	g, err := edge.New(edge.Config{Client: web.Files, Log: zap.NewNop(), BasePath: "/games"})
	if err != nil {
		t.Fatal(err)
	}
	g.Mount(puyoapi.Routes(g.Limits(), g.Page()))
	return api{g, t}
}

// call goes straight to the handler, and decodes the answer into reply unless that is nil.
func (a api) call(route, body string, status int, reply any) *httptest.ResponseRecorder {
	a.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	w := httptest.NewRecorder()
	a.ServeHTTP(w, httptest.NewRequest(method, "/games"+path, strings.NewReader(body)))
	if w.Code != status || reply != nil && json.Unmarshal(w.Body.Bytes(), reply) != nil {
		a.t.Fatalf("%s: %d %.300s", route, w.Code, w.Body)
	}
	return w
}

type exported struct {
	Text, Puyop, Ishikawapuyo, Nexus, Code string
	Omits                                  map[string][]string
}

func (a api) export(text string) (links exported) {
	a.call("POST /api/puyo/export", a.call("POST /api/puyo/resolve", text, 200, nil).Body.String(), 200, &links)
	return links
}

func TestExportsResolveAgainButForWhatTheyOmit(t *testing.T) {
	a := serve(t)
	links := a.export(puzzle)
	for format, text := range map[string]string{
		"text": links.Text, "puyop": links.Puyop, "ishikawapuyo": links.Ishikawapuyo, "nexus": links.Nexus, "code": links.Code,
	} {
		var got, want map[string]any
		a.call("POST /api/puyo/resolve", puzzle, 200, &want)
		a.call("POST /api/puyo/resolve", text, 200, &got)
		for _, part := range links.Omits[format] {
			delete(want, part)
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %v, not %v", format, got, want)
		}
	}
	if links.Text != puzzle || len(links.Omits) != 2 || len(a.export("RRRR..").Omits) != 0 {
		t.Errorf("got %+v", links)
	}
}

func TestRefusals(t *testing.T) {
	a := serve(t)
	for _, c := range []struct{ route, body, code, reason string }{
		{"POST /api/puyo/resolve", "puyonexus.com/chainsim/chain/abc", "bad_field", "link_stored"},
		{"POST /api/puyo/export", `{"pairs":["RG"],"moves":[{"column":9}]}`, "bad_field", "bad_placement"},
		{"POST /api/puyo/export", `{"pairs":[null]}`, "bad_field", "bad_pair"},
		{"POST /api/puyo/export", `{"goal":{"kind":30,"colour":8}}`, "bad_field", "bad_goal"},
		{"POST /api/puyo/export", `{"field":["RRRR.."]}`, "bad_message", ""},
		{"GET /api/puyo/pictures/1abcdef.png", "", "bad_field", "link_damaged"},
		{"GET /api/puyo/pictures/" + a.export(puzzle).Code + ".jpg", "", "bad_message", ""},
	} {
		var got struct{ Code, Reason string }
		if a.call(c.route, c.body, 400, &got); got.Code != c.code || got.Reason != c.reason {
			t.Errorf("%s %s: got %+v", c.route, c.body, got)
		}
	}
}

func TestAPuzzlesLinkUnfurlsWithItsPicture(t *testing.T) {
	a := serve(t)
	var listed struct{ Puzzles []struct{ ID, Code string } }
	a.call("GET /api/puyo/puzzles", "", 200, &listed)
	code := listed.Puzzles[0].Code
	page := a.call("GET /p/"+code, "", 200, nil).Body.String()
	image := regexp.MustCompile(`"og:image" content="http://example.com/games(/[^"]+)"`).FindStringSubmatch(page)
	if image == nil || !strings.Contains(page, "Puyo puzzle: with 1 pair, make a chain") || !strings.Contains(page, `<base href="/games/"`) {
		t.Fatalf("the page is\n%s", page)
	}
	for path, want := range map[string]string{
		image[1]: "image/png", "/api/puyo/pictures/" + code + ".png": "image/png", "/api/puyo/pictures/" + code + ".gif": "image/gif",
	} {
		if w := a.call("GET "+path, "", 200, nil); w.Header().Get("Content-Type") != want || http.DetectContentType(w.Body.Bytes()) != want {
			t.Errorf("%s is not %s", path, want)
		}
	}
	if damaged := a.call("GET /p/"+code[:len(code)-1], "", 200, nil).Body.String(); strings.Contains(damaged, "og:image") {
		t.Errorf("a damaged link has a preview:\n%s", damaged)
	}
}
