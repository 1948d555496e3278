//go:build unix

// Package cluster tests several built servers on real NATS servers.
package cluster

import (
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

func TestMain(m *testing.M) { rig.Main(m) }

// recovery bounds the wait for play to go on after a fault, on a slow machine.
const recovery = 90 * time.Second

type testCluster struct {
	t     testing.TB
	nats  []*rig.NATS
	nodes []*rig.Server
	js    jetstream.JetStream
}

func startCluster(t testing.TB, natsServers, nodes int) *testCluster {
	s := &testCluster{t: t, nats: rig.StartNATS(t, natsServers, "")}
	for range nodes {
		s.nodes = append(s.nodes, rig.Start(t, "-nats", rig.NATSURL(s.nats), "-nats-replicas", fmt.Sprint(natsServers), "-ip-limits=false"))
	}
	nc, err := nats.Connect(rig.NATSURL(s.nats), nats.MaxReconnects(-1), nats.ReconnectWait(100*time.Millisecond))
	if err == nil {
		t.Cleanup(nc.Close)
		s.js, err = jetstream.New(nc)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	rig.Eventually(t, recovery, what, holds)
}

// owner returns the node that runs a room.
func (s *testCluster) owner(code string) (owner *rig.Server) {
	eventually(s.t, "the room has an owner", func() bool {
		owners, err := s.js.KeyValue(s.t.Context(), "popline_owners")
		if err != nil {
			return false
		}
		entry, err := owners.Get(s.t.Context(), code)
		for _, node := range s.nodes {
			if err == nil && strings.Contains(node.Log(), `"node":"`+string(entry.Value())) {
				owner = node
			}
		}
		return owner != nil
	})
	return owner
}

// awaitList returns a node's list of public rooms once it has so many. A list leaves out a node that is slow to answer.
func awaitList(t *testing.T, node *rig.Server, rooms int) (list rig.Message) {
	t.Helper()
	eventually(t, fmt.Sprint(rooms, " rooms are listed"), func() bool {
		_, list = node.Request(http.MethodGet, "/api/rooms", "")
		return len(list.List("rooms")) == rooms
	})
	return list
}

// rejoin returns to a seat, through the refusals of a room that is changing hands.
func rejoin(t *testing.T, node *rig.Server, code, token string) (c *rig.Client) {
	eventually(t, "the seat is back", func() bool {
		c = node.TryJoin(code, "token", token)
		first := c.Next("welcome", "error")
		c.Adopt(first)
		return first.Type() == "welcome"
	})
	return c
}

func TestAnyNodeServesAnyRoom(t *testing.T) {
	s := startCluster(t, 1, 2)
	near, far := s.nodes[0], s.nodes[1]
	code, token := near.Create(`{"game":"bingo","public":true,"password":"p"}`)
	roomtest.Want(t, "refusal from afar", far.TryJoin(code).Await("error").Text("code"), "bad_password")
	roomtest.Want(t, "unknown room", far.TryJoin("AAAAAA").Await("error").Text("code"), "no_room")
	ann, ben, cy := near.Join(code, "token", token), far.Join(strings.ToLower(code), "password", "p"), far.Join(code, "password", "p")
	var crowd []*rig.Client
	for range 40 {
		crowd = append(crowd, far.Join(code, "role", "spectator", "password", "p"))
	}

	frames, err := s.js.Conn().SubscribeSync("popline.link.*")
	if err != nil || s.js.Conn().Flush() != nil {
		t.Fatal(err)
	}
	ann.Do("start")
	card := ben.Await("view").JSON("game.card")
	roomtest.Want(t, "cards differ", cy.Await("view").JSON("game.card") != card, true)
	for _, watcher := range crowd {
		roomtest.Want(t, "spectator's card", watcher.Await("view").JSON("game.card"), "null")
	}
	ben.Do("chat", "text", "for the whole crowd")
	for _, watcher := range crowd {
		watcher.Await("chat")
	}
	// This connection may be behind the far node's.
	roomtest.Want(t, "error in catching up", s.js.Conn().Flush(), nil)
	copies := 0
	for frame, err := frames.NextMsg(time.Second); err == nil; frame, err = frames.NextMsg(time.Second / 10) {
		if count := strings.Count(string(frame.Data), "for the whole crowd"); count > 0 {
			copies += count
			roomtest.Want(t, "the frame names no spectator", len(frame.Data) < 400, true)
		}
	}
	roomtest.Want(t, "copies across NATS", copies, 1)

	list := awaitList(t, far, 1)
	_, summary := far.Request("GET", "/api/rooms/"+code, "")
	roomtest.Want(t, "listed", fmt.Sprint(list.Text("rooms.0.code"), list.Int("rooms.0.players"), summary.Int("spectators")), code+"3 40")
	ann.Do("end")
	status, _ := far.Request("GET", "/api/matches/"+ben.Await("finished").Text("match"), "")
	roomtest.Want(t, "replay", status, http.StatusOK)

	near.Join(code, "token", ben.Token)
	roomtest.Want(t, "replaced from another node", ben.AwaitClose(), 4001)
	cy.Drop()
	roomtest.Want(t, "dropped on another node", ann.Await("presence").Text("member"), cy.ID)

	_, waiting := near.Request("POST", "/api/quick", `{"game":"bingo"}`)
	near.Join(waiting.Text("code"), "token", waiting.Text("token"))
	_, paired := far.Request("POST", "/api/quick", `{"game":"bingo"}`)
	roomtest.Want(t, "quick match", paired.String(), `{"code":"`+waiting.Text("code")+`"}`)
}

func TestWaitersOnTwoNodesMeet(t *testing.T) {
	t.Parallel()
	s := startCluster(t, 1, 2)
	ann := s.nodes[0].WaitForQuickMatch("versus")
	// Someone takes the place beside Ann, and never comes.
	s.nodes[1].Request("POST", "/api/quick", `{"game":"versus","auto_start":true}`)
	rig.Meet(ann, s.nodes[1].WaitForQuickMatch("versus"))
}

func TestRelayThatMissesAFrameResynchronises(t *testing.T) {
	s := startCluster(t, 1, 2)
	code, token := s.nodes[0].Create(`{"game":"puyo"}`)
	ann := s.nodes[0].Join(code, "token", token)
	frames, err := s.js.Conn().SubscribeSync("popline.link.*")
	if err != nil || s.js.Conn().Flush() != nil {
		t.Fatal(err)
	}
	ben := s.nodes[1].Join(code)
	frame, err := frames.NextMsg(rig.Patience)
	if err != nil || s.js.Conn().Publish(frame.Subject, []byte(`{"n":1000}`)) != nil {
		t.Fatal(err)
	}
	roomtest.Want(t, "close", ben.AwaitClose(), 1012)
	rejoin(t, s.nodes[1], code, ben.Token).Do("chat", "text", "back")
	ann.Await("chat")
}

// tcpProxy is a node's only way to NATS. Holding its lock partitions the node.
type tcpProxy struct{ sync.RWMutex }

func (c *tcpProxy) listen(t *testing.T, nats string) (address string) {
	port, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = port.Close() })
	go func() {
		for near, err := port.Accept(); err == nil; near, err = port.Accept() {
			if far, err := net.Dial("tcp", nats); err == nil {
				go c.forward(near, far)
				go c.forward(far, near)
			}
		}
	}()
	return port.Addr().String()
}

func (c *tcpProxy) forward(from, to net.Conn) {
	defer func() { _ = to.Close() }()
	for buffer := make([]byte, 32<<10); ; {
		n, err := from.Read(buffer)
		c.RLock()
		_, _ = to.Write(buffer[:n])
		c.RUnlock()
		if err != nil {
			return
		}
	}
}

func TestFormerOwnerWritesNoSecondHistory(t *testing.T) {
	for _, how := range []string{"paused", "cut off"} {
		t.Run(how, func(t *testing.T) {
			t.Parallel()
			s, proxy := startCluster(t, 1, 1), new(tcpProxy)
			owner, other := rig.Start(t, "-nats", proxy.listen(t, s.nats[0].Addr)), s.nodes[0]
			lose, regain := proxy.Lock, proxy.Unlock
			if how == "paused" {
				lose, regain = func() { owner.Signal(syscall.SIGSTOP) }, func() { owner.Signal(syscall.SIGCONT) }
			}
			code, token := owner.Create(`{"game":"puyo"}`)
			stranded, ben := owner.Join(code, "token", token), other.Join(code)
			lose()
			roomtest.Want(t, "relayed client's close", ben.AwaitClose(), 1012)
			rejoin(t, other, code, ben.Token).Do("chat", "text", "true")
			stranded.Write(`{"type":"chat","id":1,"text":"stale"}`)

			regain()
			roomtest.Want(t, "stranded client's close", stranded.AwaitClose(), 1012)
			roomtest.Want(t, "acks and chat from the former owner", len(stranded.Heard("ack", "chat")), 0)
			back := rejoin(t, owner, code, token).Welcome
			roomtest.Want(t, "history", fmt.Sprint(len(back.List("room.chat")), back.Text("room.chat.0.text")), "1true")
		})
	}
}

func TestStoppedNodeLeavesNothingToWaitFor(t *testing.T) {
	s := startCluster(t, 1, 1)
	keys := func(bucket string) uint64 {
		stream, err := s.js.Stream(t.Context(), "KV_"+bucket)
		if err != nil {
			t.Fatal(err)
		}
		return stream.CachedInfo().State.Msgs
	}
	code, token := s.nodes[0].Create(`{"game":"puyo"}`)
	ann := s.nodes[0].Join(code, "token", token)
	roomtest.Want(t, "exit status", s.nodes[0].Stop(), 0)
	roomtest.Want(t, "close, leases and claims", fmt.Sprint(ann.AwaitClose(), keys("popline_nodes"), keys("popline_owners")), "1012 0 1")
	s.nodes[0].Restart()
	eventually(t, "the old claim is swept", func() bool { return keys("popline_owners") == 0 })
}

func TestPlayWaitsForNATSAndResumes(t *testing.T) {
	s := startCluster(t, 1, 2)
	code, token := s.nodes[0].Create(`{"game":"puyo"}`)
	clients := []*rig.Client{s.nodes[0].Join(code, "token", token), s.nodes[1].Join(code)}
	healthy := func(node *rig.Server) bool {
		status, _ := node.Request("GET", "/healthz", "")
		return status == http.StatusOK
	}
	s.nats[0].Kill()
	for i, c := range clients {
		roomtest.Want(t, "notice", c.Await("service").JSON("available"), "false")
		c.Refused("unavailable", "chat", "id", 1, "text", "hello")
		roomtest.Want(t, "healthy", healthy(s.nodes[i]), false)
	}

	s.nats[0].Restart()
	for i, c := range clients {
		eventually(t, "the node is healthy", func() bool { return healthy(s.nodes[i]) })
		eventually(t, "the command goes through", func() bool {
			reply := c.Try("chat", "id", 1, "text", "hello")
			if reply == nil {
				c = rejoin(t, s.nodes[i], code, c.Token)
			}
			return reply.Type() == "ack"
		})
	}
	roomtest.Want(t, "chat lines", len(rejoin(t, s.nodes[1], code, token).Welcome.List("room.chat")), 2)
}
