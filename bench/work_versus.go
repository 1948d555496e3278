package main

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

const (
	poseEvery = time.Second / 15
	// posesPerPair makes a pair take longer than the longest hold, 834 ms, so that no latency includes one.
	posesPerPair = 14

	fieldRows, fieldColumns, spawnColumn = 13, 6, 2
)

var versusWorkload = workload{
	name:    "versus",
	title:   "%d versus matches, each player sending 15 poses and placing about one pair a second, journal on",
	size:    200,
	prepare: prepareVersus(2),
	targets: func(o outcome) []target {
		return []target{under("p99 from place to broadcast, ms", o.popline.latencyMillis(0.99), 50)}
	},
}

// versusPlayer is a player who stacks like with like, which makes for chains, nuisance and defeats.
type versusPlayer struct {
	*player
	field []gjson.Result
	// piece is the pair in play, or 0. It has been shown in some poses on its way to a column.
	piece         int64
	column, poses int
	// placedAt is when the latest placement was sent, and unheard is how many players have yet to receive of it.
	placedAt time.Time
	unheard  int
}

// versusMatch has two to four players.
type versusMatch []versusPlayer

func prepareVersus(players int) func(context.Context, *clientPool, int) (play, error) {
	return func(ctx context.Context, c *clientPool, count int) (play, error) {
		return openVersusMatches(ctx, c, count, players)
	}
}

func openVersusMatches(ctx context.Context, c *clientPool, count, players int) (play, error) {
	matches := make([]versusMatch, count)
	err := c.inParallel(ctx, count, func(i int) error {
		options := fields{"wins": 10, "countdown_ms": 0}
		// Left out for two, so that an older server can be measured too.
		if players != 2 {
			options["players"] = players
		}
		r, err := c.openRoom(ctx, "versus", options)
		matches[i] = make(versusMatch, players)
		for seat := 0; seat < players && err == nil; seat++ {
			matches[i][seat].player, err = r.addPlayer(ctx)
		}
		return err
	})
	return func(ctx context.Context, window time.Duration) error {
		start := time.Now()
		c.allAtOnce(count, func(i int) error {
			if err := sleepUntil(ctx, start.Add(rand.N(min(time.Second, window/10)))); err != nil {
				return err
			}
			return matches[i].play(ctx, c, start.Add(window))
		})
		return nil
	}, err
}

// play starts a match, and ends it at a time, once no placement is on its way.
func (m versusMatch) play(ctx context.Context, c *clientPool, end time.Time) error {
	host, ticker := m[0], time.NewTicker(poseEvery)
	defer ticker.Stop()
	err := host.command(fields{"type": "start"})
	// A nil channel is never ready, so a seat that the match lacks is passed over.
	var inboxes [4]<-chan message
	for seat := range m {
		inboxes[seat] = m[seat].inbox
	}
	unheard := func(p versusPlayer) bool { return p.unheard > 0 }
	for err == nil && (time.Now().Before(end) || slices.ContainsFunc(m, unheard)) {
		select {
		case received := <-inboxes[0]:
			m.receive(c, &m[0], received)
		case received := <-inboxes[1]:
			m.receive(c, &m[1], received)
		case received := <-inboxes[2]:
			m.receive(c, &m[2], received)
		case received := <-inboxes[3]:
			m.receive(c, &m[3], received)
		case now := <-ticker.C:
			for seat := 0; seat < len(m) && err == nil && now.Before(end); seat++ {
				err = m[seat].steer(len(m))
			}
		case <-ctx.Done():
			err = context.Cause(ctx)
		}
	}
	if err == nil {
		err = host.command(fields{"type": "end"})
	}
	for seat := 0; seat < len(m) && err == nil; seat++ {
		_, err = m[seat].await(ctx, "finished")
	}
	return err
}

func (m versusMatch) receive(c *clientPool, listener *versusPlayer, received message) {
	by, id := listener, received.get("by").Str
	for seat := range m {
		if m[seat].id == id {
			by = &m[seat]
		}
	}
	switch kind := received.get("type").Str; kind {
	case "round":
		// A placement that crossed the end of the round is never broadcast.
		listener.field, listener.piece, listener.unheard = nil, 0, 0
	case "piece":
		if by == listener {
			by.piece, by.poses, by.column = received.get("piece").Int(), 0, by.chooseColumn(received.get("pairs.0").Str)
		}
	case "placed", "resolved", "nuisance":
		if by == listener {
			by.field = received.get("field").Array()
		}
		if kind == "placed" && by.unheard > 0 {
			if by.unheard--; by.unheard == 0 {
				c.recordLatency(received.at.Sub(by.placedAt))
			}
		}
	}
}

// steer sends the next pose, and after the last one the placement.
func (d *versusPlayer) steer(listeners int) error {
	if d.piece == 0 {
		return nil
	}
	move := fields{"type": "pose", "piece": d.piece, "row": d.poses * 12 / posesPerPair, "column": d.column, "rotation": 0}
	if d.poses++; d.poses <= posesPerPair {
		return d.ws.WriteJSON(move)
	}
	move["type"], d.piece, d.placedAt, d.unheard = "place", 0, time.Now(), listeners
	return d.command(move)
}

// chooseColumn prefers a low column with the axis's colour on top, and goes past none that is nearly full.
func (d *versusPlayer) chooseColumn(pair string) (best int) {
	const likeBonus, leastRoom = 3, 3
	best, bestWorth := spawnColumn, 0
	for _, direction := range []int{-1, 1} {
		for column := spawnColumn; 0 <= column && column < fieldColumns; column += direction {
			stack := d.stack(column)
			worth := fieldRows - len(stack)
			if worth < leastRoom {
				break
			}
			if strings.HasPrefix(stack, pair[:1]) {
				worth += likeBonus
			}
			if worth > bestWorth {
				best, bestWorth = column, worth
			}
		}
	}
	return best
}

// stack returns a column's puyos, from the top.
func (d *versusPlayer) stack(column int) (puyos string) {
	for _, row := range d.field {
		puyos += strings.Trim(row.Str[column:column+1], ".")
	}
	return puyos
}
