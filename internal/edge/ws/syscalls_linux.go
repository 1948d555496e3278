package ws

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// None of these calls waits, so they are raw: an ordinary one wakes the runtime's
// monitor thread, which then polls every 20 µs. Each returns a count, or -1.

func send(fd int, p []byte) int {
	count, _, _ := unix.RawSyscall6(unix.SYS_SENDTO, uintptr(fd), uintptr(unsafe.Pointer(&p[0])), uintptr(len(p)), unix.MSG_DONTWAIT|unix.MSG_NOSIGNAL, 0, 0)
	return int(count)
}

func receive(fd int, p []byte) int {
	count, _, _ := unix.RawSyscall6(unix.SYS_RECVFROM, uintptr(fd), uintptr(unsafe.Pointer(&p[0])), uintptr(len(p)), unix.MSG_DONTWAIT, 0, 0)
	return int(count)
}

// readyEvents is never interrupted, as it does not wait.
func readyEvents(epoll uintptr, events []unix.EpollEvent) int {
	count, _, _ := unix.RawSyscall6(unix.SYS_EPOLL_PWAIT, epoll, uintptr(unsafe.Pointer(&events[0])), uintptr(len(events)), 0, 0, 0)
	return int(count)
}
