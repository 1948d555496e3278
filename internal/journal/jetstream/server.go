package jetstream

import (
	"errors"
	"fmt"

	"golang.org/x/mod/semver"
)

const (
	// oldestServer is the first NATS that can fence a write on a wildcard, which keeps room codes
	// unique. Before 2.11 that header is ignored, and until 2.11.7 the fence is missed if its two
	// headers come in the wrong order. Either gives two rooms one code, without an error.
	oldestServer = "2.11.7"
	// leastPayload is NATS's default max_payload.
	leastPayload = 1 << 20
)

// checkServer refuses a NATS server that would fail later, in ways that are hard to trace.
func checkServer(version string, maxPayload int64) error {
	switch {
	case version == "":
		return errors.New("not connected to NATS")
	case semver.Compare("v"+version, "v"+oldestServer) < 0:
		return fmt.Errorf("%w: NATS is version %s, and Popline needs %s or later on every server", ErrUnfit, version, oldestServer)
	case maxPayload < leastPayload:
		return fmt.Errorf("%w: NATS's max_payload is %d bytes, and Popline needs its default of 1MB or more", ErrUnfit, maxPayload)
	}
	return nil
}
