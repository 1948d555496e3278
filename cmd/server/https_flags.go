package main

import (
	"errors"
	"flag"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/caddyserver/certmagic"
	"golang.org/x/net/idna"
)

type httpsSettings struct {
	domains                     []string
	acmeEmail, acmeURL, acmeCA  string
	certFile, keyFile, httpAddr string
}

func (h *httpsSettings) addFlags(set *flag.FlagSet) {
	set.Func("domain", "serve HTTPS for these `names`, with commas between; this accepts the certificate authority's terms", eachItem(h.addDomain))
	set.StringVar(&h.acmeEmail, "acme-email", "", "an email `address` for the certificate authority")
	set.StringVar(&h.acmeURL, "acme-url", certmagic.LetsEncryptProductionCA, "the `URL` of the certificate authority's ACME directory")
	set.StringVar(&h.acmeCA, "acme-ca", "", "trust the root certificate in this `file` to reach -acme-url")
	set.StringVar(&h.certFile, "tls-cert", "", "serve HTTPS with the certificate chain in this PEM `file`")
	set.StringVar(&h.keyFile, "tls-key", "", "the PEM `file` with that certificate's key")
	set.StringVar(&h.httpAddr, "http-addr", "", "redirect HTTP on this `address` to HTTPS (default :80, unless -addr is given)")
}

func (h *httpsSettings) enabled() bool { return len(h.domains) > 0 || h.certFile != "" }

// addDomain takes a name as typed, or as copied from an address bar.
func (h *httpsSettings) addDomain(text string) error {
	name := strings.TrimPrefix(strings.TrimPrefix(strings.ToLower(text), "https://"), "http://")
	name, err := idna.Lookup.ToASCII(strings.TrimRight(name, "./"))
	if err != nil || !certmagic.SubjectQualifiesForCert(name) || certmagic.SubjectIsIP(name) || strings.Contains(name, "..") {
		return errors.New("a domain is a name such as example.org, with no wildcard; a port goes in -addr, and a path in -base-path")
	}
	if !slices.Contains(h.domains, name) {
		h.domains = append(h.domains, name)
	}
	return nil
}

// complete checks these settings against the rest, and fills in the standard ports.
func (h *httpsSettings) complete(s *settings, given map[string]bool) error {
	automatic := len(h.domains) > 0
	directory, err := url.Parse(h.acmeURL)
	switch {
	case (h.certFile == "") != (h.keyFile == ""):
		return errors.New("-tls-cert and -tls-key go together")
	case automatic && h.certFile != "":
		return errors.New("give either -domain, which gets its own certificate, or -tls-cert")
	case automatic && s.nats.url != "" && !s.copyToNATS:
		return errors.New("-domain is for one server; in a cluster, serve HTTPS at the load balancer, or give each node -tls-cert")
	case !automatic && (given["acme-email"] || given["acme-url"] || given["acme-ca"]):
		return errors.New("the -acme flags need -domain")
	case !h.enabled() && h.httpAddr != "":
		return errors.New("-http-addr redirects to HTTPS, so it needs -domain or -tls-cert; plain HTTP is served on -addr")
	case err != nil || directory.Scheme != "https" || directory.Host == "":
		return errors.New("-acme-url looks like " + certmagic.LetsEncryptStagingCA)
	}
	for _, name := range h.domains {
		if !given["acme-url"] && (certmagic.SubjectIsInternal(name) || !strings.Contains(name, ".")) {
			return fmt.Errorf("%s is not a public name, so Let's Encrypt cannot certify it: use -tls-cert, or your own -acme-url", name)
		}
	}
	if h.enabled() && !given["addr"] {
		s.addr = ":443"
		if !given["http-addr"] {
			h.httpAddr = ":80"
		}
	}
	return nil
}
