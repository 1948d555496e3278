package main

import (
	"context"
	"fmt"
	"net/http"
	"slices"
)

// inboxSize is how far a workload may fall behind one of its players.
const inboxSize = 64

// room is the clients who should all receive the same events.
type room struct {
	pool *clientPool
	code string
	// hostToken goes to the first player.
	hostToken string
	clients   []*client
	// firstSeq is the number of the last event before the window.
	firstSeq int64
}

// openRoom creates a room on Popline.
func (c *clientPool) openRoom(ctx context.Context, game string, options fields) (*room, error) {
	var created struct{ Code, Token string }
	if err := c.server.call(ctx, http.MethodPost, "api/rooms", fields{"game": game, "options": options}, &created); err != nil {
		return nil, err
	}
	if c.owner != nil {
		// The first node to be asked about a room takes it.
		if err := c.owner.call(ctx, http.MethodGet, "api/rooms/"+created.Code, nil, nil); err != nil {
			return nil, err
		}
	}
	r := c.addRoom(created.Code)
	r.hostToken = created.Token
	return r, nil
}

func (r *room) join(ctx context.Context, request fields, inbox chan message) (*client, message, error) {
	request["type"] = "join"
	c, welcome, err := r.dial(ctx, request)
	if err != nil {
		return nil, welcome, err
	}
	if welcome.get("type").Str != "welcome" {
		return nil, welcome, fmt.Errorf("the server refused a join: %s", welcome.data)
	}
	c.seq, c.inbox = welcome.get("seq").Int(), inbox
	c.listen((*client).receive)
	return c, welcome, nil
}

func (r *room) addSpectators(ctx context.Context, count int) error {
	return r.pool.inParallel(ctx, count, func(int) error {
		_, _, err := r.join(ctx, fields{"role": "spectator"}, nil)
		return err
	})
}

// player is a client that a workload steers, from one goroutine.
type player struct {
	*client
	id     string
	lastID int64
}

// addPlayer seats a player. The first is the host.
func (r *room) addPlayer(ctx context.Context) (*player, error) {
	c, welcome, err := r.join(ctx, fields{"token": r.hostToken}, make(chan message, inboxSize))
	if err != nil {
		return nil, err
	}
	r.hostToken = ""
	return &player{client: c, id: welcome.get("you").Str}, nil
}

func (p *player) command(command fields) error {
	p.lastID++
	command["id"] = p.lastID
	return p.ws.WriteJSON(command)
}

// await skips to the player's next message of a type.
func (p *player) await(ctx context.Context, messageTypes ...string) (message, error) {
	for {
		select {
		case m := <-p.inbox:
			switch got := m.get("type").Str; {
			case slices.Contains(messageTypes, got):
				return m, nil
			case got == "error":
				return m, fmt.Errorf("awaiting %q: %s", messageTypes, m.data)
			}
		case <-ctx.Done():
			return message{}, fmt.Errorf("awaiting %q: %w", messageTypes, context.Cause(ctx))
		}
	}
}
