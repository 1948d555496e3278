//go:build !unix

package gateway

import "net"

// directWriter takes nothing where sockets have no non-blocking write, which
// sends everything through the queue.
type directWriter struct{}

func newDirectWriter(*net.TCPConn) directWriter { return directWriter{} }

func (directWriter) write([]byte) int { return 0 }
