//go:build unix

package gateway

import (
	"net"
	"syscall"
)

// directWriter gives the kernel what it will take without waiting. It keeps the
// descriptor, so its owner must drop it before closing the connection. The zero
// value takes nothing.
type directWriter struct {
	descriptor int
	open       bool
}

func newDirectWriter(conn *net.TCPConn) (d directWriter) {
	if raw, err := conn.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { d = directWriter{int(fd), true} })
	}
	return d
}

// write returns how many bytes were taken. On an error that is none, and the
// queue's ordinary write meets the error again.
func (d directWriter) write(p []byte) int {
	if !d.open || len(p) == 0 {
		return 0
	}
	taken, _ := syscall.Write(d.descriptor, p)
	return max(taken, 0)
}
