package main

import (
	"bytes"
	"os"
	"unsafe"

	"github.com/prometheus/procfs"
	"golang.org/x/sys/unix"
)

// useHugePages moves the heap, as it stands, to transparent huge pages, where the system
// gives them only on request. A busy server touches each room too seldom for its
// pages to stay in the TLB. A failure, as before Linux 6.1, changes nothing.
func useHugePages() {
	mode, err := os.ReadFile("/sys/kernel/mm/transparent_hugepage/enabled")
	if err != nil || !bytes.Contains(mode, []byte("[madvise]")) {
		return
	}
	// What was just read lies in the heap.
	if start, end := mappingOf(mode); start < end {
		_, _, _ = unix.Syscall(unix.SYS_MADVISE, start, end-start, unix.MADV_COLLAPSE)
	}
}

// mappingOf returns the bounds of the memory mapping that holds some bytes, or zeros.
func mappingOf(data []byte) (start, end uintptr) {
	self, err := procfs.Self()
	if err != nil {
		return 0, 0
	}
	// A failure leaves none.
	mappings, _ := self.ProcMaps()
	address := uintptr(unsafe.Pointer(unsafe.SliceData(data)))
	for _, m := range mappings {
		if m.StartAddr <= address && address < m.EndAddr {
			return m.StartAddr, m.EndAddr
		}
	}
	return 0, 0
}
