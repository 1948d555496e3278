package profile

import (
	"encoding/json"
	"strings"
	"testing"

	"popline/internal/roomtest"
	"popline/room"
)

func TestAReportIsKeptOnceAndForItsOwnerAlone(t *testing.T) {
	f := newFixture(t)
	teacher, pupil := f.create("Teacher"), f.create("Pupil")
	lesson := match(seat(pupil, 1), bot("easy", 0))
	lesson.Report, lesson.Owner = json.RawMessage(`{"called":[3]}`), teacher.ID
	f.play(lesson)

	list := must(f.ListReports(t.Context(), teacher))
	roomtest.Want(t, "reports", len(list), 1)
	report := must(f.ReadReport(t.Context(), teacher, list[0].Match))
	roomtest.Want(t, "the report", string(report.Report)+report.Names[lesson.Seats[0].Member], `{"called":[3]}Pupil`)
	_, err := f.ReadReport(t.Context(), pupil, list[0].Match)
	wantCode(t, "a pupil's request", err, room.BadMessage)
	_, err = f.ReadReport(t.Context(), teacher, reportIndex)
	wantCode(t, "a key that is no match", err, room.BadMessage)

	check(t, f.DeleteReport(t.Context(), teacher, list[0].Match))
	// A slower node comes to the same result.
	check(t, f.countResult(t.Context(), must(f.config.Store.Results(t.Context(), 0, 1))[0]))
	roomtest.Want(t, "reports after deleting", len(must(f.ListReports(t.Context(), teacher))), 0)
	_, err = f.ReadReport(t.Context(), teacher, list[0].Match)
	wantCode(t, "a deleted report", err, room.BadMessage)
}

func TestALeaderboardShowsNoRudeName(t *testing.T) {
	f := newFixture(t)
	f.config.Rude = func(name string) bool { return strings.HasPrefix(name, "Rude") }
	rude, ann := f.create("Rude"), f.create("Ann")
	for _, who := range []Holder{rude, ann} {
		must(f.Update(t.Context(), who, Change{Listed: new(true)}))
	}
	for range MatchesToRank {
		f.play(match(seat(rude, 1), seat(ann, 0)))
	}
	board := must(f.Leaderboard(t.Context(), "bingo"))
	roomtest.Want(t, "names", board[0].Name+","+board[1].Name, ",Ann")
}
