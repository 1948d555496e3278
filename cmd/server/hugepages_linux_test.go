package main

import (
	"os"
	"testing"

	"golang.org/x/sys/unix"

	"popline/internal/roomtest"
)

func TestAMappingIsFoundFromItsBytes(t *testing.T) {
	// The system joins no shared mapping to its neighbours.
	size := 3 * os.Getpagesize()
	mapped, err := unix.Mmap(-1, 0, size, unix.PROT_READ, unix.MAP_SHARED|unix.MAP_ANON)
	roomtest.Want(t, "error in mapping", err, nil)
	start, end := mappingOf(mapped[size-1:])
	roomtest.Want(t, "size", int(end-start), size)
	roomtest.Want(t, "error in unmapping", unix.Munmap(mapped), nil)

	start, end = mappingOf(nil)
	roomtest.Want(t, "size around nothing", end-start, 0)
}
