package jetstream

import (
	"errors"
	"testing"
)

func TestUnfitServersAreRefused(t *testing.T) {
	for version, fit := range map[string]bool{"2.9.10": false, "2.10.29": false, "2.11.6": false, "2.11.7": true, "2.11.10": true, "2.12.0-RC.1": true, "3.0.0": true} {
		if err := checkServer(version, leastPayload); errors.Is(err, ErrUnfit) == fit {
			t.Errorf("%s: %v", version, err)
		}
	}
	if err := checkServer(oldestServer, 64<<10); !errors.Is(err, ErrUnfit) {
		t.Errorf("a small max_payload: %v", err)
	}
}
