package main

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"
)

// profiled makes a trial of Popline save prefix.cpu and prefix.heap.
func profiled(t trial, prefix string) (trial, error) {
	if err := os.MkdirAll(filepath.Dir(prefix), 0o750); err != nil {
		return t, err
	}
	free, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return t, err
	}
	admin := free.Addr().String()
	save := func(ctx context.Context, profile, suffix string) error {
		data, err := fetch(ctx, http.MethodGet, "http://"+admin+"/debug/pprof/"+profile, nil)
		if err != nil {
			return err
		}
		return os.WriteFile(prefix+suffix, data, 0o600)
	}

	prepare := t.prepare
	t.command = append(t.command, "-admin-addr="+admin)
	t.prepare = func(ctx context.Context, c *clientPool) (play, error) {
		play, err := prepare(ctx, c)
		return func(ctx context.Context, window time.Duration) error {
			var both errgroup.Group
			both.Go(func() error { return play(ctx, window) })
			both.Go(func() error { return save(ctx, fmt.Sprintf("profile?seconds=%d", window/time.Second), ".cpu") })
			if err := both.Wait(); err != nil {
				return err
			}
			return save(ctx, "heap", ".heap")
		}, err
	}
	return t, free.Close()
}
