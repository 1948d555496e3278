package ws

import (
	"bufio"
	"crypto/tls"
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
	// controlReserve is kept free in the queue for control frames.
	controlReserve = 1 << 10
	// kernelBuffer replaces the system's, which may grow to several times maxQueued.
	kernelBuffer = 64 << 10
	// inputSize is a little over the least that gorilla will share.
	inputSize = 288
	// drainTime is how long a closed socket's queue waits for its reader, and
	// lingerTime how long the reader then has to hang up.
	drainTime  = 60 * time.Second
	lingerTime = 2 * time.Second
)

var (
	errQueueFull = errors.New("the send queue is full")
	errNoInput   = errors.New("no input has arrived")
)

// conn is a network connection whose writes never block. They go straight to the
// kernel; what does not fit is queued, and a goroutine exists only while the
// queue does. An idle connection holds no write buffer.
type conn struct {
	net.Conn
	// input is shared with gorilla, and between messages is at the start of a frame.
	input *bufio.Reader
	// polling makes Read return at once. Like input, it belongs to whoever is reading.
	polling bool

	mu         sync.Mutex
	descriptor descriptor
	poller     *poller
	// closeSent is set by a close frame, which no data may follow.
	closeSent bool
	queue     []byte
	// backlog counts the queue and the part of it that is being written.
	backlog int
	// drained is closed when the queue's goroutine ends. It is nil without one.
	drained chan struct{}
}

// writeFrames sends data frames, unless the client is too far behind for them.
func (c *conn) writeFrames(frames []byte) (fits bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if fits = c.backlog+len(frames) <= maxQueued-controlReserve; fits && !c.closeSent {
		// A failure has closed the connection, which its reader will see.
		_ = c.send(frames)
	}
	return fits
}

// Write takes gorilla's output: the handshake, then one control frame at a time.
func (c *conn) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closeSent = c.closeSent || isCloseFrame(p)
	return len(p), c.send(p)
}

// Read fills input.
func (c *conn) Read(p []byte) (int, error) {
	if !c.polling {
		return c.Conn.Read(p)
	}
	if count := c.descriptor.read(p); count > 0 {
		return count, nil
	}
	return 0, errNoInput
}

// poll returns input's bytes after one read that does not wait, and leaves them in it.
func (c *conn) poll() []byte {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.polling = true
	// An error leaves nothing to return.
	_, _ = c.input.Peek(1)
	c.polling = false
	arrived, _ := c.input.Peek(c.input.Buffered())
	return arrived
}

// reader is what epoll calls when a connection has input.
type reader interface {
	// readReady never waits. It reports whether it dealt with all the input, and is being watched again.
	readReady() bool
	// readInput gets a goroutine of its own.
	readInput()
}

func (c *conn) setPoller(p *poller) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.poller = p
}

// watch reports whether epoll will call the reader when there is input. It
// knows nothing of read deadlines, so one takes effect only after wake is called.
func (c *conn) watch(r reader) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.input.Buffered() == 0 && c.poller.watch(c.descriptor, r)
}

// keepWatching is watch for [reader.readReady].
func (c *conn) keepWatching(r reader) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.poller.keepWatching(c.descriptor, r)
}

// wake ends any watch early, by starting its reader.
func (c *conn) wake() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.poller.wake(c.descriptor)
}

// Close first drops the descriptor, as the system may give it to another connection.
func (c *conn) Close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.closeLocked()
}

func (c *conn) closeLocked() error {
	c.poller.wake(c.descriptor)
	c.descriptor = descriptor{}
	// Closing TLS itself could wait for a peer that does not read.
	return transport(c.Conn).Close()
}

// transport returns the connection under any TLS.
func transport(conn net.Conn) net.Conn {
	if secure, ok := conn.(*tls.Conn); ok {
		return secure.NetConn()
	}
	return conn
}

func (c *conn) send(p []byte) error {
	if c.drained == nil {
		p = p[c.descriptor.write(p):]
	}
	if len(p) == 0 {
		return nil
	}
	if c.backlog+len(p) > maxQueued {
		return errors.Join(errQueueFull, c.closeLocked())
	}
	c.queue, c.backlog = append(c.queue, p...), c.backlog+len(p)
	if c.drained == nil {
		c.drained = make(chan struct{})
		go c.drain()
	}
	return nil
}

func (c *conn) drain() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for len(c.queue) > 0 {
		chunk := c.queue
		c.queue = nil
		c.mu.Unlock()
		if _, err := c.Conn.Write(chunk); err != nil {
			_ = c.Close()
		}
		c.mu.Lock()
		c.backlog -= len(chunk)
	}
	close(c.drained)
	c.drained = nil
}

// SetWriteDeadline does nothing, since no write waits.
func (c *conn) SetWriteDeadline(time.Time) error { return nil }

// closeGracefully closes the connection so that the peer gets all that was written.
// Closing with input unread would reset it, and could destroy the close frame.
func (c *conn) closeGracefully() {
	defer func() { _ = c.Close() }()
	c.mu.Lock()
	drained := c.drained
	c.mu.Unlock()
	if drained != nil && c.Conn.SetWriteDeadline(time.Now().Add(drainTime)) == nil {
		<-drained
	}
	if secure, ok := c.Conn.(*tls.Conn); ok {
		// A peer that misses this alert still has the close frame.
		_ = secure.CloseWrite()
	}
	if tcp, ok := transport(c.Conn).(*net.TCPConn); ok && tcp.CloseWrite() == nil && tcp.SetReadDeadline(time.Now().Add(lingerTime)) == nil {
		_, _ = io.Copy(io.Discard, tcp)
	}
}

// hijacker is a response that hands gorilla a [conn] in place of the raw connection.
type hijacker struct {
	http.ResponseWriter
	conn *conn
}

func (h hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	raw, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	// Both are savings that the conn works without. TLS cannot have the second, which would bypass it.
	if tcp, ok := transport(raw).(*net.TCPConn); ok {
		_ = tcp.SetWriteBuffer(kernelBuffer)
	}
	if tcp, ok := raw.(*net.TCPConn); ok {
		h.conn.descriptor = descriptorOf(tcp)
	}
	h.conn.Conn, h.conn.input = raw, bufio.NewReaderSize(h.conn, inputSize)
	if buffers.Reader.Buffered() > 0 {
		// gorilla refuses a client that does not wait for the handshake.
		return h.conn, buffers, nil
	}
	return h.conn, bufio.NewReadWriter(h.conn.input, buffers.Writer), nil
}
