package profile

import (
	"fmt"
	"testing"

	"popline/internal/roomtest"
	"popline/room"
)

func TestABarredProfileStaysOffTheLeaderboards(t *testing.T) {
	f, ctx, join := newFixture(t), t.Context(), Change{Listed: new(true)}
	ann, ben := must(f.Update(ctx, f.create("Ann"), join)), f.create("Ben")
	leaders := func() int { return len(must(f.Leaderboard(ctx, "bingo"))) }
	for range MatchesToRank {
		f.play(match(seat(ann, 1), seat(ben, 0)))
	}
	roomtest.Want(t, "before", leaders(), 1)

	check(t, f.SetBarred(ctx, ann.ID, true))
	roomtest.Want(t, "once barred", leaders(), 0)
	roomtest.Want(t, "what the operator sees", fmt.Sprintln(f.Barred(ctx, ann.ID)), "Ann true <nil>\n")
	_, err := f.Update(ctx, ann, join)
	wantCode(t, "joining again", err, room.BadState)
	must(f.Update(ctx, ann, Change{Name: new("Anna")}))
	f.play(match(seat(ann, 1), seat(ben, 0)))
	roomtest.Want(t, "after a new name and a match", leaders(), 0)

	check(t, f.SetBarred(ctx, ann.ID, false))
	must(f.Update(ctx, ann, join))
	roomtest.Want(t, "once allowed", leaders(), 1)
	wantCode(t, "an unknown id", f.SetBarred(ctx, "nobody", true), NoProfile)
}
