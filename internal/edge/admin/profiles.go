package admin

import (
	"context"
	"net/http"

	"go.uber.org/zap"

	"popline/internal/edge/httpx"
	"popline/room"
)

// Profiles is the operator's say over who is on the leaderboards.
type Profiles interface {
	Barred(ctx context.Context, id string) (name string, barred bool, err error)
	SetBarred(ctx context.Context, id string, barred bool) error
}

func (c *Console) readProfile(w http.ResponseWriter, r *http.Request) error {
	name, barred, err := c.config.Profiles.Barred(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	return httpx.WriteJSON(w, http.StatusOK, map[string]any{"name": name, "barred": barred})
}

func (c *Console) barProfile(w http.ResponseWriter, r *http.Request) error {
	args, err := httpx.ReadJSON[struct{ Barred *bool }](w, r)
	if err != nil {
		return err
	}
	if args.Barred == nil {
		return room.Refuse(room.BadMessage, `Give "barred", as true or false.`)
	}
	id := r.PathValue("id")
	if err := c.config.Profiles.SetBarred(r.Context(), id, *args.Barred); err != nil {
		return err
	}
	c.config.Log.Info("the operator changed a profile", zap.String("profile", id), zap.Bool("barred", *args.Barred), from(r))
	return writeDone(w)
}
