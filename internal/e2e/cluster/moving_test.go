//go:build unix

package cluster

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"math/big"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

// selfSigned writes a certificate for loopback, which is its own authority, and its key.
func selfSigned(t *testing.T) (certFile, keyFile string) {
	public, private, _ := ed25519.GenerateKey(nil)
	template := &x509.Certificate{
		SerialNumber: big.NewInt(1), NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		IsCA: true, BasicConstraintsValid: true,
	}
	cert, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	if err != nil {
		t.Fatal(err)
	}
	key, _ := x509.MarshalPKCS8PrivateKey(private)
	write := func(kind string, content []byte) string {
		path := filepath.Join(t.TempDir(), "file.pem")
		if err := os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: content}), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	return write("CERTIFICATE", cert), write("PRIVATE KEY", key)
}

func TestMovingToAClusterWithTLSAndAPassword(t *testing.T) {
	alone := rig.Start(t)
	code, token := alone.Create(`{"game":"bingo","options":{"turn_seconds":0}}`)
	ann := alone.Join(code, "token", token)
	alone.Join(code)
	ann.Do("start")
	ann.Do("restart")
	match, card := ann.Await("finished").Text("match"), ann.Await("view").JSON("game.card")

	cert, key := selfSigned(t)
	server := rig.StartNATS(t, 1, fmt.Sprintf(`tls { cert_file: %q, key_file: %q, ca_file: %[1]q, verify: true }
		authorization { user: popline, password: hunter22 }`, cert, key))[0]
	flags := []string{"-nats", "tls://popline:hunter22@" + server.Addr, "-nats-replicas", "1", "-nats-ca", cert, "-nats-cert", cert, "-nats-key", key}
	copyWith := func(says string, extra ...string) {
		t.Helper()
		output, _ := exec.Command(rig.Binary(t), slices.Concat(flags, []string{"-copy-to-nats", "-data", alone.Dir}, extra)...).CombinedOutput()
		if !strings.Contains(string(output), says) || strings.Contains(string(output), "hunter") {
			t.Errorf("with %v: got %q, want %q", extra, output, says)
		}
	}
	copyWith("Authorization Violation", "-nats", "tls://popline:hunter23@"+server.Addr)
	copyWith("percent-encode", "-nats", "tls://popline:hunter%zz@"+server.Addr+",tls://popline:hunter/2@"+server.Addr)
	copyWith("add -nats-replicas 1", "-nats-replicas", "3")
	copyWith("another Popline server is already using")
	alone.Stop()
	copyWith("Copied 1 rooms and 1 matches")
	copyWith("1 rooms were already there")

	node := rig.Start(t, flags...)
	roomtest.Want(t, "card", node.Join(code, "token", token).Welcome.JSON("game.card"), card)
	status, _ := node.Request("GET", "/api/matches/"+match, "")
	roomtest.Want(t, "replay", status, 200)
}
