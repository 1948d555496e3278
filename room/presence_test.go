package room

import (
	"math/rand/v2"
	"testing"
	"time"

	"popline/internal/text/names"
)

func TestDowntimeIsHeldAgainstNobody(t *testing.T) {
	loaded := time.Unix(1000, 0)
	r, p, ann := rosterOf("ann", "ben"), newPresence(loaded), &client{id: "ann"}
	p.attach(ann, r)
	p.detach(ann, loaded.Add(time.Minute))
	if !p.offlineSince("ben").Equal(loaded) || !p.offlineSince("ann").Equal(loaded.Add(time.Minute)) {
		t.Errorf("offline since %v and %v", p.offlineSince("ben"), p.offlineSince("ann"))
	}
	if got := p.longestOffline(r).ID; got != "ben" || !p.emptySince.Equal(loaded.Add(time.Minute)) {
		t.Errorf("%s has been gone longest, and the room empty since %v", got, p.emptySince)
	}
}

func TestTheCrowdsIndexesAgree(t *testing.T) {
	random, p, r := rand.New(rand.NewPCG(1, 2)), newPresence(time.Time{}), new(roster)
	var clients []*client
	for _, name := range []string{"ann", "ben", "cy", "di", "ed"} {
		clients = append(clients, &client{id: MemberID(name), name: name})
	}
	for range 500 {
		if c := clients[random.IntN(len(clients))]; c.attached {
			p.detach(c, time.Time{})
		} else {
			p.attach(c, r)
		}
		for _, c := range clients {
			listed := c.index < len(p.crowdOrder) && p.crowdOrder[c.index] == c
			if listed != c.attached || (p.client(c.id) == c) != c.attached || p.crowdHasLook(names.Look(c.name), "") != c.attached {
				t.Fatalf("%s is attached: %t, but the crowd is %v", c.name, c.attached, p.crowd)
			}
		}
	}
}
