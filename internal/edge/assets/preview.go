package assets

import (
	"bytes"
	"fmt"
	"html"
	"net/http"
	"strconv"

	"popline/internal/edge/httpx"
)

// ServePreview serves index.html with a link preview's tags in its head.
func (c *Client) ServePreview(w http.ResponseWriter, r *http.Request, preview httpx.Preview) error {
	built, err := c.built()
	if err != nil {
		return err
	}
	image := c.site.PublicURL(r) + preview.Image
	var tags bytes.Buffer
	tag := func(attribute, name, content string) {
		fmt.Fprintf(&tags, "  <meta %s=\"%s\" content=\"%s\">\n  ", attribute, name, html.EscapeString(content))
	}
	tag("property", "og:type", "website")
	tag("property", "og:site_name", "Popline")
	tag("property", "og:title", preview.Title)
	tag("property", "og:description", preview.Description)
	tag("property", "og:image", image)
	tag("property", "og:image:width", strconv.Itoa(preview.ImageWidth))
	tag("property", "og:image:height", strconv.Itoa(preview.ImageHeight))
	tag("property", "og:image:alt", preview.Title)
	tag("name", "twitter:card", "summary_large_image")
	tag("name", "twitter:image", image)

	const endOfHead = "</head>"
	setSecurityHeaders(w)
	w.Header().Set("Content-Type", built.page.contentType)
	// The tags depend on the request's headers, so no shared cache may keep them.
	w.Header().Set("Cache-Control", "private, no-cache")
	_, _ = w.Write(bytes.Replace(built.page.plain, []byte(endOfHead), append(tags.Bytes(), endOfHead...), 1))
	return nil
}
