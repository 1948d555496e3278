package rig

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

// Patience bounds every wait. Only a failing test spends it.
const Patience = 30 * time.Second

// Server is a running server process.
type Server struct {
	// URL has the base path and no final slash. It stays the same across restarts.
	URL string
	// Addr is the host and port, and Dir the data directory.
	Addr, Dir string

	process
	flags []string
}

// Start runs a server with extra flags until the test ends.
func Start(t testing.TB, flags ...string) *Server {
	t.Helper()
	return StartIn(t, t.TempDir(), flags...)
}

// StartIn is [Start] on a data directory that may hold a journal.
func StartIn(t testing.TB, dir string, flags ...string) *Server {
	t.Helper()
	s := &Server{process: process{t: t}, Dir: dir, flags: flags}
	t.Cleanup(func() {
		s.Kill()
		if log := s.Log(); strings.Contains(log, "DATA RACE") || strings.Contains(log, `"level":"error"`) || strings.Contains(log, "panic") {
			t.Error("the server reported a fault")
		}
		if t.Failed() {
			t.Logf("server output:\n%s", s.Log())
		}
	})
	for range 5 {
		if s.Addr = FreeAddr(t); s.start() {
			return s
		}
	}
	t.Fatal("the server did not start")
	return nil
}

// givenOut keeps parallel tests from picking one port before either listens on it.
var givenOut sync.Map

// FreeAddr picks a loopback port below the range that the system gives to
// outgoing connections, so that none takes it during a restart.
func FreeAddr(t testing.TB) string {
	t.Helper()
	for range 100 {
		address := fmt.Sprint("127.0.0.1:", 10_000+rand.IntN(20_000))
		if _, taken := givenOut.LoadOrStore(address, true); taken {
			continue
		}
		if port, err := net.Listen("tcp", address); err == nil && port.Close() == nil {
			return address
		}
	}
	t.Fatal("no free port")
	return ""
}

var announcement = regexp.MustCompile(`Open (https?://\S+)/\n`)

// start reports whether the server came up.
func (s *Server) start() bool {
	s.t.Helper()
	command := exec.Command(Binary(s.t), append([]string{"-addr", s.Addr, "-data", s.Dir}, s.flags...)...)
	// Away from the source, the server has only what it embeds.
	command.Dir = s.Dir
	found := s.launch(command, announcement)
	if found != nil && s.URL == "" {
		s.URL = found[1]
	}
	return found != nil
}

// Restart kills the server if it is running, and starts it on the same address and data.
func (s *Server) Restart() {
	s.t.Helper()
	s.Kill()
	if !s.start() {
		s.t.Fatal("the server did not restart")
	}
}

// Request sends an HTTP request, with headers as name, value pairs, and
// returns the status and the JSON answer.
func (s *Server) Request(method, path, body string, headers ...string) (int, Message) {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.URL+path, strings.NewReader(body))
	if err != nil {
		s.t.Fatal(err)
	}
	request.Header, request.Close = Headers(headers...), true
	response, err := (&http.Client{Timeout: Patience}).Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	var answer Message
	if err != nil || json.Unmarshal(text, &answer) != nil {
		s.t.Fatalf("%s %s: status %d, and no JSON object in %.200q (%v)", method, path, response.StatusCode, text, err)
	}
	return response.StatusCode, answer
}

// Headers builds headers from name, value pairs.
func Headers(pairs ...string) http.Header {
	header := http.Header{}
	for i := 0; i < len(pairs); i += 2 {
		header.Add(pairs[i], pairs[i+1])
	}
	return header
}

// Create makes a room from a JSON body, and returns its code and the host's token.
func (s *Server) Create(body string) (code, token string) {
	s.t.Helper()
	status, answer := s.Request(http.MethodPost, "/api/rooms", body)
	if status != http.StatusCreated {
		s.t.Fatalf("creating %s: status %d, %v", body, status, answer)
	}
	return answer.Text("code"), answer.Text("token")
}
