package gateway

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"popline/room"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; " +
	"connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'; " +
	"require-trusted-types-for 'script'"

// contentTypes does not ask the system, since Windows may call a script plain text.
var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".json":        "application/json",
	".webmanifest": "application/manifest+json",
	".svg":         "image/svg+xml",
	".png":         "image/png",
}

// client is the browser's files, ready to serve.
type client struct {
	page   *asset
	static map[string]*asset
}

type asset struct {
	contentType string
	hash        string
	plain       []byte
	gzipped     func() []byte
}

func loadClient(files fs.FS, basePath string) (*client, error) {
	page, err := fs.ReadFile(files, "index.html")
	if err != nil {
		return nil, err
	}
	const base = `<base href="/"`
	if !bytes.Contains(page, []byte(base)) {
		return nil, errors.New("index.html has no base element to point at the base path")
	}
	page = bytes.Replace(page, []byte(base), []byte(`<base href="`+html.EscapeString(basePath)+`/"`), 1)

	c := &client{page: newAsset("index.html", page), static: map[string]*asset{}}
	return c, fs.WalkDir(files, "static", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		c.static[strings.TrimPrefix(name, "static/")] = newAsset(name, content)
		return err
	})
}

func newAsset(name string, content []byte) *asset {
	return &asset{
		contentType: contentTypes[path.Ext(name)],
		hash:        fmt.Sprintf("%.12x", sha256.Sum256(content)),
		plain:       content,
		gzipped: sync.OnceValue(func() []byte {
			// Nothing here can fail: the level is valid and the writer is memory.
			var packed bytes.Buffer
			packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
			_, _ = packer.Write(content)
			_ = packer.Close()
			return packed.Bytes()
		}),
	}
}

func (c *client) servePage(w http.ResponseWriter, r *http.Request) {
	guardPage(w)
	c.page.serve(w, r)
}

func guardPage(w http.ResponseWriter) {
	w.Header().Set("Content-Security-Policy", contentSecurityPolicy)
	// A room's address is its invitation.
	w.Header().Set("Referrer-Policy", "same-origin")
}

func (c *client) serveStatic(w http.ResponseWriter, r *http.Request) {
	file := c.static[r.PathValue("file")]
	if file == nil {
		writeError(w, room.Refuse(notFound, "There is no such file."))
		return
	}
	file.serve(w, r)
}

// serve has the browser revalidate each time, so that an upgrade shows at once.
func (a *asset) serve(w http.ResponseWriter, r *http.Request) {
	content, tag := a.plain, a.hash
	if acceptsGzip(r) {
		content, tag = a.gzipped(), tag+"-gzip"
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.Header().Set("Content-Type", a.contentType)
	w.Header().Set("ETag", `"`+tag+`"`)
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("Vary", "Accept-Encoding")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, weight, weighted := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		if name == "gzip" {
			return !weighted || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}
