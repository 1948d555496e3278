package gateway

import (
	"bytes"
	"fmt"
	"html"
	"net/http"
	"strconv"
)

// Page is an answer that serves the client's page, with the tags from which chat apps
// make a preview of its address. The zero Page has none.
type Page struct {
	Title, Description string
	// Image is the path of a picture, under the base path.
	Image                   string
	ImageWidth, ImageHeight int
}

func (c *client) servePreview(w http.ResponseWriter, r *http.Request, page Page, publicURL string) {
	if page == (Page{}) {
		c.servePage(w, r)
		return
	}
	var tags bytes.Buffer
	tag := func(attribute, name, content string) {
		fmt.Fprintf(&tags, "  <meta %s=\"%s\" content=\"%s\">\n  ", attribute, name, html.EscapeString(content))
	}
	tag("property", "og:type", "website")
	tag("property", "og:site_name", "Popline")
	tag("property", "og:title", page.Title)
	tag("property", "og:description", page.Description)
	tag("property", "og:image", publicURL+page.Image)
	tag("property", "og:image:width", strconv.Itoa(page.ImageWidth))
	tag("property", "og:image:height", strconv.Itoa(page.ImageHeight))
	tag("property", "og:image:alt", page.Title)
	tag("name", "twitter:card", "summary_large_image")
	tag("name", "twitter:image", publicURL+page.Image)

	const endOfHead = "</head>"
	guardPage(w)
	w.Header().Set("Content-Type", c.page.contentType)
	// The tags depend on the request's headers, so no shared cache may keep them.
	w.Header().Set("Cache-Control", "private, no-cache")
	_, _ = w.Write(bytes.Replace(c.page.plain, []byte(endOfHead), append(tags.Bytes(), endOfHead...), 1))
}
