package profile

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"popline/internal/journal"
	"popline/internal/journal/sqlite"
)

// populate stores profiles with twenty seats each in two-player matches, so ten results for each profile.
// It counts them as the feed's reader does, but writes each profile once.
func populate(b *testing.B, profiles int) (fixture, []Holder) {
	store := must(sqlite.Config{Dir: b.TempDir()}.Open())
	b.Cleanup(func() { check(b, store.Close()) })
	f, people := fixtureOn(b, store), make([]Holder, profiles)
	var writers errgroup.Group
	writers.SetLimit(256)
	for i := range people {
		writers.Go(func() error {
			token, err := f.Create(b.Context(), Change{Name: new(fmt.Sprint("Player ", i)), Listed: new(i%10 == 0)})
			people[i] = Holder{ID: IDOf(token), token: token}
			var record career
			random := rand.New(rand.NewPCG(1, uint64(i)))
			for n := range historyPage {
				place := random.IntN(2)
				result := match(seat(people[i], place), seat(Holder{}, 1-place))
				result.Match = uuid.NewString()
				record.count(journal.FeedEntry{Cursor: journal.Cursor(n + 1), Result: result}, 0, []skill{record.Games["bingo"].skillAt(0), newcomer})
			}
			if err != nil {
				return err
			}
			return write(b.Context(), f.Service, careers, people[i].ID, stored[career]{value: record})
		})
	}
	check(b, writers.Wait())
	// This fills the leaderboard.
	check(b, f.expire(b.Context()))
	return f, people
}

// BenchmarkReadsAtScale reports what a read costs among 100,000 profiles and a million results, over its cost at a tenth of that.
func BenchmarkReadsAtScale(b *testing.B) {
	small, few := populate(b, 10_000)
	large, many := populate(b, 100_000)
	ctx := context.Background()
	for name, read := range map[string]func(fixture, Holder){
		"profile":     func(f fixture, who Holder) { f.public(who) },
		"history":     func(f fixture, who Holder) { must(f.History(ctx, f.reread(who.token), 0)) },
		"leaderboard": func(f fixture, _ Holder) { must(f.Leaderboard(ctx, "bingo")) },
	} {
		b.Run(name, func(b *testing.B) {
			timed := func(f fixture, people []Holder) time.Duration {
				began := time.Now()
				read(f, people[rand.IntN(len(people))])
				return time.Since(began)
			}
			var tenth, whole []time.Duration
			for b.Loop() {
				tenth, whole = append(tenth, timed(small, few)), append(whole, timed(large, many))
			}
			slices.Sort(tenth)
			slices.Sort(whole)
			b.ReportMetric(float64(whole[len(whole)/2].Microseconds()), "median-µs")
			b.ReportMetric(float64(whole[len(whole)/2])/float64(tenth[len(tenth)/2]), "ratio")
		})
	}
}
