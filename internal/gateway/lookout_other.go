//go:build !linux

package gateway

// lookout watches nothing where there is no epoll, so each socket waits on a goroutine.
type lookout struct{}

func startLookout() (*lookout, error) { return new(lookout), nil }

func (*lookout) watch(descriptor, func()) bool { return false }

func (*lookout) rouse(descriptor) {}

func (*lookout) close() {}
