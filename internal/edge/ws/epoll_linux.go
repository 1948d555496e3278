package ws

import (
	"errors"
	"os"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// maxEvents is how many ready sockets one epoll_wait reports.
const maxEvents = 256

// poller waits for input on idle sockets with epoll, on one goroutine. Without it each
// socket keeps a goroutine, and an idle spectator takes 65% more memory (6.9 KB, not 4.2,
// in the benchmark's idle workload of 10,000). A nil poller watches nothing.
type poller struct {
	// file is an epoll instance, which Go's netpoller waits on like any other file.
	file  *os.File
	epoll syscall.RawConn
	done  chan struct{}
	pacer *pacer

	mu      sync.Mutex
	readers map[int]reader
}

// newPoller starts a poller. A paced one reads in bursts while it is busy.
func newPoller(paced bool) (*poller, error) {
	fd, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, err
	}
	if err := unix.SetNonblock(fd, true); err != nil {
		return nil, errors.Join(err, unix.Close(fd))
	}
	p := &poller{file: os.NewFile(uintptr(fd), "epoll"), done: make(chan struct{}), readers: map[int]reader{}}
	p.epoll, err = p.file.SyscallConn()
	// Only a file that Go's netpoller has accepted takes a deadline.
	if err = errors.Join(err, p.file.SetReadDeadline(time.Time{})); err != nil {
		return nil, errors.Join(err, p.file.Close())
	}
	if paced {
		p.pacer = new(pacer)
	}
	go p.run()
	return p, nil
}

func (p *poller) run() {
	defer close(p.done)
	events := make([]unix.EpollEvent, maxEvents)
	// Read calls this whenever there are events, until the file is closed.
	_ = p.epoll.Read(func(fd uintptr) (done bool) {
		for {
			ready, now := events[:max(readyEvents(fd, events), 0)], time.Now()
			for _, event := range ready {
				p.serve(event)
			}
			switch pause := p.pacer.pause(len(ready), now); {
			case len(ready) == len(events): // More are waiting.
			case pause == 0:
				return false
			default:
				time.Sleep(pause - time.Since(now))
			}
		}
	})
}

func (p *poller) serve(event unix.EpollEvent) {
	r := p.take(descriptor{int(event.Fd), true})
	// Any other event is the end of the connection, which is reported only once.
	if r != nil && (event.Events != unix.EPOLLIN || !r.readReady()) {
		go r.readInput()
	}
}

// watch reports whether it will call the reader, once. It does so when the connection has
// input, has ended or is woken, and rarely sooner: an event may be left over from the number's last owner.
func (p *poller) watch(d descriptor, r reader) bool {
	// If the reader cannot be taken back, it has been called.
	return p.keepWatching(d, r) && (p.arm(d) == nil || p.take(d) == nil)
}

// keepWatching is watch without a system call. It is only for readReady, during which no event can be missed.
func (p *poller) keepWatching(d descriptor, r reader) bool {
	if p == nil || !d.open {
		return false
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.readers[d.number] = r
	return true
}

// arm has epoll report any input that is there now, and each later arrival.
func (p *poller) arm(d descriptor) (err error) {
	closed := p.epoll.Control(func(fd uintptr) {
		event := unix.EpollEvent{Events: unix.EPOLLIN | unix.EPOLLRDHUP | unix.EPOLLET, Fd: int32(d.number)}
		if err = unix.EpollCtl(int(fd), unix.EPOLL_CTL_MOD, d.number, &event); errors.Is(err, unix.ENOENT) {
			err = unix.EpollCtl(int(fd), unix.EPOLL_CTL_ADD, d.number, &event)
		}
	})
	return errors.Join(closed, err)
}

// wake starts a connection's reader now, if it is being watched.
func (p *poller) wake(d descriptor) {
	if p == nil || !d.open {
		return
	}
	if r := p.take(d); r != nil {
		go r.readInput()
	}
}

func (p *poller) take(d descriptor) reader {
	p.mu.Lock()
	defer p.mu.Unlock()
	r := p.readers[d.number]
	delete(p.readers, d.number)
	return r
}

// close is for when no connection is being watched any more.
func (p *poller) close() {
	if p != nil {
		_ = p.file.Close()
		<-p.done
	}
}
