package jetstream

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/nats-io/nats.go/jetstream"

	"popline/internal/journal"
)

const formatKey = "popline_format"

// ErrUnfit is a failure to open a journal that waiting will not cure.
var ErrUnfit = errors.New("cannot use this journal")

// leaderStream is a stream whose single reads go to its leader. The library
// sends them to any replica, which may be behind, if the stream allows that.
type leaderStream struct {
	jetstream.Stream
	js   jetstream.JetStream
	name string
}

// state asks through a handle of its own, since Info would refresh this one's settings.
func (s leaderStream) state(ctx context.Context) (jetstream.StreamState, error) {
	fresh, err := s.js.Stream(ctx, s.name)
	if err != nil {
		return jetstream.StreamState{}, err
	}
	return fresh.CachedInfo().State, nil
}

// subjects lists those that match a filter and have messages.
func (s leaderStream) subjects(ctx context.Context, filter string) (map[string]uint64, error) {
	fresh, err := s.js.Stream(ctx, s.name)
	if err != nil {
		return nil, err
	}
	info, err := fresh.Info(ctx, jetstream.WithSubjectFilter(filter))
	if err != nil {
		return nil, err
	}
	return info.State.Subjects, nil
}

// openStream finds or creates a stream, and marks it with this version's
// format, so that an older node keeps out.
func openStream(ctx context.Context, js jetstream.JetStream, config jetstream.StreamConfig) (leaderStream, error) {
	name, current := config.Name, strconv.Itoa(journal.Format)
	stream, err := js.Stream(ctx, name)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		config.Metadata = map[string]string{formatKey: current}
		stream, err = js.CreateStream(ctx, config)
	}
	if err != nil {
		return leaderStream{}, fmt.Errorf("stream %s: %w", name, err)
	}
	perSubject := config.MaxMsgsPerSubject
	config = stream.CachedInfo().Config
	switch format, unmarked := strconv.Atoi(config.Metadata[formatKey]); {
	case unmarked != nil:
		err = fmt.Errorf("%w: stream %s is not Popline's", ErrUnfit, name)
	case format > journal.Format:
		err = fmt.Errorf("%w: stream %s was written by a newer Popline (format %d). Upgrade the server", ErrUnfit, name, format)
	case format < journal.Format:
		config.Metadata[formatKey], config.MaxMsgsPerSubject = current, perSubject
		_, err = js.UpdateStream(ctx, config)
	}
	stream.CachedInfo().Config.AllowDirect = false
	return leaderStream{stream, js, name}, err
}
