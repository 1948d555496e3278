package gateway

import (
	"errors"
	"os"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// eventsAtOnce is how many ready sockets one look reports.
const eventsAtOnce = 256

// lookout waits for input on all quiet sockets with one goroutine. A goroutine for
// each would be a third of a socket's memory, and its stack would be scanned by
// every garbage collection, which in a crowd stalls play. A nil lookout watches nothing.
type lookout struct {
	// file is an epoll instance, which Go's own poller waits on like any other file.
	file  *os.File
	epoll syscall.RawConn
	done  chan struct{}

	mu      sync.Mutex
	readers map[int]func()
}

func startLookout() (*lookout, error) {
	fd, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, err
	}
	if err := unix.SetNonblock(fd, true); err != nil {
		return nil, errors.Join(err, unix.Close(fd))
	}
	l := &lookout{file: os.NewFile(uintptr(fd), "lookout"), done: make(chan struct{}), readers: map[int]func(){}}
	l.epoll, err = l.file.SyscallConn()
	// Only a file that Go's poller has accepted takes a deadline.
	if err = errors.Join(err, l.file.SetReadDeadline(time.Time{})); err != nil {
		return nil, errors.Join(err, l.file.Close())
	}
	go l.run()
	return l, nil
}

func (l *lookout) run() {
	defer close(l.done)
	events := make([]unix.EpollEvent, eventsAtOnce)
	// Read calls this whenever there are events, until the file is closed.
	_ = l.epoll.Read(func(fd uintptr) (done bool) {
		for {
			ready, err := unix.EpollWait(int(fd), events, 0)
			for _, event := range events[:max(ready, 0)] {
				l.rouse(descriptor{int(event.Fd), true})
			}
			if ready < len(events) && !errors.Is(err, unix.EINTR) {
				return false
			}
		}
	})
}

// watch reports whether it has undertaken to start read, once, on a new goroutine.
// It does so when the connection has input, has ended or is roused, and
// rarely sooner: an event may be left over from the number's last owner.
func (l *lookout) watch(d descriptor, read func()) bool {
	if l == nil || !d.open {
		return false
	}
	l.mu.Lock()
	l.readers[d.number] = read
	l.mu.Unlock()
	// If read cannot be taken back, it has been started.
	return l.arm(d) == nil || l.take(d) == nil
}

func (l *lookout) arm(d descriptor) (err error) {
	closed := l.epoll.Control(func(fd uintptr) {
		event := unix.EpollEvent{Events: unix.EPOLLIN | unix.EPOLLONESHOT, Fd: int32(d.number)}
		if err = unix.EpollCtl(int(fd), unix.EPOLL_CTL_MOD, d.number, &event); errors.Is(err, unix.ENOENT) {
			err = unix.EpollCtl(int(fd), unix.EPOLL_CTL_ADD, d.number, &event)
		}
	})
	return errors.Join(closed, err)
}

// rouse starts a connection's reader now, if it is being watched.
func (l *lookout) rouse(d descriptor) {
	if l == nil || !d.open {
		return
	}
	if read := l.take(d); read != nil {
		go read()
	}
}

func (l *lookout) take(d descriptor) func() {
	l.mu.Lock()
	defer l.mu.Unlock()
	read := l.readers[d.number]
	delete(l.readers, d.number)
	return read
}

// close is for when no connection is being watched any more.
func (l *lookout) close() {
	if l != nil {
		_ = l.file.Close()
		<-l.done
	}
}
