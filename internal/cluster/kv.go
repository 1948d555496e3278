package cluster

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// kvBucket is a key-value bucket that is read from its leader, so that a read
// is never stale, and whose removed keys leave nothing behind.
type kvBucket struct {
	jetstream.KeyValue
	stream jetstream.Stream
}

// openBucket finds or creates a bucket whose keys last for ttl, or for ever
// if that is zero. It describes the stream itself, since the library's own
// buckets are always read from any replica.
func openBucket(ctx context.Context, js jetstream.JetStream, bucket string, replicas int, ttl time.Duration) (r kvBucket, err error) {
	name := "KV_" + bucket
	if r.stream, err = js.Stream(ctx, name); errors.Is(err, jetstream.ErrStreamNotFound) {
		r.stream, err = js.CreateStream(ctx, jetstream.StreamConfig{
			Name: name, Subjects: []string{"$KV." + bucket + ".>"}, Replicas: replicas,
			MaxMsgsPerSubject: 1, MaxAge: ttl, Discard: jetstream.DiscardNew, AllowRollup: true,
		})
	}
	if err == nil {
		r.KeyValue, err = js.KeyValue(ctx, bucket)
	}
	if err != nil {
		return r, fmt.Errorf("bucket %s: %w", bucket, err)
	}
	return r, nil
}

// read returns a key's value and revision, which are zero if it has none.
func (r kvBucket) read(ctx context.Context, key string) (value string, revision uint64, err error) {
	entry, err := r.Get(ctx, key)
	if errors.Is(err, jetstream.ErrKeyNotFound) {
		return "", 0, nil
	}
	if err != nil {
		return "", 0, err
	}
	return string(entry.Value()), entry.Revision(), nil
}

// compareAndSwap sets a key that is still at a revision. The new revision is zero if it was not.
func (r kvBucket) compareAndSwap(ctx context.Context, key, value string, revision uint64) (uint64, error) {
	revision, err := r.Update(ctx, key, []byte(value), revision)
	if errors.Is(err, jetstream.ErrKeyRevisionMismatch) {
		return 0, nil
	}
	return revision, err
}

// remove deletes a key, unless it has been set since that revision.
func (r kvBucket) remove(ctx context.Context, key string, revision uint64) error {
	return r.stream.Purge(ctx, jetstream.WithPurgeSubject("$KV."+r.Bucket()+"."+key), jetstream.WithPurgeSequence(revision+1))
}

func (r kvBucket) keys(ctx context.Context) (keys []string, err error) {
	prefix := "$KV." + r.Bucket() + "."
	info, err := r.stream.Info(ctx, jetstream.WithSubjectFilter(prefix+">"))
	if err != nil {
		return nil, err
	}
	for subject := range info.State.Subjects {
		keys = append(keys, strings.TrimPrefix(subject, prefix))
	}
	return keys, nil
}
