package ws

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
	"go.uber.org/zap/zaptest/observer"
	"golang.org/x/time/rate"

	"popline/internal/edge/limit"
	"popline/internal/roomtest"
)

const patience = 30 * time.Second

// recordingSession notes each message, after "at once: " if the poller delivered it, and then "closed".
type recordingSession struct {
	full  atomic.Bool
	notes chan string
}

func (s *recordingSession) Deliver(raw []byte) { s.notes <- string(raw) }

func (s *recordingSession) Close() { s.notes <- "closed" }

func (s *recordingSession) RealTime() bool { return false }

func (s *recordingSession) TryDeliver(raw []byte) bool {
	if s.full.Load() {
		return false
	}
	s.notes <- "at once: " + string(raw)
	return true
}

// polledSocket is a joined socket and its client.
type polledSocket struct {
	*socket
	recordingSession
	t      *testing.T
	client *net.TCPConn
}

func newPolledSocket(t *testing.T) *polledSocket {
	p := &polledSocket{t: t, recordingSession: recordingSession{notes: make(chan string, 100)}}
	p.socket = &socket{server: NewServer(Config{Limits: new(limit.Limits)}), reads: rate.NewLimiter(readRate, readBurst), session: &p.recordingSession}
	p.conn.poller = p.server.pollers().paced
	upgraded := make(chan error)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var err error
		p.ws, err = upgrader.Upgrade(hijacker{w, &p.conn}, r, nil)
		upgraded <- err
	}))
	defer server.Close()
	client, response, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(server.URL, "http"), nil)
	roomtest.Want(t, "error in dialling", err, nil)
	roomtest.Want(t, "error in upgrading", <-upgraded, nil)
	p.client = client.NetConn().(*net.TCPConn)
	roomtest.Want(t, "error in closing the response", response.Body.Close(), nil)
	t.Cleanup(func() {
		_, _ = client.Close(), p.conn.Close()
		p.server.pollers().close()
	})
	p.deadline = time.Now().Add(patience)
	return p
}

// write sends text frames in one packet.
func (p *polledSocket) write(messages ...string) {
	var frames []byte
	for _, message := range messages {
		const mask = "\x01\x02\x04\x08"
		frames = append(append(frames, finalFrame|websocket.TextMessage, masked|byte(len(message))), mask...)
		for i := range len(message) {
			frames = append(frames, message[i]^mask[i%4])
		}
	}
	_, err := p.client.Write(frames)
	roomtest.Want(p.t, "error in writing", err, nil)
}

func (p *polledSocket) next() string {
	select {
	case note := <-p.notes:
		return note
	case <-time.After(patience):
		return "nothing"
	}
}

func (p *polledSocket) want(notes ...string) {
	p.t.Helper()
	for _, note := range notes {
		roomtest.Want(p.t, "delivered", p.next(), note)
	}
}

func TestThePollerDeliversShortMessagesItself(t *testing.T) {
	p := newPolledSocket(t)
	before := p.deadline
	p.awaitInput()
	p.write("first", "빙고")
	p.want("at once: first", "at once: 빙고")
	p.write("third")
	p.want("at once: third")
	p.mu.Lock()
	defer p.mu.Unlock()
	roomtest.Want(t, "counts as alive", p.deadline.After(before), true)
}

func TestAFullInboxIsLeftToAGoroutine(t *testing.T) {
	p := newPolledSocket(t)
	p.full.Store(true)
	p.awaitInput()
	p.write("first", "second")
	p.want("first", "second")
}

func TestLoggingASlowClientDoesNotHoldUpThePoller(t *testing.T) {
	p, logged := newPolledSocket(t), false
	core, _ := observer.New(zap.InfoLevel)
	p.server.config.Limits = limit.New(true, limit.JournalQuota{}, zap.New(core, zap.Hooks(func(zapcore.Entry) error {
		if logged = true; !p.mu.TryLock() {
			t.Fatal("the log was written under the lock that readReady takes")
		}
		p.mu.Unlock()
		return nil
	})))
	p.Send([][]byte{make([]byte, maxQueued)})
	roomtest.Want(t, "logged", logged, true)
}

func TestThePollerKeepsToTheReadRate(t *testing.T) {
	p := newPolledSocket(t)
	p.reads = rate.NewLimiter(rate.Every(time.Hour), 1)
	p.write("first", "second")
	for len(p.notes) == 0 {
		roomtest.Want(t, "dealt with all", p.readReady(), false)
	}
	p.want("at once: first")
	roomtest.Want(t, "bytes left", p.conn.input.Buffered(), shortHeadSize+len("second"))
}

func TestInputThatFillsTheBufferIsReadToItsEnd(t *testing.T) {
	p := newPolledSocket(t)
	var messages []string
	for i := range 50 {
		// A whole number of these fills the buffer.
		messages = append(messages, fmt.Sprintf("%0*d", inputSize/18-shortHeadSize, i))
	}
	p.write(messages...)
	p.awaitInput()
	for _, message := range messages {
		roomtest.Want(t, "delivered", strings.TrimPrefix(p.next(), "at once: "), message)
	}
}

func TestAHangUpRightBehindAMessageIsSeen(t *testing.T) {
	p := newPolledSocket(t)
	p.write("last")
	roomtest.Want(t, "error in hanging up", p.client.CloseWrite(), nil)
	p.awaitInput()
	roomtest.Want(t, "delivered", strings.TrimPrefix(p.next(), "at once: "), "last")
	p.want("closed")
	_, err := io.Copy(io.Discard, p.client)
	roomtest.Want(t, "error in reading to the end", err, nil)
}

func TestOnlyWholeShortTextIsParsedWithoutGorilla(t *testing.T) {
	for _, frame := range []string{
		"\x81\x82\x00\x00\x00", "\x81\x82\x00\x00\x00\x00a", // cut short
		"\x01\x81\x00\x00\x00\x00a", "\xc1\x81\x00\x00\x00\x00a", // a fragment, and a reserved bit
		"\x81\x05hello", "\x81\x81\x00\x00\x00\x00\xff", // no mask, and not UTF-8
		"\x81\x80\x00\x00\x00\x00", "\x89\x80\x00\x00\x00\x00", // empty, and a ping
		"\x81\xfe\x00\x7e\x00\x00\x00\x00" + strings.Repeat("a", 126),
	} {
		_, size := parseShortFrame([]byte(frame))
		roomtest.Want(t, fmt.Sprintf("size of %q", frame), size, 0)
	}
}
