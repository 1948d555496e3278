//go:build unix

package cluster

import (
	"fmt"
	"net/http"
	"testing"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

func TestTheAdminPageOfOneNodeCoversTheCluster(t *testing.T) {
	const troll = "203.0.113.9"
	s := startCluster(t, 1, 0)
	start := func(flags ...string) *rig.Server {
		return rig.Start(t, append(flags, "-nats", rig.NATSURL(s.nats), "-nats-replicas", "1", "-trusted-proxies", "127.0.0.1")...)
	}
	admin, other := start("-admin-secret", rig.AdminSecret), start()
	code, token := other.Create(`{"game":"bingo","public":true,"private_replays":true}`)
	ann, ben := other.Join(code, "token", token), other.JoinFrom(troll, code).Welcomed()
	relayed := admin.JoinFrom("198.51.100.7", code).Welcomed()
	ben.Do("chat", "text", "something rude")
	ann.Do("start")
	ann.Do("end")
	match := ann.Await("finished").Text("match")
	replay := func(key string) int {
		status, _ := admin.Request("GET", "/api/matches/"+match, "", "Authorization", "Bearer "+key)
		return status
	}
	key := relayed.Welcome.Text("replay_key")
	roomtest.Want(t, "a private replay", fmt.Sprint(replay(""), replay(key)), "403 200")

	eventually(t, "the other node's room is in the overview", func() bool { return admin.Admin("/rooms", "").Text("rooms.0.code") == code })
	seen := admin.Admin("/rooms/"+code, "")
	roomtest.Want(t, "addresses", seen.Text("people.1.address")+" "+seen.Text("people.2.address"), troll+" 198.51.100.7")
	other.Request("POST", "/api/reports", `{"room":"`+code+`","reason":"chat"}`)
	evidence := admin.Admin("/reports/"+admin.Admin("", "").Text("reports.0.id"), "")
	roomtest.Want(t, "reported chat", evidence.Text("room.chat.0.text"), "something rude")

	admin.Admin("/notice", `{"text":"Back at six"}`)
	roomtest.Want(t, "notice", ann.Await("notice").Text("notice.text"), "Back at six")
	admin.Admin("/ban", `{"address":"`+troll+`"}`)
	roomtest.Want(t, "banned", ben.AwaitClose(), 4003)
	admin.Admin("/rooms/"+code, `{"unlisted":true}`)
	_, list := other.Request("GET", "/api/rooms", "")
	roomtest.Want(t, "listed", list.JSON("rooms"), "[]")
	admin.Admin("/matches/"+match+"/remove", "{}")
	admin.Admin("/rooms/"+code, `{"closed":true}`)
	roomtest.Want(t, "closed", fmt.Sprint(ann.AwaitClose(), relayed.AwaitClose()), "4003 4003")

	other.Stop()
	eventually(t, "the room is closed on its next node", func() bool {
		return admin.TryJoin(code, "token", token).Await("error").Text("code") == "room_closed"
	})
	roomtest.Want(t, "a removed replay", replay(key), http.StatusNotFound)
}
