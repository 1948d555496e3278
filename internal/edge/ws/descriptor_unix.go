//go:build unix

package ws

import "net"

// descriptor is the system's number for a connection. Its owner must drop it
// before closing the connection. The zero value is none.
type descriptor struct {
	number int
	open   bool
}

func descriptorOf(conn *net.TCPConn) (d descriptor) {
	if raw, err := conn.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { d = descriptor{int(fd), true} })
	}
	return d
}

// write gives the kernel what it will take without waiting, and returns how much.
// On an error that is nothing, and the queue's ordinary write meets the error again.
func (d descriptor) write(p []byte) int {
	if !d.open || len(p) == 0 {
		return 0
	}
	return max(send(d.number, p), 0)
}

// read takes what has arrived without waiting, and returns how much. At the end of
// the input or on an error that is nothing, and an ordinary read then meets the end.
func (d descriptor) read(p []byte) int {
	if !d.open || len(p) == 0 {
		return 0
	}
	return max(receive(d.number, p), 0)
}
