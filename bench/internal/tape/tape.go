// Package tape carries what Popline broadcast to a peer server, which sends the
// same bytes at the same pace.
package tape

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

// Tape is a run's broadcasts, in order of time.
type Tape []Cue

// Cue is the messages that one room got together.
type Cue struct {
	At       time.Duration
	Room     string
	Messages [][]byte
}

// Save writes the tape to a file, for [Serve].
func (t Tape) Save(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(gob.NewEncoder(file).Encode(t), file.Close())
}

func load(path string) (t Tape, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	err = gob.NewDecoder(file).Decode(&t)
	return t, errors.Join(err, file.Close())
}

// Serve is the life of a peer. It prints its URL, takes listeners at
// /ws/{room}, and on POST /play broadcasts the tape that is its one argument.
func Serve(listen http.Handler, broadcast func(Cue) error) error {
	if len(os.Args) != 2 {
		return errors.New("a peer takes one argument, a tape file")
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

func (t Tape) play(broadcast func(Cue) error) error {
	start := time.Now()
	for _, cue := range t {
		time.Sleep(cue.At - time.Since(start))
		if err := broadcast(cue); err != nil {
			return err
		}
	}
	return nil
}
