package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	stdlog "log"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"go.uber.org/zap"
)

const maxHTTP = 20_000

var errListener = errors.New("stopped accepting connections")

// listeners is the server's HTTP ports.
type listeners struct {
	log *zap.Logger
	// fail is told if a port stops by itself.
	fail    context.CancelCauseFunc
	ports   []net.Listener
	servers []*http.Server
}

// listen opens the address that a flag gave.
func (l *listeners) listen(flagName, address string) (net.Listener, error) {
	// WebSocket pings and the idle timeout do the work of TCP keep-alives.
	port, err := (&net.ListenConfig{KeepAlive: -1}).Listen(context.Background(), "tcp", address)
	const inUseOnWindows = syscall.Errno(10048)
	if errors.Is(err, fs.ErrPermission) {
		return nil, fmt.Errorf("this user may not serve on %s: give it CAP_NET_BIND_SERVICE, or choose a port above 1023, as in -%s :8080", address, flagName)
	}
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, inUseOnWindows) {
		return nil, fmt.Errorf("%s is in use by another program: stop that, or choose another port, as in -%s :8081", address, flagName)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot serve on %q (-%s takes an address such as :8080 or 127.0.0.1:8080): %w", address, flagName, err)
	}
	l.ports = append(l.ports, port)
	l.log.Debug("listening", zap.String("flag", flagName), zap.Stringer("address", port.Addr()))
	return port, nil
}

// serve answers on a port. A zero timeout lets a request take any time.
func (l *listeners) serve(port net.Listener, handler http.Handler, timeout time.Duration) {
	server := &http.Server{
		Handler: handler, ErrorLog: stdlog.New(httpLog{l.log}, "", 0), MaxHeaderBytes: 32 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: timeout, WriteTimeout: timeout, IdleTimeout: time.Minute,
		ConnState: capRequests(),
	}
	l.servers = append(l.servers, server)
	go func() { l.fail(fmt.Errorf("%w on %s: %w", errListener, port.Addr(), server.Serve(port))) }()
}

// httpLog takes net/http's complaints. Scanners fail handshakes all day, so those are for debugging.
type httpLog struct{ *zap.Logger }

func (l httpLog) Write(line []byte) (int, error) {
	text, level := strings.TrimSpace(string(line)), zap.InfoLevel
	if strings.HasPrefix(text, "http: TLS handshake error") {
		level = zap.DebugLevel
	}
	l.Log(level, "an HTTP connection failed", zap.String("error", text))
	return len(line), nil
}

// capRequests closes connections beyond maxHTTP. Those that become WebSockets
// stop counting here, and count against -max-connections.
func capRequests() func(net.Conn, http.ConnState) {
	var open atomic.Int64
	return func(conn net.Conn, state http.ConnState) {
		if state == http.StateNew && open.Add(1) > maxHTTP {
			_ = conn.Close()
		}
		if state == http.StateHijacked || state == http.StateClosed {
			open.Add(-1)
		}
	}
}

func (l *listeners) stopAccepting() {
	for _, port := range l.ports {
		_ = port.Close()
	}
}

// finish lets requests in progress end, until ctx does.
func (l *listeners) finish(ctx context.Context) {
	for _, server := range l.servers {
		if server.Shutdown(ctx) != nil {
			_ = server.Close()
		}
	}
}

// failure returns the reason that ctx ended, if that was a port's fault.
func (l *listeners) failure(ctx context.Context) error {
	if cause := context.Cause(ctx); errors.Is(cause, errListener) {
		return cause
	}
	return nil
}
