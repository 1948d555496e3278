package api_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"popline/ai"
	puyoapi "popline/internal/puyo/api"
	"popline/internal/puyo/lesson"
	"popline/internal/puyo/review"
	"popline/room"
	"popline/room/puyo"
)

// privateMatches has a replay of any game, under the game's name, for whoever has the key.
type privateMatches struct{ key string }

func (m privateMatches) Replay(_ context.Context, id, key string) ([]byte, error) {
	if key != m.key {
		return nil, room.Refuse(room.PrivateReplay, "This replay is private.")
	}
	return fmt.Appendf(nil, `{"game":%q}`, id), nil
}

func servePractice(t *testing.T) api {
	a := serve(t)
	a.Mount(puyoapi.PracticeRoutes(privateMatches{"secret"}, a.Limits(), a.Page()))
	return a
}

func TestAReviewNeedsItsReplaysKey(t *testing.T) {
	a := servePractice(t)
	a.call("GET /api/matches/versus/review", "", 403, nil)
	for game, want := range map[string]int{"versus": 200, "bingo": 404} {
		w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/games/api/matches/"+game+"/review", nil)
		r.Header.Set("Authorization", "Bearer secret")
		if a.ServeHTTP(w, r); w.Code != want {
			t.Errorf("%s: %d %s", game, w.Code, w.Body)
		}
	}
}

func TestAListedLessonsSolutionSolvesIt(t *testing.T) {
	a := servePractice(t)
	var course struct{ Lessons []lesson.Lesson }
	a.call("GET /api/puyo/lessons", "", 200, &course)
	step := course.Lessons[0].Steps[0]
	moves, _ := json.Marshal(map[string]any{"moves": step.Solution})
	var attempt lesson.Attempt
	if a.call("POST /api/puyo/lessons/"+step.ID, string(moves), 200, &attempt); attempt.Verdict != lesson.Solved {
		t.Errorf("%+v", attempt)
	}
	a.call("POST /api/puyo/lessons/"+step.ID, `{"moves":"left"}`, 400, nil)
	a.call("POST /api/puyo/lessons/lifts", `{}`, 404, nil)
}

func situation(t testing.TB, rows, rest string) string {
	field, err := puyo.Parse([]byte(strings.ReplaceAll(rows, " ", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	text, _ := json.Marshal(field)
	return fmt.Sprintf(`{"field":%s,%s}`, text, rest)
}

const fourStairs = ".GBY.. .RGBY. .RGBY. .RGBY."

func TestTheExpertBuildsInPeaceAndAnswersAnAttack(t *testing.T) {
	a := servePractice(t)
	var move review.Placement
	if a.call("POST /api/puyo/advice", situation(t, fourStairs, `"pairs":["RG","BY","YG"]`), 200, &move); move.Chains > 1 {
		t.Errorf("in peace: %+v", move)
	}
	attacked := situation(t, fourStairs, `"pairs":["RG","BY","YG"],"incoming":30,"within":1`)
	if a.call("POST /api/puyo/advice", attacked, 200, &move); move.Chains != 4 {
		t.Errorf("under attack: %+v", move)
	}
	a.call("POST /api/puyo/advice", situation(t, fourStairs, `"pairs":["RG"],"incoming":9000000000000,"within":9000000000000`), 200, nil)
}

func TestAdviceRefusesWhatNoPlayerFaces(t *testing.T) {
	a := servePractice(t)
	for _, body := range []string{
		`{}`, `{"pairs":[null]}`, `{"pairs":["RO"]}`, `{"pairs":["RG","RG","RG","RG"]}`, `{"pairs":["RG"],"incoming":-1}`,
		situation(t, "RRRR..", `"pairs":["RG"]`), situation(t, "R..... ......", `"pairs":["RG"]`),
		situation(t, strings.Repeat("..O... ", 12), `"pairs":["RG"]`),
	} {
		a.call("POST /api/puyo/advice", body, 400, nil)
	}
}

func BenchmarkAdvice(b *testing.B) {
	var s ai.PuyoSituation
	if err := json.Unmarshal([]byte(situation(b, fourStairs, `"pairs":["RG","BY","YG"]`)), &s); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if _, err := ai.AdvisePuyo(b.Context(), s); err != nil {
			b.Fatal(err)
		}
	}
}
