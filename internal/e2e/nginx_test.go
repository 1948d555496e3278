package e2e

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

// nginxFrame is the rest of a configuration, with every file in one folder.
const nginxFrame = `daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
	access_log off;
	client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
	server { listen %s; %s }
}`

// documented returns the first match of a pattern's group in the operator's page.
func documented(t *testing.T, pattern string) string {
	page, err := os.ReadFile(filepath.Join(rig.Root(), "docs", "operating.md"))
	found := regexp.MustCompile(pattern).FindSubmatch(page)
	if found == nil {
		t.Fatalf("docs/operating.md has nothing like %s (%v)", pattern, err)
	}
	return string(found[1])
}

func startNginx(t *testing.T, location string) (address string) {
	program, err := exec.LookPath("nginx")
	if err != nil {
		if program, err = exec.LookPath("/usr/sbin/nginx"); err != nil {
			rig.SkipWithout(t, "nginx is not installed: apt-get install nginx-light")
		}
	}
	dir, address := t.TempDir(), rig.FreeAddr(t)
	if err := os.WriteFile(filepath.Join(dir, "nginx.conf"), fmt.Appendf(nil, nginxFrame, address, location), 0o600); err != nil {
		t.Fatal(err)
	}
	nginx := exec.CommandContext(t.Context(), program, "-e", "stderr", "-p", dir, "-c", "nginx.conf")
	nginx.Stderr = t.Output()
	if err := nginx.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = nginx.Wait() })
	for deadline := time.Now().Add(rig.Patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if conn, err := net.Dial("tcp", address); err == nil && conn.Close() == nil {
			return address
		}
	}
	t.Fatal("nginx did not start")
	return ""
}

func TestMatchBehindNginx(t *testing.T) {
	t.Parallel()
	s := rig.Start(t, strings.Fields(documented(t, `-addr 127.0.0.1:8080 (-base-path .*)`))...)
	location := strings.ReplaceAll(documented(t, "(?s)```nginx\n(.*?)```"), "127.0.0.1:8080", s.Addr)
	origin := "http://" + startNginx(t, location)
	s.URL = origin + "/games"

	roomtest.Want(t, "page's base", strings.Contains(fetch(t, s.URL), `<base href="/games/"`), true)
	status, created := s.Request("POST", "/api/rooms", `{"game":"bingo"}`, "Origin", origin)
	roomtest.Want(t, "creating", status, 201)
	var players []*rig.Client
	for _, token := range []string{created.Text("token"), ""} {
		player := rig.Connect(t, s.URL, created.Text("code"), "Origin", origin)
		player.Write(rig.JoinMessage("token", token))
		players = append(players, player.Welcomed())
	}
	status, _ = s.Request("GET", "/api/matches/"+playMatch(players...).Text("match"), "")
	roomtest.Want(t, "replay", status, 200)
	_, status = rig.Dial(t, s.URL, created.Text("code"), "Origin", "https://foreign.example", "X-Forwarded-Host", "foreign.example")
	roomtest.Want(t, "foreign origin", status, 403)
}
