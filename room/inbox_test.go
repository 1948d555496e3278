package room_test

import (
	"fmt"
	"sync"
	"testing"

	"popline/internal/roomtest"
)

// The room gives up its goroutine whenever its inbox is empty, and senders fill the inbox many times over.
func TestRacingSendersAreAllAnsweredInOrder(t *testing.T) {
	const senders, commands = 8, 150
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		var clients []*roomtest.Client
		for range senders {
			clients = append(clients, r.Spectator())
		}
		var sending sync.WaitGroup
		for _, c := range clients {
			sending.Go(func() {
				for id := range commands {
					c.Write(fmt.Sprintf(`{"type":"ping","id":%d}`, id+1))
				}
			})
		}
		sending.Wait()
		for _, c := range clients {
			for id := range commands {
				roomtest.Want(t, "ack", c.Await("ack").Int("id"), id+1)
			}
		}
	})
}
