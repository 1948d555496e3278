package gateway

import (
	"bufio"
	"errors"
	"io"
	"net"
	"net/http"
	"sync"
	"time"
)

const (
	// maxQueued bounds the bytes that wait for a slow client.
	maxQueued = 1 << 20
	// closeRoom is kept free in the queue for control frames.
	closeRoom = 1 << 10
	// kernelBuffer replaces the system's, which may grow to several times maxQueued.
	kernelBuffer = 64 << 10
	// inputSize is a little over the least that gorilla will share.
	inputSize = 288
	// drainTime is how long a closed socket's queue waits for its reader, and
	// lingerTime how long the reader then has to hang up.
	drainTime  = 60 * time.Second
	lingerTime = 2 * time.Second
)

var errQueueFull = errors.New("the send queue is full")

// wire is a connection whose writes never block. They go straight to the
// kernel; what does not fit is queued, and a goroutine exists only while the
// queue does. An idle connection holds no write buffer.
type wire struct {
	net.Conn
	// input is shared with gorilla, and between messages is at the start of a frame.
	input   *bufio.Reader
	lookout *lookout

	mu         sync.Mutex
	descriptor descriptor
	// saidClose is set by a close frame, which no data may follow.
	saidClose bool
	queue     []byte
	// backlog counts the queue and the part of it that is being written.
	backlog int
	// drained is closed when the queue's goroutine ends. It is nil without one.
	drained chan struct{}
}

// writeFrames sends data frames, unless the client is too far behind for them.
func (w *wire) writeFrames(frames []byte) (fits bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if fits = w.backlog+len(frames) <= maxQueued-closeRoom; fits && !w.saidClose {
		// A failure has closed the connection, which its reader will see.
		_ = w.send(frames)
	}
	return fits
}

// Write takes gorilla's output: the handshake, then one control frame at a time.
func (w *wire) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.saidClose = w.saidClose || isCloseFrame(p)
	return len(p), w.send(p)
}

// watch reports whether the lookout will start read when there is input. It
// knows nothing of read deadlines, so one takes effect only after a rouse.
func (w *wire) watch(read func()) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.input.Buffered() == 0 && w.lookout.watch(w.descriptor, read)
}

// rouse ends any watch early, by starting its reader.
func (w *wire) rouse() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.lookout.rouse(w.descriptor)
}

// Close first drops the descriptor, as the system may give it to another connection.
func (w *wire) Close() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.closeLocked()
}

func (w *wire) closeLocked() error {
	w.lookout.rouse(w.descriptor)
	w.descriptor = descriptor{}
	return w.Conn.Close()
}

func (w *wire) send(p []byte) error {
	if w.drained == nil {
		p = p[w.descriptor.write(p):]
	}
	if len(p) == 0 {
		return nil
	}
	if w.backlog+len(p) > maxQueued {
		return errors.Join(errQueueFull, w.closeLocked())
	}
	w.queue, w.backlog = append(w.queue, p...), w.backlog+len(p)
	if w.drained == nil {
		w.drained = make(chan struct{})
		go w.drain()
	}
	return nil
}

func (w *wire) drain() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for len(w.queue) > 0 {
		chunk := w.queue
		w.queue = nil
		w.mu.Unlock()
		if _, err := w.Conn.Write(chunk); err != nil {
			_ = w.Close()
		}
		w.mu.Lock()
		w.backlog -= len(chunk)
	}
	close(w.drained)
	w.drained = nil
}

// SetWriteDeadline does nothing, since no write waits.
func (w *wire) SetWriteDeadline(time.Time) error { return nil }

// hangUp closes the connection so that the peer gets all that was written.
// Closing with input unread would reset it, and could destroy the close frame.
func (w *wire) hangUp() {
	defer func() { _ = w.Close() }()
	w.mu.Lock()
	drained := w.drained
	w.mu.Unlock()
	if drained != nil && w.Conn.SetWriteDeadline(time.Now().Add(drainTime)) == nil {
		<-drained
	}
	if tcp, ok := w.Conn.(*net.TCPConn); ok && tcp.CloseWrite() == nil && tcp.SetReadDeadline(time.Now().Add(lingerTime)) == nil {
		_, _ = io.Copy(io.Discard, tcp)
	}
}

// wiring is a response whose connection becomes a wire when it is hijacked.
type wiring struct {
	http.ResponseWriter
	wire *wire
}

func (w wiring) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	if tcp, ok := conn.(*net.TCPConn); ok {
		// Both are savings that the wire works without.
		_ = tcp.SetWriteBuffer(kernelBuffer)
		w.wire.descriptor = descriptorOf(tcp)
	}
	w.wire.Conn, w.wire.input = conn, bufio.NewReaderSize(conn, inputSize)
	if buffers.Reader.Buffered() > 0 {
		// gorilla refuses a client that does not wait for the handshake.
		return w.wire, buffers, nil
	}
	return w.wire, bufio.NewReadWriter(w.wire.input, buffers.Writer), nil
}
