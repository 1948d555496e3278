// Package api holds bingo's HTTP routes: reading a word list, the QR code
// of an invitation, and the coach.
package api

import (
	"net/http"

	"popline/internal/bingo/wordlist"
	"popline/internal/gateway"
)

// Endpoints returns the routes by pattern.
func Endpoints(rooms gateway.Rooms) map[string]gateway.Endpoint {
	inTurn := oneAtATime()
	return map[string]gateway.Endpoint{
		"POST /api/bingo/words":          inTurn(readWords),
		"GET /api/matches/{match}/coach": inTurn(coach(rooms)),
		"GET /api/qr":                    inviteCode,
	}
}

// oneAtATime keeps routes that compute from taking more than one core from the rooms.
func oneAtATime() func(gateway.Endpoint) gateway.Endpoint {
	busy := make(chan struct{}, 1)
	return func(endpoint gateway.Endpoint) gateway.Endpoint {
		return func(r *http.Request, body []byte) (any, error) {
			select {
			case busy <- struct{}{}:
				defer func() { <-busy }()
				return endpoint(r, body)
			case <-r.Context().Done():
				return nil, r.Context().Err()
			}
		}
	}
}

// readWords answers even for a list that a room would refuse, since seeing a
// wrong guess is how the host corrects it.
func readWords(r *http.Request, body []byte) (any, error) {
	query := r.URL.Query()
	reading, err := wordlist.Read(body, wordlist.Format{
		Encoding: query.Get("encoding"), Separator: query.Get("separator"), Header: query.Get("header"), Columns: query.Get("columns"),
	})
	if err != nil {
		return nil, err
	}
	_, problem := wordlist.Check(reading.Words)
	return struct {
		*wordlist.Reading
		Problem error `json:"problem"`
	}{reading, problem}, nil
}
