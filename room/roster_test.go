package room

import (
	"errors"
	"fmt"
	"slices"
	"testing"
)

func rosterOf(seated ...MemberID) *roster {
	r := new(roster)
	for _, id := range seated {
		r.admit(person{ID: id, TokenHash: hashToken(string(id))})
		r.seat(id)
	}
	return r
}

func among(ids ...MemberID) func(MemberID) bool {
	return func(id MemberID) bool { return slices.Contains(ids, id) }
}

func TestOnlyAFinalDepartureVoidsAToken(t *testing.T) {
	for why, kept := range map[departure]bool{departLeft: false, departKicked: false, departWatching: true, departAway: true} {
		r := rosterOf("ann")
		r.unseat("ann", why)
		if got := r.holder(hashToken("ann")) != nil; got != kept || r.seatsTaken() != 0 {
			t.Errorf("%s: the token is kept: %t, and %d seats are taken", why, got, r.seatsTaken())
		}
	}
}

func TestTheNextHostIsTheEarliestPlayerOnline(t *testing.T) {
	r := rosterOf("host", "watcher", "ben", "cy")
	r.setHost("host")
	r.unseat("watcher", departWatching)
	r.unseat("ben", departAway)
	r.seat("ben")
	for want, online := range map[MemberID][]MemberID{
		"cy": {"host", "watcher", "ben", "cy"}, "ben": {"watcher", "ben"}, "watcher": {"watcher"},
	} {
		if got := r.nextHost(among(online...)); got.ID != want {
			t.Errorf("with %v online the next host is %s, want %s", online, got.ID, want)
		}
	}
	if got := r.nextHost(among("host")); got != nil {
		t.Errorf("%s is offline, yet the next host", got.ID)
	}
}

func TestAFullRosterForgetsNobodyWhoIsOnline(t *testing.T) {
	r := new(roster)
	for i := range defaultSeats + sparePeople {
		r.admit(person{ID: MemberID(fmt.Sprint(i)), TokenHash: hashToken(fmt.Sprint(i))})
	}
	if _, err := r.admission(person{ID: "new"}, rolePlayer, defaultSeats, func(MemberID) bool { return true }); !errors.Is(err, errRoomFull) {
		t.Errorf("got %v, want the room to be full", err)
	}
	events, err := r.admission(person{ID: "new"}, roleSpectator, defaultSeats, among("0"))
	if err != nil || string(events[0].Data) != `{"member":"1","name":"","reason":"left"}` || events[0].audience != ToNobody {
		t.Errorf("got %v, %v; want the second person forgotten in private", events, err)
	}
}
