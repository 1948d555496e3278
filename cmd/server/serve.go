package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"time"

	"go.uber.org/zap"

	"popline/internal/admin"
	"popline/internal/gateway"
	"popline/web"
)

const (
	// goodbyeTime is how long clients have to hear that the server is stopping.
	goodbyeTime = 2 * time.Second
	// stopTime bounds the whole of stopping, even on a stalled disk.
	stopTime    = 4 * time.Second
	expireEvery = time.Hour
)

// serve runs the server until ctx ends.
func serve(ctx context.Context, s *settings, log *zap.Logger) error {
	metrics := admin.New()
	back, err := openBackend(ctx, s, metrics.Timed, log)
	if err != nil {
		return err
	}
	config := s.edge
	config.Rooms, config.Queue, config.Health, config.Log = back.rooms, back.queue, back.check, log
	config.Client, config.Endpoints = web.Files, endpoints(back.rooms)
	for _, kind := range games() {
		if !kind.Continuous {
			config.MatchGames = append(config.MatchGames, kind.Name)
		}
	}
	edge, err := gateway.New(config)
	if err != nil {
		return errors.Join(err, back.close())
	}
	metrics.Watch(back.rooms.Loaded, edge, back.journal.Usage)

	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	servers := listeners{log: log, fail: fail}
	if s.adminAddr != "" {
		if _, err := servers.start("admin-addr", s.adminAddr, metrics.Handler(), 0); err != nil {
			return errors.Join(err, back.close())
		}
	}
	address, err := servers.start("addr", s.addr, edge, time.Minute)
	if err != nil {
		return errors.Join(err, back.close())
	}
	fmt.Printf("Popline is running. Open %s\n", pageURL(address, config.BasePath))

	go edge.ReportHealth(ctx)
	expire(ctx, back.journal, log)

	log.Info("stopping", zap.NamedError("cause", context.Cause(ctx)))
	stopped := make(chan error, 1)
	go func() {
		goodbye, cancel := context.WithTimeout(context.Background(), goodbyeTime)
		defer cancel()
		servers.stopAccepting()
		// Rooms stop first, so that in a cluster they are free when their clients return.
		back.rooms.Close()
		edge.Close(goodbye)
		servers.finish(goodbye)
		stopped <- back.close()
	}()
	select {
	case err := <-stopped:
		return errors.Join(servers.failure(ctx), err)
	case <-time.After(stopTime):
		return errors.New("gave up waiting for the journal to close; all that was acknowledged is stored")
	}
}

// expire deletes old rooms and matches, now and then hourly, until ctx ends.
func expire(ctx context.Context, journal journal, log *zap.Logger) {
	for ticks := time.Tick(expireEvery); ctx.Err() == nil; {
		rooms, matches, err := journal.Expire(ctx, time.Now())
		if err != nil && ctx.Err() == nil {
			log.Warn("cannot expire old rooms", zap.Error(err))
		}
		if rooms > 0 || matches > 0 {
			log.Info("expired", zap.Int64("rooms", rooms), zap.Int64("matches", matches))
		}
		select {
		case <-ticks:
		case <-ctx.Done():
		}
	}
}

func pageURL(address *net.TCPAddr, basePath string) string {
	host := address.IP.String()
	if address.IP.IsUnspecified() {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, fmt.Sprint(address.Port)) + basePath + "/"
}
