package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"go.uber.org/zap"

	"popline/internal/cluster"
	jsjournal "popline/internal/journal/jetstream"
	"popline/room"
)

const (
	// settleTime is how long a starting node waits for NATS to elect its leaders.
	settleTime  = 30 * time.Second
	attemptTime = 5 * time.Second
)

type natsSettings struct {
	url, creds, ca, cert, key string
	replicas                  int
}

func (s natsSettings) connect(log *zap.Logger) (jetstream.JetStream, error) {
	options := []nats.Option{
		nats.Name("popline"), nats.MaxReconnects(-1), nats.ReconnectWait(250 * time.Millisecond), nats.IgnoreAuthErrorAbort(),
		// A server that has frozen is left within seconds.
		nats.PingInterval(time.Second), nats.MaxPingsOutstanding(3), nats.FlusherTimeout(3 * time.Second),
		// What cannot be sent now fails now, and is not replayed into a later state.
		nats.ReconnectBufSize(-1),
		nats.NoCallbacksAfterClientClose(),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) { log.Warn("lost the connection to NATS", zap.Error(err)) }),
		nats.ReconnectHandler(func(*nats.Conn) { log.Info("reconnected to NATS") }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
			log.Warn("NATS reported an error", zap.Error(err))
		}),
	}
	if s.creds != "" {
		options = append(options, nats.UserCredentials(s.creds))
	}
	if s.ca != "" {
		options = append(options, nats.RootCAs(s.ca))
	}
	if s.cert != "" {
		options = append(options, nats.ClientCert(s.cert, s.key))
	}
	nc, err := nats.Connect(s.url, options...)
	if _, ok := errors.AsType[*url.Error](err); ok {
		// This error quotes the URL, which may hold a password.
		return nil, errors.New("-nats takes URLs such as nats://10.0.0.1:4222, with commas between; percent-encode any symbols in a password")
	}
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("cannot read a file that a -nats flag names: %w", err)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot connect to NATS: %w", err)
	}
	return jetstream.New(nc)
}

// settle repeats a step that may be failing only because NATS is still starting.
func settle(ctx context.Context, log *zap.Logger, step func(context.Context) error) error {
	const replicasNeedACluster jetstream.ErrorCode = 10074
	for giveUp := time.Now().Add(settleTime); ; time.Sleep(time.Second / 2) {
		attempt, cancel := context.WithTimeout(ctx, attemptTime)
		err := step(attempt)
		cancel()
		refusal, _ := errors.AsType[*jetstream.APIError](err)
		switch {
		case err == nil, errors.Is(err, jsjournal.ErrUnfit), ctx.Err() != nil:
			return err
		case refusal != nil && refusal.ErrorCode == replicasNeedACluster:
			return errors.New("a single NATS server cannot keep several copies: add -nats-replicas 1")
		case time.Now().After(giveUp):
			return fmt.Errorf("JetStream is not ready (is it enabled, on at least -nats-replicas servers?): %w", err)
		}
		log.Info("waiting for JetStream", zap.Error(err))
	}
}

func openJetStream(ctx context.Context, s *settings, log *zap.Logger) (js jetstream.JetStream, shared *jsjournal.Journal, err error) {
	// At boot, NATS may be starting beside this server.
	for giveUp := time.Now().Add(settleTime); ; time.Sleep(time.Second) {
		if js, err = s.nats.connect(log); !errors.Is(err, nats.ErrNoServers) || time.Now().After(giveUp) || ctx.Err() != nil {
			break
		}
		log.Info("waiting for NATS", zap.Error(err))
	}
	if err != nil {
		return nil, nil, err
	}
	err = settle(ctx, log, func(ctx context.Context) error {
		shared, err = jsjournal.Open(ctx, js, s.nats.replicas, s.limits, games()...)
		return err
	})
	return js, shared, err
}

func joinCluster(ctx context.Context, s *settings, measure func(room.Journal) room.Journal, log *zap.Logger) (backend, error) {
	js, shared, err := openJetStream(ctx, s, log)
	if err != nil {
		return backend{}, err
	}
	var node *cluster.Node
	timed := measured(shared, measure)
	err = settle(ctx, log, func(ctx context.Context) error {
		node, err = cluster.Start(ctx, js, s.nats.replicas, timed, log, games()...)
		return err
	})
	if err != nil {
		return backend{}, err
	}
	// Closing also sends what is buffered, which tells owners that our clients have gone.
	closeNATS := func() error { js.Conn().Close(); return nil }
	check := func(ctx context.Context) error {
		if err := node.Check(ctx); err != nil {
			return err
		}
		return shared.Check(ctx)
	}
	return backend{rooms: node, journal: shared, queue: node, check: check, close: closeNATS}, nil
}

func copyToCluster(ctx context.Context, s *settings, log *zap.Logger) error {
	js, shared, err := openJetStream(ctx, s, log)
	if err != nil {
		return err
	}
	defer js.Conn().Close()
	done, err := shared.CopyFrom(ctx, s.data)
	if err != nil {
		return fmt.Errorf("%w\nIt is safe to run this again", err)
	}
	fmt.Printf("Copied %d rooms and %d matches. %d rooms were already there.\n", done.Rooms, done.Matches, done.Kept)
	if done.Documents > 0 {
		fmt.Printf("Copied %d other records, such as profiles, keeping any that the cluster has changed.\n", done.Documents)
	}
	if done.Documents > 0 && done.Renumbered {
		fmt.Println("The cluster already had matches of its own, so profiles may count the copied ones twice.")
	}
	if len(done.Clashes) > 0 {
		return fmt.Errorf("not copied, because other rooms in the cluster have their codes: %s", strings.Join(done.Clashes, ", "))
	}
	return nil
}
