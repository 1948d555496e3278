package gateway

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"popline/room"
)

// maxMessage bounds a request's body and a socket's message, in bytes.
const maxMessage = 64 << 10

const (
	notFound  room.ErrorCode = "not_found"
	badMethod room.ErrorCode = "bad_method"
	badOrigin room.ErrorCode = "bad_origin"
	tooLarge  room.ErrorCode = "too_large"
)

// statuses holds the refusals that are not a 400.
var statuses = map[room.ErrorCode]int{
	notFound:         http.StatusNotFound,
	room.NoRoom:      http.StatusNotFound,
	room.NoMatch:     http.StatusNotFound,
	badMethod:        http.StatusMethodNotAllowed,
	badOrigin:        http.StatusForbidden,
	tooLarge:         http.StatusRequestEntityTooLarge,
	room.RateLimited: http.StatusTooManyRequests,
	room.Unavailable: http.StatusServiceUnavailable,
	room.ServerError: http.StatusInternalServerError,
}

// Endpoint answers a request with a [File], a [Page], some [Work], a value to send as JSON, or a [*room.Error].
type Endpoint func(r *http.Request, body []byte) (any, error)

// File is an answer that is not JSON, and that never changes at its address.
type File struct {
	ContentType string
	Body        []byte
}

// created is an answer with status 201.
type created struct {
	Code  string `json:"code"`
	Token string `json:"token"`
}

func (g *Gateway) endpoint(pattern string, endpoint Endpoint) {
	g.route(pattern, func(w http.ResponseWriter, r *http.Request) {
		answer, err := g.answer(w, r, endpoint)
		if err != nil {
			writeError(w, err)
			return
		}
		switch answer := answer.(type) {
		case File:
			w.Header().Set("Content-Type", answer.ContentType)
			w.Header().Set("Cache-Control", "max-age=86400")
			_, _ = w.Write(answer.Body)
		case Page:
			g.client.servePreview(w, r, answer, g.publicURL(r))
		case created:
			writeJSON(w, http.StatusCreated, answer)
		default:
			writeJSON(w, http.StatusOK, answer)
		}
	})
}

func (g *Gateway) answer(w http.ResponseWriter, r *http.Request, endpoint Endpoint) (any, error) {
	if err := g.checkOrigin(r); err != nil {
		return nil, err
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxMessage))
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return nil, room.Refuse(tooLarge, "A request's body holds at most %d KiB.", maxMessage>>10)
	}
	if err != nil {
		return nil, room.Refuse(room.BadMessage, "The request's body did not arrive whole.")
	}
	answer, err := endpoint(r, body)
	if work, ok := answer.(Work); ok && err == nil {
		return g.do(r, work)
	}
	return answer, err
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	// An error here means that the client has gone.
	_ = json.NewEncoder(w).Encode(value)
}

func writeError(w http.ResponseWriter, err error) {
	refusal := asRefusal(err)
	status, ok := statuses[refusal.Code]
	if !ok {
		status = http.StatusBadRequest
	}
	writeJSON(w, status, refusal)
}

func asRefusal(err error) *room.Error {
	if refusal, ok := errors.AsType[*room.Error](err); ok {
		return refusal
	}
	return room.Refuse(room.ServerError, "The server failed on that.")
}

func (g *Gateway) health(r *http.Request, _ []byte) (any, error) {
	if g.config.Health(r.Context()) != nil {
		return nil, room.Refuse(room.Unavailable, "The journal is not taking writes.")
	}
	return map[string]string{"status": "ok"}, nil
}

func (g *Gateway) createRoom(r *http.Request, body []byte) (any, error) {
	var settings room.Settings
	if err := (room.Command{Data: body}).Decode(&settings); err != nil {
		return nil, err
	}
	address := g.clientAddress(r)
	if !g.addresses.mayCreate(address) {
		return nil, g.refusals.note(limitNewRooms, address)
	}
	code, token, err := g.config.Rooms.Create(r.Context(), settings)
	return created{code, token}, err
}

func (g *Gateway) listRooms(*http.Request, []byte) (any, error) {
	return map[string]any{"rooms": g.config.Rooms.Listed()}, nil
}

func (g *Gateway) describeRoom(r *http.Request, _ []byte) (summary any, err error) {
	err = g.guess(g.clientAddress(r), false, func() error {
		summary, err = g.config.Rooms.Lookup(r.PathValue("code"))
		return err
	})
	return summary, err
}

func (g *Gateway) readMatch(r *http.Request, _ []byte) (any, error) {
	record, err := g.config.Rooms.Match(r.Context(), r.PathValue("match"))
	return json.RawMessage(record), err
}
