package api

import (
	"context"
	"net/http"
	"slices"

	"popline/ai"
	"popline/internal/edge/httpx"
	"popline/internal/edge/limit"
	"popline/internal/puyo/lesson"
	"popline/internal/puyo/review"
	"popline/room"
	"popline/room/puyo"
)

// Matches reads finished matches.
type Matches interface {
	Replay(ctx context.Context, id, key string) ([]byte, error)
}

type practice struct {
	matches Matches
	limits  *limit.Limits
}

// PracticeRoutes returns the routes of the lessons and of a match's review.
func PracticeRoutes(matches Matches, limits *limit.Limits, page httpx.Page) httpx.Routes {
	h := practice{matches, limits}
	return httpx.Routes{
		"GET /learn":                      page.ServePage,
		"GET /api/puyo/lessons":           listLessons,
		"POST /api/puyo/lessons/{step}":   judgeAttempt,
		"GET /review/{match}":             page.ServePage,
		"GET /api/matches/{match}/review": limits.Download(h.review),
		"POST /api/puyo/advice":           h.advise,
	}
}

func listLessons(w http.ResponseWriter, _ *http.Request) error {
	return httpx.WriteJSON(w, http.StatusOK, map[string][]lesson.Lesson{"lessons": lesson.All()})
}

// judgeAttempt skips the CPU queue: it places a step's few pairs, and resolves one chain.
func judgeAttempt(w http.ResponseWriter, r *http.Request) error {
	step, found := lesson.Find(r.PathValue("step"))
	if !found {
		return room.Refuse(httpx.NotFound, "No lesson has such a step.")
	}
	attempt, err := httpx.ReadJSON[struct {
		Moves []puyo.Move `json:"moves"`
	}](w, r)
	if err != nil {
		return err
	}
	return httpx.WriteJSON(w, http.StatusOK, step.Judge(attempt.Moves))
}

func (h practice) review(w http.ResponseWriter, r *http.Request) error {
	replay, err := h.matches.Replay(r.Context(), r.PathValue("match"), httpx.Bearer(r))
	if err != nil {
		return err
	}
	var reviewed review.Match
	err = h.limits.Compute(r, func() (err error) {
		reviewed, err = review.Read(replay)
		return err
	})
	if err != nil {
		return err
	}
	return httpx.WriteJSON(w, http.StatusOK, reviewed)
}

// visiblePairs is how many pairs a player sees.
const visiblePairs = 3

func (h practice) advise(w http.ResponseWriter, r *http.Request) error {
	s, err := httpx.ReadJSON[ai.PuyoSituation](w, r)
	if err != nil {
		return err
	}
	if err := checkSituation(s); err != nil {
		return err
	}
	var move puyo.Move
	err = h.limits.Compute(r, func() (err error) {
		move, err = ai.AdvisePuyo(r.Context(), s)
		return err
	})
	if err != nil {
		return err
	}
	return httpx.WriteJSON(w, http.StatusOK, review.Play(s.Field, s.Pairs[0], move))
}

func checkSituation(s ai.PuyoSituation) error {
	switch {
	case len(s.Pairs) == 0 || len(s.Pairs) > visiblePairs || slices.ContainsFunc(s.Pairs, func(p puyo.Pair) bool { return !p.Valid() }):
		return room.Refuse(room.BadMessage, `"pairs" takes 1 to %d pairs, such as "RG".`, visiblePairs)
	case s.Field.Resolve().Final != s.Field || s.Field.Dead():
		return room.Refuse(room.BadMessage, "The field must be at rest, with room for a pair.")
	case s.Incoming < 0 || s.Within < 0:
		return room.Refuse(room.BadMessage, `"incoming" and "within" cannot be negative.`)
	}
	return nil
}
