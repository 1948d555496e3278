//go:build unix

package cluster

import (
	"net/http"
	"testing"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

func TestAnAddressHasOneShareOfTheWholeCluster(t *testing.T) {
	const greedy, neighbour = "192.0.2.1", "192.0.2.2"
	flags := []string{
		"-nats", rig.NATSURL(rig.StartNATS(t, 1, "")), "-nats-replicas", "1", "-trusted-proxies", "127.0.0.1", "-ip-bytes-per-hour", "100KB",
	}
	owner, other := rig.Start(t, flags...), rig.Start(t, flags...)
	join := func(node *rig.Server, address, code string, fields ...any) *rig.Client {
		c := rig.Connect(t, node.URL, code, "X-Forwarded-For", address)
		c.Write(rig.JoinMessage(fields...))
		return c.Welcomed()
	}
	// open makes a room on the owner, with its host on the other node.
	open := func(address string) (code string, host *rig.Client) {
		code, token := owner.Create(`{"game":"bingo","public":true}`)
		owner.Request(http.MethodGet, "/api/rooms/"+code, "")
		return code, join(other, address, code, "token", token)
	}
	quiet, _ := open(neighbour)
	crowded, host := open(greedy)
	second, _ := open(greedy)
	for range 3 {
		join(other, greedy, crowded, "role", "spectator")
	}
	late, _ := open("192.0.2.3")
	list := awaitList(t, other, 4)
	for place, code := range []string{quiet, crowded, late, second} {
		listed := roomtest.Message(list.List("rooms")[place].(map[string]any))
		roomtest.Want(t, "room", listed.Text("code"), code)
		roomtest.Want(t, "addresses shown", listed.Get("listing"), nil)
	}

	for range 20 {
		host.Do("add_bot", "level", "easy")
	}
	host.Do("start")
	for range 50 {
		host.Try("restart")
	}
	roomtest.Want(t, "reason", host.Refused("rate_limited", "restart").Text("reason"), "journal_hour")

	code, _ := other.Create(`{"game":"bingo"}`)
	elsewhere := join(other, greedy, code, "role", "spectator")
	// Only a host may start, so asking stores nothing on this node.
	eventually(t, "the other node knows", func() bool { return elsewhere.Try("start").Text("reason") == "journal_hour" })
	join(other, neighbour, code).Do("chat", "text", "I can still play")
}
