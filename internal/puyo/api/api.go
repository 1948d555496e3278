// Package api is the puyo engine over HTTP, for programs and for the page.
package api

import (
	"net/http"
	"sync"

	"popline/internal/edge/httpx"
	"popline/internal/edge/limit"
	"popline/internal/puyo/position"
	"popline/internal/puyo/puzzle"
	"popline/room/puyo"
)

type handlers struct {
	limits *limit.Limits
	page   httpx.Page
}

// Routes returns puyo's routes.
func Routes(limits *limit.Limits, page httpx.Page) httpx.Routes {
	h := handlers{limits, page}
	return httpx.Routes{
		"POST /api/puyo/resolve":         h.resolve,
		"POST /api/puyo/export":          export,
		"GET /api/puyo/examples":         examples,
		"GET /api/puyo/puzzles":          puzzles,
		"GET " + picturesPath + "{file}": h.drawPicture,
		"GET /p/{code}":                  h.openLink,
	}
}

type resolution struct {
	position.Position
	puyo.Result
	Steps []puyo.Step `json:"steps"`
}

func (h handlers) resolve(w http.ResponseWriter, r *http.Request) error {
	body, err := httpx.ReadBody(w, r)
	if err != nil {
		return err
	}
	var resolved resolution
	err = h.limits.Compute(r, func() error {
		p, err := position.Read(body)
		if err == nil {
			resolved = resolution{p, p.Field.Resolve(), position.Steps(p.Field)}
		}
		return err
	})
	if err != nil {
		return err
	}
	return httpx.WriteJSON(w, http.StatusOK, resolved)
}

type exported struct {
	Text         string `json:"text"`
	Puyop        string `json:"puyop"`
	Ishikawapuyo string `json:"ishikawapuyo"`
	Nexus        string `json:"nexus"`
	Code         string `json:"code"`
	// Omits names, for each format that loses anything, the parts of this position that it cannot hold.
	Omits map[string][]string `json:"omits"`
}

type exportRequest struct {
	position.Position
	// Screen, if given, is the moment to export.
	Screen *position.Screen `json:"screen"`
}

func (r exportRequest) position() (position.Position, error) {
	if r.Screen != nil {
		return r.Showing(*r.Screen)
	}
	return r.Position, r.Check()
}

func export(w http.ResponseWriter, r *http.Request) error {
	request, err := httpx.ReadJSON[exportRequest](w, r)
	if err != nil {
		return err
	}
	whole, err := request.position()
	if err != nil {
		return err
	}
	p := whole.AsShown()
	omits := map[string][]string{}
	if len(p.Pairs) > 0 {
		omits["nexus"] = append(omits["nexus"], "pairs")
	}
	if len(p.Moves) > 0 {
		omits["nexus"] = append(omits["nexus"], "moves")
	}
	if p.Goal != nil {
		omits["nexus"], omits["puyop"] = append(omits["nexus"], "goal"), []string{"goal"}
	}
	return httpx.WriteJSON(w, http.StatusOK, exported{p.Text(), p.Puyop(), p.Ishikawapuyo(), p.Nexus(), whole.Code(), omits})
}

func examples(w http.ResponseWriter, _ *http.Request) error {
	return httpx.WriteJSON(w, http.StatusOK, map[string][]puyo.Example{"examples": puyo.Examples()})
}

type listedPuzzle struct {
	puzzle.Puzzle
	Code string `json:"code"`
}

var course = sync.OnceValue(func() (listed []listedPuzzle) {
	for _, p := range puzzle.All() {
		listed = append(listed, listedPuzzle{p, p.Position.Code()})
	}
	return listed
})

func puzzles(w http.ResponseWriter, _ *http.Request) error {
	return httpx.WriteJSON(w, http.StatusOK, map[string][]listedPuzzle{"puzzles": course()})
}
