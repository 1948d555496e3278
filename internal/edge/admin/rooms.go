package admin

import (
	"net/http"

	"go.uber.org/zap"

	"popline/internal/edge/httpx"
	"popline/room"
)

func (c *Console) listRooms(w http.ResponseWriter, _ *http.Request) error {
	return httpx.WriteJSON(w, http.StatusOK, c.config.Rooms.Overview())
}

func (c *Console) readRoom(w http.ResponseWriter, r *http.Request) error {
	seen, err := c.config.Rooms.Inspect(r.PathValue("code"), room.Restriction{})
	if err != nil {
		return err
	}
	c.config.Log.Info("the operator read a room", zap.String("room", seen.Code), from(r))
	return httpx.WriteJSON(w, http.StatusOK, seen)
}

func (c *Console) restrictRoom(w http.ResponseWriter, r *http.Request) error {
	change, err := httpx.ReadJSON[room.Restriction](w, r)
	if err != nil {
		return err
	}
	if change == (room.Restriction{}) {
		return room.Refuse(room.BadMessage, `Give "closed" or "unlisted", as true or false.`)
	}
	seen, err := c.config.Rooms.Inspect(r.PathValue("code"), change)
	if err != nil {
		return err
	}
	c.config.Log.Info("the operator changed a room", zap.String("room", seen.Code),
		zap.Bool("closed", seen.Closed), zap.Bool("unlisted", seen.Unlisted), from(r))
	return httpx.WriteJSON(w, http.StatusOK, seen)
}
