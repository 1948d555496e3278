package api

import (
	"encoding/json"
	"net/http"

	"go.uber.org/zap"

	"popline/internal/bingo/wordlist"
	"popline/internal/edge/httpx"
	"popline/internal/edge/limit"
	"popline/internal/journal"
	"popline/room"
)

// maxListBody leaves room beside a full list for its picked words.
const maxListBody = 2 * wordlist.MaxBytes

// Rooms takes commands that are too large for a socket.
type Rooms interface {
	Direct(code string, command room.DirectCommand) (json.RawMessage, error)
}

// Lists serves word lists: reading a file, a room's list, and those saved under a profile.
type Lists struct {
	Rooms     Rooms
	Documents journal.Documents
	// ProfileID returns the profile that a request comes from.
	ProfileID func(*http.Request) (string, error)
	Limits    *limit.Limits
	Log       *zap.Logger
}

// Routes returns the routes whose requests are small.
func (l Lists) Routes() httpx.Routes {
	return httpx.Routes{
		"GET /api/rooms/{code}/words":    l.Limits.Download(l.getRoomWords),
		"GET /api/me/lists":              l.Limits.Download(l.listSaved),
		"GET /api/me/lists/{id}":         l.Limits.Download(l.getSaved),
		"DELETE /api/me/lists/{id}":      l.deleteSaved,
		"PUT /api/me/lists/{id}/link":    l.Limits.Download(l.setLink),
		"DELETE /api/me/lists/{id}/link": l.Limits.Download(l.setLink),
		"GET /api/lists/{link}":          l.Limits.Download(l.getShared),
	}
}

// Uploads returns the routes that take a whole list.
func (l Lists) Uploads() httpx.Routes {
	return httpx.Routes{
		"POST /api/bingo/words":       l.Limits.Upload(wordlist.MaxBytes, l.readWords),
		"PUT /api/rooms/{code}/words": l.Limits.Upload(maxListBody, l.putRoomWords),
		"PUT /api/me/lists/{id}":      l.Limits.Upload(maxListBody, l.putSaved),
	}
}

// readWords answers even for a list that a room would refuse, since seeing a
// wrong guess is how the host corrects it.
func (l Lists) readWords(w http.ResponseWriter, r *http.Request, body []byte) error {
	q := r.URL.Query()
	format := wordlist.Format{
		Encoding: q.Get("encoding"), Separator: q.Get("separator"), Header: q.Get("header"), Columns: q.Get("columns"),
		Word: q.Get("word"), Clue: q.Get("clue"), Markers: q.Get("markers"), Sheet: q.Get("sheet"), Language: q.Get("language"),
	}
	var reading *wordlist.Reading
	err := l.Limits.Compute(r, func() (err error) {
		reading, err = wordlist.Read(body, format)
		return err
	})
	if err != nil {
		return err
	}
	if !q.Has("table") {
		reading.Table = nil
	}
	return httpx.WriteJSON(w, http.StatusOK, reading)
}

// decodeList reads a body into a value, and checks the words in it, in the fair queue.
func (l Lists) decodeList(r *http.Request, body []byte, value any, words *[]wordlist.Entry) error {
	return l.Limits.Compute(r, func() (err error) {
		if err = (room.Command{Data: body}).Decode(value); err == nil {
			*words, err = wordlist.Check(*words)
		}
		return err
	})
}

func (l Lists) putRoomWords(w http.ResponseWriter, r *http.Request, body []byte) error {
	// A room checks the list again, but must not be kept busy by one that is no good.
	var list struct{ Words []wordlist.Entry }
	if err := l.decodeList(r, body, &list, &list.Words); err != nil {
		return err
	}
	if _, err := l.command(r, room.Command{Type: "set_words", Data: body}); err != nil {
		return err
	}
	return httpx.WriteJSON(w, http.StatusOK, map[string]int{"words": len(list.Words)})
}

func (l Lists) getRoomWords(w http.ResponseWriter, r *http.Request) error {
	list, err := l.command(r, room.NewCommand("get_words", struct{}{}))
	if err == nil {
		httpx.WriteEncoded(w, http.StatusOK, list)
	}
	return err
}

// command speaks to a room for the holder of a request's room token, or else of its profile's cookie.
func (l Lists) command(r *http.Request, command room.Command) (answer json.RawMessage, err error) {
	address := httpx.ClientAddress(r)
	direct := room.DirectCommand{Token: httpx.Bearer(r), Address: address.String(), Command: command}
	if direct.Token == "" {
		// Without a profile either, the room refuses.
		direct.Profile, _ = l.ProfileID(r)
	}
	err = l.Limits.Guess(address, true, func() (err error) {
		answer, err = l.Rooms.Direct(r.PathValue("code"), direct)
		return err
	})
	return answer, err
}
