package profile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"

	"popline/internal/journal"
	"popline/internal/roomtest"
	"popline/room"
)

func TestWhatAMatchDoesToARating(t *testing.T) {
	left := func(s room.ResultSeat) room.ResultSeat { s.Left = true; return s }
	removed := func(s room.ResultSeat) room.ResultSeat { s.Left, s.Removed = true, true; return s }
	removing := func(atMS int64) func(a, b Holder) room.Result {
		return func(a, b Holder) room.Result {
			host, other := seat(a, 1), removed(seat(b, 0))
			other.RemovedBy, other.RemovedAtMS = host.Member, atMS
			return match(host, other)
		}
	}
	stopped := func(s room.ResultSeat) room.ResultSeat { s.Stopped = true; return s }
	ended := func(lengthMS int64, r room.Result) room.Result { r.Ended, r.LengthMS = true, lengthMS; return r }
	for name, c := range map[string]struct {
		result func(ann, ben Holder) room.Result
		want   string
	}{
		"a win":            {func(a, b Holder) room.Result { return match(seat(a, 1), seat(b, 0)) }, "up down"},
		"a shared win":     {func(a, b Holder) room.Result { return match(seat(a, 1), seat(b, 1)) }, "level level"},
		"beaten by a bot":  {func(a, b Holder) room.Result { return match(seat(a, 0), seat(b, 0), bot("easy", 1)) }, "down down"},
		"leaving":          {func(a, b Holder) room.Result { return ended(1000, match(left(seat(a, 0)), seat(b, 0))) }, "down up"},
		"a kick":           {func(a, b Holder) room.Result { return match(seat(a, 1), removed(seat(b, 0))) }, "removed removed"},
		"kicking at once":  {removing(5000), "removed removed"},
		"kicking late":     {removing(50_000), "down removed"},
		"a false start":    {func(a, b Holder) room.Result { return ended(5000, match(stopped(seat(a, 0)), seat(b, 0))) }, "ended ended"},
		"ending late":      {func(a, b Holder) room.Result { return ended(90_000, match(stopped(seat(a, 0)), seat(b, 0))) }, "down up"},
		"ended by another": {func(a, b Holder) room.Result { return ended(90_000, match(seat(a, 0), seat(b, 0))) }, "ended ended"},
		"open cards": {func(a, b Holder) room.Result {
			r := match(seat(a, 1), seat(b, 0))
			r.Unrated = "open_cards"
			return r
		}, "open_cards open_cards"},
	} {
		f := newFixture(t)
		ann, ben := f.create("Ann"), f.create("Ben")
		f.play(c.result(ann, ben))
		effect := func(who Holder) string {
			roomtest.Want(t, name+": played", f.public(who).Played, 1)
			m := f.latest(who)
			return cmp.Or(m.Unrated, []string{"down", "level", "up"}[1+cmp.Compare(m.Change, 0)])
		}
		roomtest.Want(t, name, effect(ann)+" "+effect(ben), c.want)
	}
}

func TestABotsRatingIsFixedAndSoloPlayKeepsABest(t *testing.T) {
	f := newFixture(t)
	ann, ben := f.create("Ann"), f.create("Ben")
	f.play(match(seat(ann, 1), bot("easy", 0)))
	f.play(match(seat(ben, 1), bot("expert", 0)))
	roomtest.Want(t, "ratings", fmt.Sprint(f.public(ann).Ratings, f.public(ben).Ratings), "map[bingo:1525] map[bingo:1760]")
	for _, score := range []int{40, 90, 70} {
		alone := seat(ann, 0)
		alone.Score = score
		f.play(match(alone))
	}
	roomtest.Want(t, "totals", fmt.Sprint(f.public(ann).Games, f.latest(ann).Unrated), "map[bingo:{4 1 1 map[turns:90]}]solo")

	helped := match(seat(ann, 0))
	helped.Seats[0].Score, helped.Unrated = 500, "practice"
	f.play(helped)
	roomtest.Want(t, "the best after a game under changed rules", fmt.Sprint(must(f.BestScores(t.Context(), ann))), "map[bingo:map[turns:90]]")
}

func TestMatchesFromBeforeTheFirstProfileAreNotRead(t *testing.T) {
	for count := range 20 {
		f := newFixture(t)
		for range count {
			f.store(match(bot("easy", 1), bot("easy", 0)))
		}
		roomtest.Want(t, "the feed's end", must(f.feedEnd(t.Context())), journal.Cursor(count))
	}
}

func TestHistoryPagesHoldEachMatchOnce(t *testing.T) {
	f := newFixture(t)
	ann := f.create("Ann")
	for played := 1; played <= 2*maxGraphPoints; played++ {
		own := seat(ann, played%2)
		own.Score = played
		f.play(match(own, bot("expert", 1-played%2)))
		if played > 3*historyPage && played < 2*maxGraphPoints {
			continue
		}
		next := played
		for page := 0; ; {
			history := must(f.History(t.Context(), ann, page))
			for _, m := range history.Matches {
				roomtest.Want(t, "the next match", m.Score, next)
				next--
			}
			graph := history.Games["bingo"].Graph
			if len(graph) > maxGraphPoints || int(graph[len(graph)-1][1]) != f.latest(ann).Rating {
				t.Fatalf("the graph is %v", graph)
			}
			if page = history.Older; page == 0 {
				break
			}
		}
		roomtest.Want(t, "matches left out", next, 0)
	}
}

// crashingStore fails some writes, before or after making them, as a kill would.
type crashingStore struct {
	journal.Store
	mu     sync.Mutex
	random *rand.Rand
}

type crashingDocuments struct {
	journal.Documents
	store *crashingStore
}

func (s *crashingStore) Documents() journal.Documents {
	return crashingDocuments{s.Store.Documents(), s}
}

func (d crashingDocuments) Put(ctx context.Context, collection, key string, value []byte, at journal.Revision) (journal.Revision, error) {
	d.store.mu.Lock()
	fate := d.store.random.IntN(10)
	d.store.mu.Unlock()
	if fate == 0 {
		return 0, errors.New("killed before the write")
	}
	revision, err := d.Documents.Put(ctx, collection, key, value, at)
	if fate == 1 {
		return 0, errors.New("killed after the write")
	}
	return revision, err
}

func TestThreeCrashingNodesCountAsOneSoundOne(t *testing.T) {
	for seed := range uint64(4) {
		sound, shared := newFixture(t), newFixture(t)
		var people [2][]Holder
		for i := range 5 {
			for j, f := range []fixture{sound, shared} {
				people[j] = append(people[j], must(f.Update(t.Context(), f.create(fmt.Sprint("P", i)), Change{Listed: new(true)})))
			}
		}
		random := rand.New(rand.NewPCG(seed, 1))
		for range 60 {
			order := random.Perm(5)[:2+random.IntN(3)]
			for j, f := range []fixture{sound, shared} {
				result := match()
				for place, i := range order {
					result.Seats = append(result.Seats, seat(people[j][i], place+1))
				}
				f.store(result)
			}
		}
		check(t, sound.countResults(t.Context()))
		var nodes sync.WaitGroup
		for n := range uint64(3) {
			node := fixtureOn(t, &crashingStore{Store: shared.config.Store, random: rand.New(rand.NewPCG(seed, n))})
			nodes.Go(func() {
				for err := error(errUnavailable); err != nil; {
					err = node.countResults(t.Context())
				}
			})
		}
		nodes.Wait()

		describe := func(f fixture, people []Holder) (text string) {
			for _, who := range people {
				all := must(f.Download(t.Context(), who))
				text += fmt.Sprint(all.Games, len(all.Matches))
			}
			for _, leader := range must(f.Leaderboard(t.Context(), "bingo")) {
				text += fmt.Sprint(" ", leader.Rating, leader.Rated)
			}
			return text
		}
		roomtest.Want(t, fmt.Sprint("seed ", seed), describe(shared, people[1]), describe(sound, people[0]))
	}
}

func TestALeaderboardIsJoinedByChoice(t *testing.T) {
	f := newFixture(t)
	ann, ben := f.create("Ann"), f.create("Ben")
	names := func() (listed []string) {
		for _, leader := range must(f.Leaderboard(t.Context(), "bingo")) {
			listed = append(listed, leader.Name)
		}
		return listed
	}
	must(f.Update(t.Context(), ben, Change{Listed: new(true)}))
	for range MatchesToRank {
		roomtest.Want(t, "too early", len(names()), 0)
		f.play(match(seat(ann, 1), seat(ben, 0)))
	}
	roomtest.Want(t, "those who chose it", fmt.Sprint(names()), "[Ben]")
	must(f.Update(t.Context(), ann, Change{Listed: new(true)}))
	must(f.Update(t.Context(), ben, Change{Name: new("Benny")}))
	roomtest.Want(t, "best first", fmt.Sprint(names()), "[Ann Benny]")
	must(f.Update(t.Context(), ann, Change{Listed: new(false)}))
	check(t, f.Delete(t.Context(), ben))
	roomtest.Want(t, "after leaving", len(names()), 0)
}
