// Command floor is the least that a server can do: one loop that writes ready
// bytes to raw TCP connections. It never reads, pings, queues or stores.
package main

import (
	"encoding/binary"
	"log"
	"math"
	"net"
	"net/http"
	"sync"

	"github.com/gorilla/websocket"

	"popline/bench/internal/recording"
)

func main() {
	f := &floor{rooms: map[string][]net.Conn{}}
	log.Fatal(recording.Serve(f, f.broadcast))
}

type floor struct {
	mu    sync.Mutex
	rooms map[string][]net.Conn
}

// ServeHTTP shakes hands as a WebSocket, so that the same clients can listen,
// and keeps only the TCP connection.
func (f *floor) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if ws, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil {
		room := r.PathValue("room")
		f.rooms[room] = append(f.rooms[room], ws.NetConn())
	}
}

func (f *floor) broadcast(broadcast recording.Broadcast) error {
	var frames []byte
	for _, message := range broadcast.Messages {
		frames = append(appendHeader(frames, len(message)), message...)
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, conn := range f.rooms[broadcast.Room] {
		if _, err := conn.Write(frames); err != nil {
			return err
		}
	}
	return nil
}

// appendHeader starts a whole text frame (RFC 6455, section 5.2).
func appendHeader(frames []byte, size int) []byte {
	const finalText, size16, size64 = 0x81, 126, 127
	switch {
	case size < size16:
		return append(frames, finalText, byte(size))
	case size <= math.MaxUint16:
		return binary.BigEndian.AppendUint16(append(frames, finalText, size16), uint16(size))
	default:
		return binary.BigEndian.AppendUint64(append(frames, finalText, size64), uint64(size))
	}
}
