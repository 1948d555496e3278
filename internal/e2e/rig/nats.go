package rig

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
)

// natsProgram is the NATS server that go.mod pins, from the build cache, unless POPLINE_TEST_NATS names one.
var natsProgram = sync.OnceValues(func() (string, error) {
	if given := os.Getenv("POPLINE_TEST_NATS"); given != "" {
		return given, nil
	}
	command := exec.Command("go", "tool", "-n", "nats-server")
	command.Dir = Root()
	path, err := command.Output()
	return strings.TrimSpace(string(path)), err
})

// NATS is a running NATS server with JetStream.
type NATS struct {
	process
	// Name is what the cluster calls it, and Addr its host and port.
	Name, Addr string
	config     string
}

// StartNATS runs NATS servers until the test ends: one alone, or several as a
// cluster. Each gets the extra lines of configuration.
func StartNATS(t testing.TB, count int, extra string) []*NATS {
	t.Helper()
	var routes []string
	for range count {
		routes = append(routes, FreeAddr(t))
	}
	servers := make([]*NATS, count)
	for i := range servers {
		dir := t.TempDir()
		n := &NATS{process: process{t: t}, Name: fmt.Sprint("nats", i), Addr: FreeAddr(t), config: filepath.Join(dir, "nats.conf")}
		config := fmt.Sprintf("server_name: %s\nlisten: %s\njetstream { store_dir: %q, sync_interval: always }\n%s\n", n.Name, n.Addr, dir, extra)
		if count > 1 {
			config += fmt.Sprintf("cluster { name: popline, listen: %s, routes: [nats://%s] }\n", routes[i], strings.Join(routes, ", nats://"))
		}
		if err := os.WriteFile(n.config, []byte(config), 0o600); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(n.Kill)
		n.Restart()
		servers[i] = n
	}
	return servers
}

// Restart kills the server if it is running, and starts it on the same address and data.
func (n *NATS) Restart() {
	n.t.Helper()
	program, err := natsProgram()
	if err != nil {
		n.t.Fatalf("building nats-server: %v", err)
	}
	n.Kill()
	if n.launch(exec.Command(program, "-c", n.config), regexp.MustCompile("Server is ready")) == nil {
		n.t.Fatalf("nats-server did not start:\n%s", n.Log())
	}
}

// NATSURL names all the servers, for -nats.
func NATSURL(servers []*NATS) string {
	var urls []string
	for _, n := range servers {
		urls = append(urls, "nats://"+n.Addr)
	}
	return strings.Join(urls, ",")
}
