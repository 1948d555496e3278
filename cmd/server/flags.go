package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"net/netip"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/adrg/xdg"
	"github.com/peterbourgon/ff/v3"
	"go.uber.org/zap/zapcore"

	"popline/internal/edge"
	"popline/internal/edge/admin"
	"popline/internal/journal"
)

const roomLife = 30 * 24 * time.Hour

type settings struct {
	addr, adminAddr string
	adminSecret     string
	rudeWords       string
	data            string
	backups         backupSettings
	https           httpsSettings
	nats            natsSettings
	showVersion     bool
	copyToNATS      bool
	logLevel        zapcore.Level
	edge            edge.Config
	limits          journal.Limits
}

func (s *settings) flags() *flag.FlagSet {
	set := flag.NewFlagSet("popline", flag.ContinueOnError)
	set.StringVar(&s.addr, "addr", ":8080", "the `address` to serve on; with HTTPS the default is :443")
	set.StringVar(&s.data, "data", filepath.Join(xdg.DataHome, "popline"), "the `directory` that holds the journal")
	s.https.addFlags(set)
	s.backups.addFlags(set)
	set.StringVar(&s.adminAddr, "admin-addr", "", "serve metrics and pprof on this private `address` (default off)")
	set.StringVar(&s.adminSecret, "admin-secret", "", "open the admin page at /admin to whoever has this `secret`; prefer the variable, as other users can see flags (default off)")
	set.StringVar(&s.rudeWords, "rude-words", "", "add the words in this `file`, one a line, to the filter of rude names")
	// Deployments often set POPLINE_VERSION to a number, which must not stop the server.
	set.BoolFunc("version", "print the version and exit", func(value string) error { s.showVersion = value == "true"; return nil })
	set.TextVar(&s.logLevel, "log-level", zapcore.InfoLevel, "the least `level` to log: debug, info, warn or error")

	set.Func("base-path", "serve everything under this `path`, such as /games", s.setBasePath)
	set.Func("origins", "other `origins` whose pages may connect, such as https://example.org, with commas between", eachItem(s.addOrigin))
	set.Func("trusted-proxies", "`addresses` or ranges whose X-Forwarded headers count, with commas between", eachItem(s.addProxy))
	set.BoolVar(&s.edge.AddressLimits, "ip-limits", true, "limit each address's share of the server")
	quotaFlags(set, &s.edge.JournalQuota)

	s.limits.RoomLife = roomLife
	set.IntVar(&s.edge.MaxConnections, "max-connections", 50_000, "refuse WebSockets beyond this `number`")
	set.Int64Var(&s.limits.MaxRooms, "max-rooms", 1_000_000, "refuse new rooms once this `number` are stored")
	set.Int64Var(&s.limits.MaxBytes, "max-bytes", 10<<30, "refuse new rooms once the journal holds this many `bytes`")
	set.DurationVar(&s.limits.MatchLife, "match-retention", 0, "delete finished matches after this `time`, such as 2160h (default never)")

	set.StringVar(&s.nats.url, "nats", "", "join the cluster at this NATS `URL`, or several with commas between, in place of SQLite")
	set.IntVar(&s.nats.replicas, "nats-replicas", 3, "the `number` of copies of a new cluster's journal; 1 suits a single NATS server")
	set.StringVar(&s.nats.creds, "nats-creds", "", "a NATS credentials `file`; a user and password, or a token, go in the URL")
	set.StringVar(&s.nats.ca, "nats-ca", "", "trust the certificate authority in this `file` for TLS to NATS")
	set.StringVar(&s.nats.cert, "nats-cert", "", "show NATS the client certificate in this `file`")
	set.StringVar(&s.nats.key, "nats-key", "", "the `file` with that certificate's key")
	set.BoolVar(&s.copyToNATS, "copy-to-nats", false, "copy the journal in -data to the cluster at -nats and exit")
	return set
}

// parseSettings reads flags, and then environment variables for the rest. On
// -help it writes the usage and returns [flag.ErrHelp].
func parseSettings(args []string, help io.Writer) (*settings, error) {
	s := new(settings)
	set := s.flags()
	set.SetOutput(io.Discard)
	err := ff.Parse(set, args, ff.WithEnvVarPrefix("POPLINE"))
	switch {
	case errors.Is(err, flag.ErrHelp):
		set.SetOutput(help)
		_, _ = fmt.Fprint(help, usage)
		set.PrintDefaults()
		return nil, flag.ErrHelp
	case err != nil:
		plainly := strings.NewReplacer("error parsing commandline arguments: ", "",
			"parse error", "write a number in digits alone, a time like 720h, or a switch as true or false")
		return nil, errors.New(plainly.Replace(err.Error()))
	case set.NArg() > 0:
		return nil, fmt.Errorf("unexpected argument %q: flags look like -addr :8080 or -ip-limits=false", set.Arg(0))
	case s.edge.MaxConnections < 1 || s.limits.MaxRooms < 1 || s.limits.MaxBytes < 1:
		return nil, errors.New("-max-connections, -max-rooms and -max-bytes must be at least 1")
	case s.nats.replicas < 1 || s.nats.replicas > 5:
		return nil, errors.New("-nats-replicas must be from 1 to 5")
	case (s.nats.cert == "") != (s.nats.key == ""):
		return nil, errors.New("-nats-cert and -nats-key go together")
	case s.nats.url == "" && s.nats.creds+s.nats.ca+s.nats.cert != "":
		return nil, errors.New("-nats-creds, -nats-ca and -nats-cert need -nats, the cluster to join")
	case s.copyToNATS && s.nats.url == "":
		return nil, errors.New("-copy-to-nats needs -nats, the cluster to copy to")
	case s.adminSecret != "" && !admin.FitSecret(s.adminSecret):
		return nil, errors.New("-admin-secret must be 16 to 256 ASCII characters with no space at either end, such as the output of: openssl rand -hex 16")
	case s.limits.MatchLife < 0:
		return nil, errors.New("-match-retention cannot be negative")
	}
	return s, errors.Join(s.https.complete(s, given(set)), s.backups.complete(s, given(set)))
}

// given names the flags that the command line or the environment has set.
func given(set *flag.FlagSet) map[string]bool {
	names := map[string]bool{}
	set.Visit(func(f *flag.Flag) { names[f.Name] = true })
	return names
}

const usage = `Popline serves bingo and puyo rooms to browsers.

Usage: popline [flags]

Every flag has an environment variable: -base-path is POPLINE_BASE_PATH.
A flag wins over its variable.

`

func eachItem(add func(string) error) func(string) error {
	return func(list string) error {
		for _, item := range strings.Fields(strings.ReplaceAll(list, ",", " ")) {
			if err := add(item); err != nil {
				return err
			}
		}
		return nil
	}
}

var plainPath = regexp.MustCompile(`^(/[\w~-][\w.~-]*)*$`)

func (s *settings) setBasePath(path string) error {
	s.edge.BasePath = strings.TrimSuffix("/"+strings.Trim(path, "/"), "/")
	if !plainPath.MatchString(s.edge.BasePath) {
		return errors.New("a base path looks like /games, in plain letters and digits")
	}
	return nil
}

// addOrigin stores an origin as browsers send it: no path, and no default port.
func (s *settings) addOrigin(origin string) error {
	site, err := url.Parse(origin)
	if err != nil || site.Host == "" || strings.Contains(site.Host, "*") || site.Scheme != "http" && site.Scheme != "https" {
		return errors.New("an origin looks like https://example.org")
	}
	defaultPort := map[string]string{"http": ":80", "https": ":443"}[site.Scheme]
	s.edge.Origins = append(s.edge.Origins, site.Scheme+"://"+strings.TrimSuffix(site.Host, defaultPort))
	return nil
}

func (s *settings) addProxy(proxy string) error {
	prefix, err := netip.ParsePrefix(proxy)
	if address, single := netip.ParseAddr(proxy); single == nil {
		prefix, err = address.Unmap().Prefix(address.Unmap().BitLen())
	}
	if err != nil {
		return errors.New("a proxy is an IP address such as 127.0.0.1, or a range such as 10.0.0.0/8")
	}
	s.edge.TrustedProxies = append(s.edge.TrustedProxies, prefix)
	return nil
}
