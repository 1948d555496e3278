// Package assets serves the client: its page, its static files and link previews.
package assets

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"io"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"

	"popline/internal/edge/httpx"
	"popline/room"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; " +
	"font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'; " +
	"require-trusted-types-for 'script'"

// reloadScript answers a page from before a deploy that asks for a script which is gone. It never
// finishes loading, so the page shows no error. The wait lets commands leave, and paces a page that
// meets old and new nodes in turn.
const reloadScript = `setTimeout(() => {
  dispatchEvent(new Event("outdated"));
  location.reload();
}, Math.max(1000, 3000 - performance.now()));
await new Promise(() => {});
`

// Client is the browser's files. It is an [httpx.Page].
type Client struct {
	site httpx.Site
	// built bundles the client when it is first asked for, so that rooms are back sooner after a restart.
	built func() (*build, error)
}

// build is the client, ready to serve.
type build struct {
	page   *asset
	static map[string]*asset
}

// Load takes index.html and the static folder.
func Load(files fs.FS, site httpx.Site) (*Client, error) {
	source, err := fs.ReadFile(files, "index.html")
	if err != nil {
		return nil, err
	}
	const base = `<base href="/"`
	if !bytes.Contains(source, []byte(base)) {
		return nil, errors.New("index.html has no base element to point at the base path")
	}
	page := strings.Replace(string(source), base, `<base href="`+html.EscapeString(site.BasePath)+`/"`, 1)
	return &Client{site: site, built: sync.OnceValues(func() (*build, error) { return newBuild(files, page) })}, nil
}

func newBuild(files fs.FS, page string) (*build, error) {
	bundle, err := newBundle(files)
	if err != nil {
		return nil, fmt.Errorf("bundling the client: %w", err)
	}
	b := &build{page: newAsset("index.html", []byte(bundle.withHashedAddresses(page)), revalidate), static: map[string]*asset{}}
	for name, content := range bundle.files {
		b.static[name] = newAsset(name, content, immutable)
	}
	// Pictures, licences and the like keep their addresses.
	return b, fs.WalkDir(files, "static", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path.Ext(name) == ".js" || path.Ext(name) == ".css" {
			return err
		}
		content, err := fs.ReadFile(files, name)
		b.static[strings.TrimPrefix(name, "static/")] = newAsset(name, content, revalidate)
		return err
	})
}

// ServePage serves index.html.
func (c *Client) ServePage(w http.ResponseWriter, r *http.Request) error {
	built, err := c.built()
	if err != nil {
		return err
	}
	setSecurityHeaders(w)
	built.page.serve(w, r)
	return nil
}

// ServeStatic serves the file that the route's {file} names.
func (c *Client) ServeStatic(w http.ResponseWriter, r *http.Request) error {
	built, err := c.built()
	if err != nil {
		return err
	}
	name := r.PathValue("file")
	switch file := built.static[name]; {
	case file != nil:
		file.serve(w, r)
	case path.Ext(name) == ".js":
		w.Header().Set("Content-Type", contentTypes[".js"])
		w.Header().Set("Cache-Control", "no-store")
		_, _ = io.WriteString(w, reloadScript)
	default:
		return room.Refuse(httpx.NotFound, "There is no such file.")
	}
	return nil
}

func setSecurityHeaders(w http.ResponseWriter) {
	w.Header().Set("Content-Security-Policy", contentSecurityPolicy)
	// A room's address is its invitation.
	w.Header().Set("Referrer-Policy", "same-origin")
}
