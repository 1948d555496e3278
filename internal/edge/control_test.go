package edge_test

import (
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"popline/internal/e2e/rig"
	"popline/internal/edge"
	"popline/internal/edge/ws"
	"popline/internal/roomtest"
)

func TestAPingIsEchoedBeforeAndAfterJoining(t *testing.T) {
	s := serve(t, noPings)
	socket, _ := rig.Dial(t, s.url, s.code)
	var echoed string
	socket.SetPongHandler(func(payload string) error {
		echoed += payload
		return nil
	})
	s.write(socket, frame(ping, "before ")+frame(whole, `{"type":"join"}`)+frame(ping, "after")+frame(whole, `{"type":"ping"}`))
	s.readUntilPong(socket)
	roomtest.Want(t, "pongs", echoed, "before after")
}

func TestControlFramesDoNotExtendTheTimeToJoin(t *testing.T) {
	s := serve(t, edge.Config{Timeouts: ws.Timeouts{Join: 200 * time.Millisecond, Ping: time.Hour, Silence: time.Hour}})
	socket, _ := rig.Dial(t, s.url, s.code)
	s.write(socket, frame(ping, "")+frame(pong, ""))
	roomtest.Want(t, "close", rig.Listen(t, socket).AwaitClose(), websocket.ClosePolicyViolation)
}

func TestACloseFrameIsEchoedAndKeepsTheSeat(t *testing.T) {
	s := serve(t, noPings)
	host := s.knock(s.code, "token", s.token).Welcomed()
	socket := s.silent()
	guest := host.Await("joined").Text("member.id")
	s.write(socket, frame(closing, string(websocket.FormatCloseMessage(4321, "bye"))))
	roomtest.Want(t, "close", rig.Listen(t, socket).AwaitClose(), 4321)
	gone := host.Await("presence")
	roomtest.Want(t, "presence", gone.Text("member")+gone.JSON("online"), guest+"false")
}

func TestABinaryMessageIsReadAsText(t *testing.T) {
	s := serve(t, noPings)
	socket := s.silent()
	s.write(socket, frame(binary, `{"type":"ping"}`))
	rig.Listen(t, socket).Await("pong")
}

func TestABrokenPongClosesTheSocket(t *testing.T) {
	s := serve(t, noPings)
	socket := s.silent("role", "spectator")
	client := rig.Listen(t, socket).Welcomed()
	s.write(socket, string([]byte{pong, 0}))
	roomtest.Want(t, "close", client.AwaitClose(), websocket.CloseProtocolError)
}
