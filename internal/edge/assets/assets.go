// Package assets serves the client: its page, its static files and link previews.
package assets

import (
	"bytes"
	"errors"
	"html"
	"io/fs"
	"net/http"
	"strings"

	"popline/internal/edge/httpx"
	"popline/room"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; " +
	"font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'; " +
	"require-trusted-types-for 'script'"

// Client is the browser's files, ready to serve. It is an [httpx.Page].
type Client struct {
	site   httpx.Site
	page   *asset
	static map[string]*asset
}

// Load reads index.html and the static folder.
func Load(files fs.FS, site httpx.Site) (*Client, error) {
	page, err := fs.ReadFile(files, "index.html")
	if err != nil {
		return nil, err
	}
	const base = `<base href="/"`
	if !bytes.Contains(page, []byte(base)) {
		return nil, errors.New("index.html has no base element to point at the base path")
	}
	page = bytes.Replace(page, []byte(base), []byte(`<base href="`+html.EscapeString(site.BasePath)+`/"`), 1)

	c := &Client{site: site, page: newAsset("index.html", page), static: map[string]*asset{}}
	return c, fs.WalkDir(files, "static", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		c.static[strings.TrimPrefix(name, "static/")] = newAsset(name, content)
		return err
	})
}

// ServePage serves index.html.
func (c *Client) ServePage(w http.ResponseWriter, r *http.Request) error {
	setSecurityHeaders(w)
	c.page.serve(w, r)
	return nil
}

// ServeStatic serves the file that the route's {file} names.
func (c *Client) ServeStatic(w http.ResponseWriter, r *http.Request) error {
	file := c.static[r.PathValue("file")]
	if file == nil {
		return room.Refuse(httpx.NotFound, "There is no such file.")
	}
	file.serve(w, r)
	return nil
}

func setSecurityHeaders(w http.ResponseWriter) {
	w.Header().Set("Content-Security-Policy", contentSecurityPolicy)
	// A room's address is its invitation.
	w.Header().Set("Referrer-Policy", "same-origin")
}
