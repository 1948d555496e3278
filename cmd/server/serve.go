package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"time"

	"go.uber.org/zap"
	"golang.org/x/term"

	"popline/internal/edge"
	"popline/internal/edge/admin"
	"popline/internal/edge/httpx"
	"popline/internal/matchmaking"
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
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	// Ports come first, so that a busy one is reported before anything is stored.
	servers := listeners{log: log, fail: fail}
	port, err := servers.listen("addr", s.addr)
	if err != nil {
		return err
	}
	secure, err := prepareHTTPS(s, port, &servers, log)
	if err != nil {
		return err
	}
	metrics := admin.New()
	if s.adminAddr != "" {
		adminPort, err := servers.listen("admin-addr", s.adminAddr)
		if err != nil {
			return err
		}
		servers.serve(adminPort, metrics.Handler(), 0)
	}

	filter, err := readNameFilter(s.rudeWords)
	if err != nil {
		return err
	}
	back, err := openBackend(ctx, s, metrics.Timed, log)
	if err != nil {
		return err
	}
	back.rooms.SetNameFilter(filter.Rude)
	reach := addresses{listening: port.Addr().(*net.TCPAddr).AddrPort(), basePath: s.edge.BasePath}
	if secure != nil {
		reach.httpsName = secure.name
	}
	s.edge.Matchmaker = matchmaking.New(back.rooms, back.queue, quickMatchGames())
	s.edge.Profiles = newProfiles(back, s.limits.RoomLife, filter.Rude, log)
	public, err := newEdge(s.edge, back, reach, log)
	if err != nil {
		return errors.Join(err, back.close())
	}
	startConsole(ctx, s, back, public, log)
	metrics.Watch(back.rooms.Loaded, public, back.journal.Usage)
	if secure == nil {
		servers.serve(port, public, time.Minute)
	} else if err := secure.serve(ctx, &servers, port, public); err != nil {
		return errors.Join(err, back.close())
	}
	fmt.Print(reach.greeting(ownAddresses(), term.IsTerminal(int(os.Stdout.Fd()))))

	go public.ReportHealth(ctx)
	go s.edge.Matchmaker.Run(ctx)
	go s.edge.Profiles.Run(ctx)
	expire(ctx, back.journal, log)

	log.Info("stopping", zap.NamedError("cause", context.Cause(ctx)))
	stopped := make(chan error, 1)
	go func() {
		goodbye, cancel := context.WithTimeout(context.Background(), goodbyeTime)
		defer cancel()
		servers.stopAccepting()
		// Rooms stop first, so that in a cluster they are free when their clients return.
		back.rooms.Close()
		public.Close(goodbye)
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

func newEdge(config edge.Config, back backend, reach addresses, log *zap.Logger) (*edge.Server, error) {
	config.Rooms, config.Health, config.Client, config.Log = back.rooms, back.check, web.Files, log
	server, err := edge.New(config)
	if err != nil {
		return nil, err
	}
	back.rooms.SetLimiter(server.Limits())
	server.Mount(httpx.Routes{"GET /api/home": reach.serveHome})
	mountGames(server, back, log)
	return server, nil
}

// expire deletes old rooms and matches, now and then hourly, until ctx ends.
func expire(ctx context.Context, journal maintained, log *zap.Logger) {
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
