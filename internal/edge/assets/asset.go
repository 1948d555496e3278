package assets

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

// contentTypes does not ask the system, since Windows may call a script plain text.
var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".json":        "application/json",
	".webmanifest": "application/manifest+json",
	".svg":         "image/svg+xml",
	".png":         "image/png",
	".woff2":       "font/woff2",
	".txt":         "text/plain; charset=utf-8",
}

// These are values of Cache-Control.
const (
	// revalidate makes an upgrade show at once.
	revalidate = "no-cache"
	// immutable is for a file that is named by its hash.
	immutable = "public, max-age=31536000, immutable"
)

// asset is one file, compressed when it is first asked for.
type asset struct {
	contentType string
	caching     string
	hash        string
	plain       []byte
	gzipped     func() []byte
}

func newAsset(name string, content []byte, caching string) *asset {
	return &asset{
		contentType: contentTypes[path.Ext(name)],
		caching:     caching,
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

func (a *asset) serve(w http.ResponseWriter, r *http.Request) {
	content, tag := a.plain, a.hash
	if acceptsGzip(r) {
		content, tag = a.gzipped(), tag+"-gzip"
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.Header().Set("Content-Type", a.contentType)
	w.Header().Set("ETag", `"`+tag+`"`)
	w.Header().Set("Cache-Control", a.caching)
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
