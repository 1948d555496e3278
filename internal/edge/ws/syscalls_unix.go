//go:build unix && !linux

package ws

import "syscall"

func send(fd int, p []byte) int {
	count, _ := syscall.Write(fd, p)
	return count
}

func receive(fd int, p []byte) int {
	count, _ := syscall.Read(fd, p)
	return count
}
