// Package recording carries what Popline broadcast to a peer server, which sends the
// same bytes at the same pace.
package recording

import (
	"encoding/gob"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"time"
)

// Recording is a run's broadcasts, in order of time.
type Recording []Broadcast

// Broadcast is the messages that one room got together.
type Broadcast struct {
	At       time.Duration
	Room     string
	Messages [][]byte
}

// Save writes the recording to a file, for [Serve].
func (r Recording) Save(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(gob.NewEncoder(file).Encode(r), file.Close())
}

func load(path string) (t Recording, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	err = gob.NewDecoder(file).Decode(&t)
	return t, errors.Join(err, file.Close())
}

// Serve is the life of a peer. It prints its URL, takes listeners at
// /ws/{room}, and on POST /play broadcasts the recording that is its one argument.
func Serve(listen http.Handler, broadcast func(Broadcast) error) error {
	if len(os.Args) != 2 {
		return errors.New("a peer takes one argument, a recording file")
	}
	t, err := load(os.Args[1])
	if err != nil {
		return err
	}
	// Garbage from loading would give the first connections memory for free.
	debug.FreeOSMemory()

	mux := http.NewServeMux()
	mux.Handle("GET /ws/{room}", listen)
	mux.HandleFunc("POST /play", func(w http.ResponseWriter, _ *http.Request) {
		if err := t.play(broadcast); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
		}
	})
	port, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return err
	}
	fmt.Printf("http://%s/\n", port.Addr())
	return (&http.Server{Handler: mux, ReadHeaderTimeout: time.Minute}).Serve(port)
}

func (r Recording) play(broadcast func(Broadcast) error) error {
	start := time.Now()
	for _, next := range r {
		time.Sleep(next.At - time.Since(start))
		if err := broadcast(next); err != nil {
			return err
		}
	}
	return nil
}
