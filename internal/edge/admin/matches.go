package admin

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/google/uuid"
	"go.uber.org/zap"

	"popline/internal/edge/httpx"
	"popline/room"
)

// matchSummary is enough of a match to tell that it is the one meant.
type matchSummary struct {
	ID        string `json:"id"`
	Game      string `json:"game"`
	StartedAt int64  `json:"started_at"`
	Members   []struct {
		Name string `json:"name"`
		Bot  string `json:"bot,omitempty"`
	} `json:"members"`
}

var errNoMatch = room.Refuse(room.NoMatch, "There is no finished match with that id.")

func parseMatchID(typed string) (string, error) {
	id, err := uuid.Parse(typed)
	if err != nil {
		return "", errNoMatch
	}
	return id.String(), nil
}

func (c *Console) summarise(ctx context.Context, typed string) (summary matchSummary, err error) {
	if summary.ID, err = parseMatchID(typed); err != nil {
		return summary, err
	}
	record, err := c.config.Store.Match(ctx, summary.ID)
	if errors.Is(err, room.ErrNotFound) {
		return summary, errNoMatch
	}
	if err != nil {
		return summary, c.storageFailure(err)
	}
	// A record that cannot be read must still be found, so that it can be removed.
	_ = json.Unmarshal(record, &summary)
	return summary, nil
}

func (c *Console) readMatch(w http.ResponseWriter, r *http.Request) error {
	summary, err := c.summarise(r.Context(), r.PathValue("match"))
	if err != nil {
		return err
	}
	return httpx.WriteJSON(w, http.StatusOK, summary)
}

func (c *Console) removeMatch(w http.ResponseWriter, r *http.Request) error {
	id, err := parseMatchID(r.PathValue("match"))
	if err != nil {
		return err
	}
	if err := c.config.Store.RemoveMatch(r.Context(), id); errors.Is(err, room.ErrNotFound) {
		return errNoMatch
	} else if err != nil {
		return c.storageFailure(err)
	}
	// The id no longer opens anything, so it may be logged.
	c.config.Log.Info("the operator removed a match", zap.String("match", id), from(r))
	return writeDone(w)
}
