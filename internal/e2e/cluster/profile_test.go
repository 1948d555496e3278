//go:build unix

package cluster

import (
	"strings"
	"testing"

	"popline/internal/roomtest"
)

func TestProfilesOnThreeNodesWithOneLost(t *testing.T) {
	s := startCluster(t, 1, 3)
	ann, ben := s.nodes[0].NewProfile("Ann"), s.nodes[1].NewProfile("Benedict")
	for i := range 6 {
		s.nodes[i%3].Forfeit(ann, ben)
	}
	s.nodes[2].Kill()
	near, far := s.nodes[0], s.nodes[1]

	// The room runs on one node, and the profile comes by way of the other.
	code, token := near.Create(`{"game":"versus"}`)
	host, guest := near.Join(code, "token", token), far.Join(code, "profile", ben.Token)
	far.Request("POST", "/api/me/seats", `{"seats":[{"code":"`+code+`","token":"`+token+`"}]}`, "Authorization", "Bearer "+ann.Token)
	phone := far.Join(code, "profile", ann.Token)
	roomtest.Want(t, "the claimed seat", phone.ID, host.ID)
	phone.Do("start")
	phone.Do("leave")
	match := guest.Await("finished").Text("match")
	winner, loser := far.AwaitTotals(t, ann, "7 6"), near.AwaitTotals(t, ben, "7 1")
	roomtest.Want(t, "the two ratings mirror each other", winner.Int("ratings.versus")+loser.Int("ratings.versus"), 3000)

	eventually(t, "the room is on the profile", func() bool {
		_, me := far.Request("GET", "/api/me", "", "Authorization", "Bearer "+ben.Token)
		return me.Text("rooms.0.code") == code
	})
	far.Request("DELETE", "/api/me", "", "Authorization", "Bearer "+ben.Token)
	guest.AwaitClose()
	eventually(t, "the name has left the replay", func() bool {
		_, replay := near.Request("GET", "/api/matches/"+match, "")
		return strings.Contains(replay.String(), "Anonymous") && !strings.Contains(replay.String(), "Benedict")
	})
}
