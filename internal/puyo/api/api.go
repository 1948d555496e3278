// Package api is the puyo engine over HTTP, for programs and for the page.
package api

import (
	"net/http"
	"sync"

	"popline/internal/gateway"
	"popline/internal/puyo/position"
	"popline/internal/puyo/puzzle"
	"popline/room"
	"popline/room/puyo"
)

// Endpoints returns the routes, by pattern.
func Endpoints() map[string]gateway.Endpoint {
	return map[string]gateway.Endpoint{
		"POST /api/puyo/resolve":         resolve,
		"POST /api/puyo/export":          export,
		"GET /api/puyo/examples":         examples,
		"GET /api/puyo/puzzles":          puzzles,
		"GET " + picturesPath + "{file}": drawPicture,
		"GET /p/{code}":                  page,
	}
}

type resolution struct {
	position.Position
	puyo.Result
	Steps []puyo.Step `json:"steps"`
}

func resolve(_ *http.Request, body []byte) (any, error) {
	p, err := position.Read(body)
	if err != nil {
		return nil, err
	}
	return resolution{p, p.Field.Resolve(), position.Steps(p.Field)}, nil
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

func export(_ *http.Request, body []byte) (any, error) {
	var p position.Position
	if err := (room.Command{Data: body}).Decode(&p); err != nil {
		return nil, err
	}
	if err := p.Check(); err != nil {
		return nil, err
	}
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
	return exported{p.Text(), p.Puyop(), p.Ishikawapuyo(), p.Nexus(), p.Code(), omits}, nil
}

func examples(*http.Request, []byte) (any, error) {
	return map[string]any{"examples": puyo.Examples()}, nil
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

func puzzles(*http.Request, []byte) (any, error) {
	return map[string]any{"puzzles": course()}, nil
}
