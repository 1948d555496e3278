//go:build !linux

package ws

// poller watches nothing where there is no epoll, so each socket waits on a goroutine.
type poller struct{}

func newPoller(bool) (*poller, error) { return new(poller), nil }

func (*poller) watch(descriptor, reader) bool { return false }

func (*poller) keepWatching(descriptor, reader) bool { return false }

func (*poller) wake(descriptor) {}

func (*poller) close() {}
