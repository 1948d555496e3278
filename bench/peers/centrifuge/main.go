// Command centrifuge broadcasts a recording with centrifugal/centrifuge, set up as
// its documentation advises for many connections that mostly listen.
package main

import (
	"context"
	"log"
	"time"

	"github.com/centrifugal/centrifuge"

	"popline/bench/internal/recording"
)

func main() { log.Fatal(serve()) }

func serve() error {
	node, err := centrifuge.New(centrifuge.Config{})
	if err != nil {
		return err
	}
	node.OnConnecting(subscribe)
	if err := node.Run(); err != nil {
		return err
	}
	sockets := centrifuge.NewWebsocketHandler(node, centrifuge.WebsocketConfig{
		ReadBufferSize:             128,
		UseWriteBufferPool:         true,
		ProcessCommandsOffReadLoop: true,
		// Popline's times.
		PingPongConfig: centrifuge.PingPongConfig{PingInterval: 15 * time.Second, PongTimeout: 10 * time.Second},
	})
	return recording.Serve(sockets, func(broadcast recording.Broadcast) error {
		for _, message := range broadcast.Messages {
			if _, err := node.Publish(broadcast.Room, message); err != nil {
				return err
			}
		}
		return nil
	})
}

// subscribe puts a client in the room that it names, with no history or presence.
func subscribe(_ context.Context, e centrifuge.ConnectEvent) (centrifuge.ConnectReply, error) {
	return centrifuge.ConnectReply{
		Credentials:   &centrifuge.Credentials{},
		Subscriptions: map[string]centrifuge.SubscribeOptions{e.Name: {}},
		// A timer replaces each connection's writing goroutine, and its stack.
		WriteDelay: time.Millisecond, WriteWithTimer: true,
	}, nil
}
