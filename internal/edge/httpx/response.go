package httpx

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
)

// WriteJSON sends a value that no cache may keep. If it cannot be encoded, nothing is written.
func WriteJSON[T any](w http.ResponseWriter, status int, value T) error {
	body, err := json.Marshal(value)
	if err != nil {
		return fmt.Errorf("encoding the response: %w", err)
	}
	WriteEncoded(w, status, body)
	return nil
}

// WriteEncoded is [WriteJSON] for what is JSON already, and makes no copy of it.
func WriteEncoded(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	// A write fails only when the client has gone.
	_, _ = w.Write(body)
	_, _ = io.WriteString(w, "\n")
}

// File is a response that is not JSON, and that never changes at its address.
type File struct {
	ContentType string
	Body        []byte
}

// WriteFile sends a file that caches may keep for a day.
func WriteFile(w http.ResponseWriter, file File) {
	w.Header().Set("Content-Type", file.ContentType)
	w.Header().Set("Cache-Control", "max-age=86400")
	_, _ = w.Write(file.Body)
}

// Preview holds the Open Graph tags from which chat apps describe a link.
type Preview struct {
	Title, Description string
	// Image is the path of a picture, under the base path.
	Image                   string
	ImageWidth, ImageHeight int
}

// Page serves the client's page, for a route whose links open it.
type Page interface {
	ServePage(w http.ResponseWriter, r *http.Request) error
	ServePreview(w http.ResponseWriter, r *http.Request, preview Preview) error
}
