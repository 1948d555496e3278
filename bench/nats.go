package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/prometheus/procfs"
)

const (
	natsServers = 3
	natsConfig  = `server_name: bench%d
listen: %s
http: %s
jetstream { store_dir: %q, sync_interval: always }
cluster { name: bench, listen: %s, routes: [nats://%s] }
`
)

// natsCluster is a NATS cluster on loopback, of the version that Popline's tests use.
type natsCluster struct {
	clients, monitors []string
	commands          []*exec.Cmd
}

func startNATS(ctx context.Context, dir string) (*natsCluster, error) {
	program, err := exec.CommandContext(ctx, "go", "-C", "..", "tool", "-n", "nats-server").Output()
	if err != nil {
		return nil, fmt.Errorf("building nats-server: %w", err)
	}
	addresses, err := freeAddresses(3 * natsServers)
	if err != nil {
		return nil, err
	}
	b, routes := &natsCluster{clients: addresses[:natsServers], monitors: addresses[natsServers : 2*natsServers]}, addresses[2*natsServers:]
	for i := range natsServers {
		store := filepath.Join(dir, fmt.Sprint("nats", i))
		config := fmt.Appendf(nil, natsConfig, i, b.clients[i], b.monitors[i], store, routes[i], strings.Join(routes, ", nats://"))
		command := exec.CommandContext(ctx, strings.TrimSpace(string(program)), "-c", store+".conf")
		if err := errors.Join(os.WriteFile(store+".conf", config, 0o600), command.Start()); err != nil {
			b.stop()
			return nil, err
		}
		b.commands = append(b.commands, command)
	}
	for giveUp := time.Now().Add(startTime); ; time.Sleep(pollEvery) {
		if _, err = b.total(ctx); err == nil {
			return b, nil
		}
		if time.Now().After(giveUp) {
			b.stop()
			return nil, err
		}
	}
}

func (b *natsCluster) url() string { return "nats://" + strings.Join(b.clients, ",nats://") }

func (b *natsCluster) stop() {
	for _, command := range b.commands {
		// The only errors say that it has ended.
		_ = errors.Join(command.Process.Kill(), command.Wait())
	}
}

// natsCost is what the nodes sent to NATS and received from it, and the CPU
// seconds of all its servers. Traffic between those servers is left out.
type natsCost struct{ messages, bytes, cpu float64 }

func (b *natsCluster) total(ctx context.Context) (cost natsCost, err error) {
	for i, monitor := range b.monitors {
		var report struct{ Connections []map[string]any }
		body, err := fetch(ctx, http.MethodGet, "http://"+monitor+"/connz", nil)
		if err != nil {
			return cost, err
		}
		process, processErr := procfs.NewProc(b.commands[i].Process.Pid)
		stat, statErr := process.Stat()
		if err := errors.Join(json.Unmarshal(body, &report), processErr, statErr); err != nil {
			return cost, err
		}
		cost.cpu += stat.CPUTime()
		for _, node := range report.Connections {
			cost.messages += node["in_msgs"].(float64) + node["out_msgs"].(float64)
			cost.bytes += node["in_bytes"].(float64) + node["out_bytes"].(float64)
		}
	}
	return cost, nil
}

// during returns the cost of each second of some work.
func (b *natsCluster) during(ctx context.Context, work func() error) (natsCost, error) {
	began := time.Now()
	before, beforeErr := b.total(ctx)
	workErr := work()
	after, afterErr := b.total(ctx)
	seconds := time.Since(began).Seconds()
	return natsCost{(after.messages - before.messages) / seconds, (after.bytes - before.bytes) / seconds, (after.cpu - before.cpu) / seconds},
		errors.Join(beforeErr, workErr, afterErr)
}

func (c natsCost) perRoom(load string, rooms int) []target {
	return []target{
		plain(load+": NATS messages a second, each room", per(c.messages, rooms)),
		plain(load+": NATS bytes a second, each room", per(c.bytes, rooms)),
		plain(load+": NATS CPU ms a second, each room", per(c.cpu*1e3, rooms)),
	}
}

func freeAddresses(count int) (addresses []string, err error) {
	for range count {
		port, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return nil, err
		}
		// All stay open until the end, so that they differ.
		defer func() { _ = port.Close() }()
		addresses = append(addresses, port.Addr().String())
	}
	return addresses, nil
}
