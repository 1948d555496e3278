package main

import (
	"image/color"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"github.com/boombuler/barcode/qr"

	"popline/internal/roomtest"
)

func TestGreeting(t *testing.T) {
	var own []netip.Addr
	for _, ip := range []string{"127.0.0.1", "172.17.0.1", "203.0.113.9", "fd00::1", "192.168.0.7"} {
		own = append(own, netip.MustParseAddr(ip))
	}
	for listening, want := range map[string]string{
		"[::]:8080":      "http://localhost:8080/games/\nFriends on your network can open http://192.168.0.7:8080/games/ or http://172.17.0.1:8080/games/\n",
		"127.0.0.1:81":   "http://127.0.0.1:81/games/\n",
		"192.168.0.7:81": "http://192.168.0.7:81/games/\nFriends on your network can open http://192.168.0.7:81/games/\n",
	} {
		a := addresses{listening: netip.MustParseAddrPort(listening), basePath: "/games"}
		roomtest.Want(t, listening, a.greeting(own, false), "Popline is running. Open "+want)
		roomtest.Want(t, "has a QR code", strings.Contains(a.greeting(own, true), "█"), strings.Contains(want, "Friends"))
	}
	secure := addresses{listening: netip.MustParseAddrPort("[::]:443"), httpsName: "example.org"}
	roomtest.Want(t, "with HTTPS", secure.greeting(own, true), "Popline is running. Open https://example.org/\n")
}

func TestTerminalQRHasEveryModule(t *testing.T) {
	const url, margin = "http://192.168.0.7:8080/", 4
	code, err := qr.Encode(url, qr.L, qr.Auto)
	check(t, err)
	lines := strings.Split(strings.ReplaceAll(terminalQR(url), "\x1b[30;107m", ""), "\n")
	for y := range code.Bounds().Dy() {
		for x := range code.Bounds().Dx() {
			block := []rune(lines[(y+margin)/2])[x+margin]
			if drawn := block == '█' || block == []rune("▀▄")[y%2]; drawn != (color.GrayModel.Convert(code.At(x, y)) == color.Gray{}) {
				t.Fatalf("module %d, %d is drawn as %q", x, y, block)
			}
		}
	}
}

func TestOnlyThisComputerLearnsItsAddresses(t *testing.T) {
	a := addresses{listening: netip.MustParseAddrPort("[::]:8080")}
	answer := httptest.NewRecorder()
	check(t, a.serveHome(answer, httptest.NewRequest(http.MethodGet, "/api/home", nil)))
	roomtest.Want(t, "answer to a stranger", answer.Body.String(), `{"urls":[]}`+"\n")
}
