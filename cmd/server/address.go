package main

import (
	"fmt"
	"image/color"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/boombuler/barcode/qr"

	"popline/internal/edge/httpx"
)

// addresses says where a server's home page can be opened.
type addresses struct {
	listening netip.AddrPort
	basePath  string
	// httpsName is the name in the certificate, if the server has one. No other would be trusted.
	httpsName string
}

func (a addresses) url(host string) string {
	return "http://" + net.JoinHostPort(host, fmt.Sprint(a.listening.Port())) + a.basePath + "/"
}

func (a addresses) local() string {
	if a.httpsName != "" {
		return httpsOrigin(a.httpsName, int(a.listening.Port())) + a.basePath + "/"
	}
	if ip := a.listening.Addr().Unmap(); !ip.IsUnspecified() {
		return a.url(ip.String())
	}
	return a.url("localhost")
}

// home lists the URLs that work on a home network, the likeliest first.
func (a addresses) home(own []netip.Addr) []string {
	listening := a.listening.Addr().Unmap()
	own = slices.DeleteFunc(slices.Clone(own), func(ip netip.Addr) bool {
		return a.httpsName != "" || !ip.Is4() || !ip.IsPrivate() || !listening.IsUnspecified() && ip != listening
	})
	// Home routers mostly give out 192.168, and containers' bridges take 172.16.
	likelihood := func(ip netip.Addr) int { return slices.Index([]byte{192, 10, 172}, ip.As4()[0]) }
	slices.SortStableFunc(own, func(a, b netip.Addr) int { return likelihood(a) - likelihood(b) })
	urls := []string{}
	for _, ip := range own {
		urls = append(urls, a.url(ip.String()))
	}
	return urls
}

// ownAddresses asks the system each time, since a laptop changes networks.
func ownAddresses() (own []netip.Addr) {
	// Without an answer there is simply no address to offer.
	interfaces, _ := net.Interfaces()
	for _, network := range interfaces {
		assigned, _ := network.Addrs()
		for _, address := range assigned {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && network.Flags&net.FlagRunning != 0 {
				own = append(own, prefix.Addr())
			}
		}
	}
	return own
}

// greeting is what a server prints once it is running.
func (a addresses) greeting(own []netip.Addr, inTerminal bool) string {
	text := "Popline is running. Open " + a.local() + "\n"
	home := a.home(own)
	if len(home) == 0 {
		return text
	}
	text += "Friends on your network can open " + strings.Join(home, " or ") + "\n"
	if inTerminal {
		text += "\n" + terminalQR(home[0]) + "\n"
	}
	return text
}

// terminalQR draws two rows of modules to a line, black on white whatever the terminal's colours.
func terminalQR(text string) string {
	const margin, blackOnWhite, reset = 4, "\x1b[30;107m", "\x1b[0m"
	code, err := qr.Encode(text, qr.L, qr.Auto)
	if err != nil {
		return ""
	}
	size := code.Bounds().Dx()
	dark := func(x, y int) int {
		if x < 0 || y < 0 || x >= size || y >= size || code.At(x, y) != color.Black {
			return 0
		}
		return 1
	}
	var picture strings.Builder
	for y := -margin; y < size+margin; y += 2 {
		picture.WriteString(blackOnWhite)
		for x := -margin; x < size+margin; x++ {
			picture.WriteRune([]rune(" ▀▄█")[dark(x, y)+2*dark(x, y+1)])
		}
		picture.WriteString(reset + "\n")
	}
	return picture.String()
}

// serveHome lets a page on the server's own computer make invitations that work
// elsewhere. Anyone else is told nothing about the server's network.
func (a addresses) serveHome(w http.ResponseWriter, r *http.Request) error {
	var own []netip.Addr
	if peer, err := netip.ParseAddrPort(r.RemoteAddr); err == nil && peer.Addr().IsLoopback() && r.Header.Get("X-Forwarded-For") == "" {
		own = ownAddresses()
	}
	return httpx.WriteJSON(w, http.StatusOK, map[string][]string{"urls": a.home(own)})
}
