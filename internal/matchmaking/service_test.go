package matchmaking_test

import (
	"context"
	"crypto/rand"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/zap"

	"popline/internal/matchmaking"
	"popline/internal/roomtest"
	"popline/room"
	"popline/room/bingo"
	"popline/room/puyo/versus"
)

var games = []string{"bingo", "versus"}

// service is real hubs and matchmakers on simulated time. They share a journal and a queue, as a cluster's do.
type service struct {
	t       *testing.T
	journal *roomtest.Journal
	queue   *sharedQueue
	nodes   []*node
	stop    func()
}

// node runs the rooms whose codes fall to it.
type node struct {
	*room.Hub
	service    *service
	matchmaker *matchmaking.Matchmaker
}

func (n *node) Lookup(code string) (room.Summary, error) { return n.service.hubOf(code).Lookup(code) }

func simulate(t *testing.T, nodes int, test func(t *testing.T, s *service)) {
	synctest.Test(t, func(t *testing.T) {
		s := &service{t: t, journal: roomtest.NewJournal(), nodes: make([]*node, nodes)}
		s.start()
		defer func() { s.stop() }()
		test(t, s)
	})
}

func (s *service) start() {
	// One server's queue does not outlast it. A cluster's does.
	if s.queue == nil || len(s.nodes) == 1 {
		s.queue = &sharedQueue{entries: map[string]string{}, revisions: map[string]uint64{}}
	}
	for i := range s.nodes {
		n := &node{Hub: room.NewHub(s.journal, zap.NewNop(), bingo.Kind(), versus.Kind()), service: s}
		s.nodes[i], n.matchmaker = n, matchmaking.New(n, s.queue, games)
	}
	ctx, cancel := context.WithCancel(s.t.Context())
	var running sync.WaitGroup
	for _, n := range s.nodes {
		running.Go(func() { n.matchmaker.Run(ctx) })
	}
	s.stop = func() {
		cancel()
		running.Wait()
		for _, n := range s.nodes {
			n.Close()
		}
	}
}

func (s *service) restart() {
	s.stop()
	s.start()
}

func (s *service) hubOf(code string) *room.Hub { return s.nodes[int(code[0])%len(s.nodes)].Hub }

// visitor is a person's browser: it keeps a seat, and follows a move.
type visitor struct {
	service   *service
	game, key string
	seat      matchmaking.Assignment
	// client is nil while they are not connected.
	client *roomtest.Client
}

func (s *service) ask(nodeIndex int, game string) *visitor {
	s.t.Helper()
	seat, err := s.nodes[nodeIndex].matchmaker.Find(s.t.Context(), matchmaking.Request{Game: game, AutoStart: true})
	roomtest.Want(s.t, "asking", err, nil)
	return &visitor{service: s, game: game, key: rand.Text(), seat: seat}
}

func (v *visitor) connect() *visitor {
	t := v.service.t
	t.Helper()
	client, err := roomtest.Connect(t, v.service.hubOf(v.seat.Code), v.seat.Code, room.Join{Token: v.seat.Token, Key: v.key}, time.Minute)
	if err != nil {
		t.Fatalf("joining %v: %v", v.seat, err)
	}
	v.client, v.seat.Token = client, client.Token
	synctest.Wait()
	return v
}

func (v *visitor) disconnect() {
	v.client.Drop()
	v.client = nil
	synctest.Wait()
}

// takeMove reports whether they have been moved, and if so gives them the new seat.
func (v *visitor) takeMove() bool {
	moves := v.client.Heard("moved")
	if len(moves) > 0 {
		v.seat, v.client = matchmaking.Assignment{Code: moves[0].Text("code"), Token: moves[0].Text("token")}, nil
	}
	return len(moves) > 0
}

// match returns the order of the match that they were seen to start, if any.
func (v *visitor) match() []any {
	for _, started := range v.client.Heard("started") {
		for _, id := range started.List("order") {
			if id == v.client.ID {
				return started.List("order")
			}
		}
	}
	return nil
}

type sharedQueue struct {
	mu        sync.Mutex
	entries   map[string]string
	revisions map[string]uint64
}

func (q *sharedQueue) Waiting(_ context.Context, key string) (string, uint64, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.entries[key], q.revisions[key], nil
}

func (q *sharedQueue) SetWaiting(_ context.Context, key, entry string, revision uint64) (bool, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.revisions[key] != revision {
		return false, nil
	}
	q.entries[key], q.revisions[key] = entry, revision+1
	return true, nil
}
