//go:build unix

package cluster

import (
	"testing"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

func TestAListLargerThanANATSMessageReachesAnotherNode(t *testing.T) {
	s := startCluster(t, 1, 2)
	near, far := s.nodes[0], s.nodes[1]
	code, token := near.Create(`{"game":"bingo","options":{"words":true}}`)
	host := near.Join(code, "token", token)
	path := "/api/rooms/" + code + "/words"

	status, _ := far.Request("GET", path, "", "Authorization", "Bearer "+far.Join(code).Token)
	roomtest.Want(t, "a pupil's request", status, 403)
	status, _ = far.Request("PUT", path, `{"words":`+rig.LongWordList(1800)+`}`, "Authorization", "Bearer "+token)
	roomtest.Want(t, "the owner's", status, 200)
	roomtest.Want(t, "words in the room", host.Await("list").Int("words"), 1800)
	_, list := far.Request("GET", path, "", "Authorization", "Bearer "+token)
	roomtest.Want(t, "the last word", list.Text("words.1799.word"), "owl 1800")
}
