package api

import (
	"net/http"

	"popline/internal/bingo/wordlist"
	"popline/internal/edge/httpx"
)

// checkedList is a word list as it was read, and why a room would refuse it, if it would.
type checkedList struct {
	*wordlist.Reading
	Problem error `json:"problem"`
}

// readWords answers even for a list that a room would refuse, since seeing a
// wrong guess is how the host corrects it.
func (h handlers) readWords(w http.ResponseWriter, r *http.Request) error {
	body, err := httpx.ReadBody(w, r)
	if err != nil {
		return err
	}
	query := r.URL.Query()
	format := wordlist.Format{
		Encoding: query.Get("encoding"), Separator: query.Get("separator"), Header: query.Get("header"), Columns: query.Get("columns"),
	}
	var list checkedList
	err = h.limits.Compute(r, func() (err error) {
		if list.Reading, err = wordlist.Read(body, format); err == nil {
			_, list.Problem = wordlist.Check(list.Words)
		}
		return err
	})
	if err != nil {
		return err
	}
	return httpx.WriteJSON(w, http.StatusOK, list)
}
