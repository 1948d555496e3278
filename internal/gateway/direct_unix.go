//go:build unix

package gateway

import (
	"net"
	"syscall"
)

// directWriter gives the kernel what it will take without waiting. It keeps its
// callback and that callback's arguments, so that a write allocates nothing.
type directWriter struct {
	raw      syscall.RawConn
	callback func(fd uintptr)
	data     []byte
	taken    int
}

func (d *directWriter) open(conn *net.TCPConn) {
	raw, err := conn.SyscallConn()
	if err != nil {
		return
	}
	d.raw = raw
	d.callback = func(fd uintptr) { d.taken, _ = syscall.Write(int(fd), d.data) }
}

// write returns how many bytes were taken. On an error that is none, and the
// queue's ordinary write meets the error again.
func (d *directWriter) write(p []byte) int {
	if d.raw == nil || len(p) == 0 {
		return 0
	}
	d.data, d.taken = p, 0
	// Control leaves the poller alone, which a write that never waits has no use for.
	_ = d.raw.Control(d.callback)
	d.data = nil
	return max(d.taken, 0)
}
