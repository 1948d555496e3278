package room

import "errors"

// visit runs an action in a room's goroutine, loading the room if need be, without joining it.
func (h *Hub) visit(code string, action func(*room) error) error {
	for {
		r, err := h.open(code)
		if err != nil {
			return err
		}
		req := &visitRequest{room: r, action: action, result: make(chan error, 1)}
		r.post(req)
		select {
		case err := <-req.result:
			return err
		case <-r.done:
			if !errors.Is(r.stopped, errUnloaded) {
				return r.stopped
			}
		}
	}
}

type visitRequest struct {
	room   *room
	action func(*room) error
	result chan error
}

func (req *visitRequest) handle() error {
	if err := req.room.refresh(); err != nil {
		return err
	}
	return req.action(req.room)
}

func (req *visitRequest) reply(err error) { req.result <- err }
