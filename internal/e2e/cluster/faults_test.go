//go:build unix

package cluster

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"popline/internal/e2e/rig"
)

// fault breaks something that a room depends on, and returns how to repair it.
type fault func(s *testCluster, code string) (repair func())

var faults = map[string]fault{
	"kill the owner": func(s *testCluster, code string) func() {
		owner := s.owner(code)
		owner.Kill()
		return owner.Restart
	},
	"pause the owner": func(s *testCluster, code string) func() {
		owner := s.owner(code)
		owner.Signal(syscall.SIGSTOP)
		return func() { owner.Signal(syscall.SIGCONT) }
	},
	"stop the owner": func(s *testCluster, code string) func() {
		owner := s.owner(code)
		owner.Signal(syscall.SIGTERM)
		return owner.Restart
	},
	"kill the NATS leader": func(s *testCluster, _ string) func() {
		leader := s.leader()
		leader.Kill()
		return leader.Restart
	},
	"pause the NATS leader": func(s *testCluster, _ string) func() {
		leader := s.leader()
		leader.Signal(syscall.SIGSTOP)
		return func() { leader.Signal(syscall.SIGCONT) }
	},
}

// leader waits until all three copies of the rooms' stream are current, and returns its leader.
func (s *testCluster) leader() (leader *rig.NATS) {
	eventually(s.t, "the stream has all its copies", func() bool {
		ctx, cancel := context.WithTimeout(s.t.Context(), time.Second)
		defer cancel()
		stream, err := s.js.Stream(ctx, "POPLINE_ROOMS")
		if err != nil {
			return false
		}
		group := stream.CachedInfo().Cluster
		for _, replica := range group.Replicas {
			if !replica.Current {
				return false
			}
		}
		if i := slices.IndexFunc(s.nats, func(n *rig.NATS) bool { return n.Name == group.Leader }); i >= 0 {
			leader = s.nats[i]
		}
		return leader != nil
	})
	return leader
}

// seatPlayers opens a room of each game, with three players on three nodes.
func (s *testCluster) seatPlayers() (players []*player) {
	for i, settings := range [][2]string{{"bingo", `{"size":3,"turn_seconds":0}`}, {"puyo", `{"step_ms":100}`}, {"versus", `{}`}} {
		room := &history{game: settings[0], events: map[int]string{}, said: map[string]int{}}
		var token string
		room.code, token = s.nodes[i].Create(fmt.Sprintf(`{"game":%q,"options":%s}`, settings[0], settings[1]))
		for seat := range s.nodes {
			node := (i + seat) % len(s.nodes)
			c := s.nodes[node].Join(room.code, "token", token)
			players = append(players, &player{testCluster: s, room: room, name: fmt.Sprint(room.game, seat), token: c.Token, node: node})
			token = ""
		}
	}
	return players
}

// awaitPlay returns once every player has chatted and every game has moved. It
// gives the time until a room took a command from one of them again.
func awaitPlay(t testing.TB, players []*player, affected *history) (gap time.Duration) {
	t.Helper()
	began := time.Now()
	// Answers that were already on their way prove nothing.
	time.Sleep(100 * time.Millisecond)
	lines, moves := map[*player]int64{}, map[*player]int64{}
	for _, p := range players {
		lines[p], moves[p] = p.lines.Load(), p.moves.Load()
	}
	eventually(t, "play goes on", func() bool {
		chatted, moved := 0, map[*history]bool{}
		for _, p := range players {
			spoke, played := p.lines.Load() > lines[p], p.moves.Load() > moves[p]
			if spoke {
				chatted++
			}
			if played {
				moved[p.room] = true
			}
			if gap == 0 && p.room == affected && (spoke || played) {
				gap = time.Since(began)
			}
		}
		return chatted == len(players) && len(moved) == 3
	})
	return gap
}

// startPlay keeps three games going on three nodes, until stop is called.
func startPlay(t testing.TB) (s *testCluster, players []*player, stop func()) {
	s = startCluster(t, 3, 3)
	players = s.seatPlayers()
	ctx, cancel := context.WithCancel(t.Context())
	var playing sync.WaitGroup
	for _, p := range players {
		playing.Go(func() { p.run(ctx) })
	}
	stop = func() {
		cancel()
		playing.Wait()
	}
	t.Cleanup(stop)
	awaitPlay(t, players, nil)
	return s, players, stop
}

// Throughout, the players check that a room has one history, and that no acked command is lost or doubled.
func TestThreeGamesSurviveFaults(t *testing.T) {
	sequence := []string{"kill the owner", "kill the NATS leader", "pause the owner", "stop the owner"}
	if rig.Soak() {
		sequence = slices.Repeat(slices.Sorted(maps.Keys(faults)), 6)
		rand.Shuffle(len(sequence), func(i, j int) { sequence[i], sequence[j] = sequence[j], sequence[i] })
	}
	s, players, stop := startPlay(t)
	for i, name := range sequence {
		code := players[i%3*len(s.nodes)].room.code
		former := s.owner(code)
		repair := faults[name](s, code)
		awaitPlay(t, players, nil)
		if strings.HasSuffix(name, "the owner") {
			eventually(t, name+": another node owns the room", func() bool { return s.owner(code) != former })
		}
		repair()
		awaitPlay(t, players, nil)
	}
	stop()
	for _, p := range players {
		eventually(t, "a last welcome comes", func() bool { return p.connect() != nil })
	}
}

// BenchmarkRecovery reports the time from each fault until the room takes a command again.
func BenchmarkRecovery(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(faults)) {
		b.Run(name, func(b *testing.B) {
			s, players, _ := startPlay(b)
			var seconds []float64
			for b.Loop() {
				affected := players[len(seconds)%3*len(s.nodes)].room
				repair := faults[name](s, affected.code)
				seconds = append(seconds, awaitPlay(b, players, affected).Seconds())
				repair()
				awaitPlay(b, players, nil)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(slices.Min(seconds), "min-s")
			b.ReportMetric(slices.Max(seconds), "max-s")
		})
	}
}
