//go:build !unix

package ws

import "net"

// descriptor takes nothing where sockets have no non-blocking write, which
// sends everything through the queue.
type descriptor struct{}

func descriptorOf(*net.TCPConn) descriptor { return descriptor{} }

func (descriptor) write([]byte) int { return 0 }

func (descriptor) read([]byte) int { return 0 }
