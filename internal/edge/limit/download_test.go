package limit

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"popline/internal/roomtest"
)

// slowReader is a client that reads nothing until it is told to.
type slowReader struct {
	http.ResponseWriter
	read chan struct{}
}

func (w slowReader) Write(p []byte) (int, error) {
	<-w.read
	return len(p), nil
}

// replays serves a body of some size. Only the address 127.0.0.2 reads at once.
func replays(size int, read chan struct{}) *site {
	body := make([]byte, size)
	return serve(func(l *Limits, r *http.Request) error {
		client := slowReader{httptest.NewRecorder(), read}
		if r.RemoteAddr == "127.0.0.2" {
			client.read = make(chan struct{})
			close(client.read)
		}
		return l.Download(func(w http.ResponseWriter, _ *http.Request) error {
			_, err := w.Write(body)
			return err
		})(client, r)
	})
}

func TestSlowReadersOfOneAddressHoldLittle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		read := make(chan struct{})
		s := replays(400_000, read)
		statuses := s.askAtOnce("127.0.0.1", 1200)
		roomtest.Want(t, "bytes held", s.downloads.unsent.Load(), downloadsPerAddress*400_000)
		roomtest.Want(t, "a neighbour", s.getNew("127.0.0.2"), http.StatusOK)
		roomtest.Wait(maxDownloadWait)
		close(read)
		if got := statuses(); !maps.Equal(got, map[int]int{200: downloadsPerAddress, 429: 1200 - downloadsPerAddress}) {
			t.Errorf("got %v", got)
		}
		roomtest.Want(t, "left behind", len(s.downloads.gates)+int(s.downloads.unsent.Load()), 0)
	})
}

func TestASchoolOpensOneReplayTogether(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		read := make(chan struct{})
		statuses := replays(400_000, read).askAtOnce("127.0.0.1", 500)
		time.Sleep(10 * time.Second)
		close(read)
		roomtest.Want(t, "served", statuses()[http.StatusOK], 500)
	})
}

func TestSlowReadersOfManyAddressesAreBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		read := make(chan struct{})
		s := replays(2<<20, read)
		for i := range 200 {
			defer s.askAtOnce(fmt.Sprint("192.0.2.", i), 1)()
		}
		roomtest.Want(t, "bytes held", s.downloads.unsent.Load(), maxDownloadBytes)
		close(read)
	})
}
