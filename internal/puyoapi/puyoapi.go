// Package puyoapi is the puyo engine over HTTP, for programs and for the page.
package puyoapi

import (
	"net/http"

	"popline/internal/gateway"
	"popline/room/puyo"
	"popline/room/puyo/lab"
)

// Endpoints returns the routes, by pattern.
func Endpoints() map[string]gateway.Endpoint {
	return map[string]gateway.Endpoint{
		"POST /api/puyo/resolve": resolve,
		"GET /api/puyo/examples": examples,
	}
}

type resolution struct {
	Field puyo.Field `json:"field"`
	puyo.Result
	Steps []puyo.Step `json:"steps"`
}

func resolve(_ *http.Request, body []byte) (any, error) {
	field, err := lab.ReadField(body)
	if err != nil {
		return nil, err
	}
	answer := resolution{Field: field, Result: field.Resolve(), Steps: []puyo.Step{}}
	for step, pops := field.Settled().Pop(1); pops; step, pops = step.After.Pop(len(answer.Steps) + 1) {
		answer.Steps = append(answer.Steps, step)
	}
	return answer, nil
}

func examples(*http.Request, []byte) (any, error) {
	return map[string]any{"examples": puyo.Examples()}, nil
}
