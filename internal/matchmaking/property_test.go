package matchmaking_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"popline/internal/roomtest"
)

const (
	meetWithin = 10 * time.Second
	step       = 200 * time.Millisecond
)

// seeker is a visitor who has yet to be given an opponent.
type seeker struct {
	*visitor
	connectsAt time.Time
	// since is when they last began to wait. Following a move is part of waiting; being away is not.
	since time.Time
}

// crowd is the people of one seeded run.
type crowd struct {
	*service
	random  *rand.Rand
	seekers []*seeker
	matched int
}

func TestAnyTwoWaitersMeetWithinTenSeconds(t *testing.T) {
	seeds := 40
	if os.Getenv("POPLINE_SOAK") == "1" {
		seeds = 3000
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			simulate(t, 1+2*(seed%2), func(t *testing.T, s *service) {
				c := &crowd{service: s, random: rand.New(rand.NewPCG(uint64(seed), 0))}
				// Something happens from every other step to every 20th.
				calm := 2 + c.random.IntN(19)
				for range 2 * len(games) {
					c.arrive(games[c.random.IntN(len(games))])
				}
				for elapsed := time.Duration(0); elapsed < 2*time.Minute; elapsed += step {
					if elapsed < time.Minute && c.random.IntN(calm) == 0 {
						c.disturb()
					}
					c.advance()
					c.check()
				}
				if c.matched == 0 || c.matched%2 != 0 || len(c.seekers) > len(games) {
					t.Errorf("%d were matched, and %d are left", c.matched, len(c.seekers))
				}
			})
		})
	}
}

func (c *crowd) after(longest time.Duration) time.Time {
	return time.Now().Add(time.Duration(c.random.Int64N(int64(longest))))
}

func (c *crowd) askAnyNode(game string) *visitor { return c.ask(c.random.IntN(len(c.nodes)), game) }

// arrive brings someone who connects at once, or now and then after their place has lapsed.
func (c *crowd) arrive(game string) {
	delay := []time.Duration{step, time.Second, 12 * time.Second}[c.random.IntN(3)]
	c.seekers = append(c.seekers, &seeker{visitor: c.askAnyNode(game), connectsAt: c.after(delay)})
}

func (c *crowd) disturb() {
	game, kind := games[c.random.IntN(len(games))], c.random.IntN(20)
	connected := slices.DeleteFunc(slices.Clone(c.seekers), func(s *seeker) bool { return s.client == nil })
	switch {
	case kind == 0:
		c.restart()
		for _, s := range c.seekers {
			if s.client != nil {
				// Any move that was on its way is lost.
				s.client, s.since, s.connectsAt = nil, time.Time{}, c.after(3*time.Second)
			}
		}
	case kind < 7:
		c.askAnyNode(game) // They never come.
	case kind < 13 || len(connected) == 0:
		c.arrive(game)
	case kind < 18:
		s := connected[c.random.IntN(len(connected))]
		s.disconnect()
		s.since, s.connectsAt = time.Time{}, c.after(20*time.Second)
	default:
		// A second tab asks again, and takes over the seat.
		s := connected[c.random.IntN(len(connected))]
		c.askAnyNode(s.game)
		s.key += "tab"
		s.connect()
	}
}

func (c *crowd) advance() {
	for _, s := range c.seekers {
		if s.client == nil && !time.Now().Before(s.connectsAt) {
			if s.connect(); s.since.IsZero() {
				s.since = time.Now()
			}
		}
	}
	roomtest.Wait(step)
	c.seekers = slices.DeleteFunc(c.seekers, func(s *seeker) bool {
		if s.client == nil {
			return false
		}
		if order := s.match(); order != nil {
			roomtest.Want(c.t, "players in a match", len(order), 2)
			c.matched++
			return true
		}
		if s.takeMove() {
			s.connectsAt = c.after(time.Second)
		}
		return false
	})
}

func (c *crowd) check() {
	overdue := map[string]*seeker{}
	for _, s := range c.seekers {
		if s.since.IsZero() || time.Since(s.since) <= meetWithin {
			continue
		}
		if other := overdue[s.game]; other != nil {
			c.t.Fatalf("two have waited for %s since %v and %v, in %s and %s", s.game, other.since, s.since, other.seat.Code, s.seat.Code)
		}
		overdue[s.game] = s
	}
}
