package room_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room"
	"popline/room/bingo"
)

func lastResult(t *testing.T, r *roomtest.Room) room.Result {
	t.Helper()
	entries, err := r.Journal.Results(t.Context(), 0, 100)
	if err != nil || len(entries) == 0 {
		t.Fatalf("got %v, %v; want a result", entries, err)
	}
	return entries[len(entries)-1].Result
}

func seatOf(result room.Result, c *roomtest.Client) (found room.ResultSeat) {
	for _, seat := range result.Seats {
		if seat.Member == room.MemberID(c.ID) {
			found = seat
		}
	}
	return found
}

func TestAProfileReturnsToItsPlaceWithoutAToken(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Enter(room.Join{Token: r.Token, ProfileID: "ANN"}), r.Enter(room.Join{ProfileID: "BEN"})
		ann.Do("set_options", "locked", true)
		r.Restart(time.Minute)
		phone := r.Enter(room.Join{ProfileID: "BEN"})
		roomtest.Want(t, "Ben's place", phone.ID, ben.ID)
		wall := r.Enter(room.Join{ProfileID: "BEN", Role: "spectator", Beside: "profile"})
		roomtest.Want(t, "a second screen takes the place", wall.ID == ben.ID, false)

		r.Enter(room.Join{Token: r.Token, ProfileID: "SHARED"}).Do("leave")
		_, refusal := r.TryJoin(room.Join{ProfileID: "SHARED"})
		roomtest.Want(t, "the profile of a computer that opened the owner's link", refusal, room.RoomLocked)
		ann = r.Enter(room.Join{ProfileID: "ANN"})
		roomtest.Want(t, "the owner, back after leaving", ann.Welcome.Text("room.owner"), ann.ID)

		ann.Do("kick", "member", ben.ID)
		roomtest.Want(t, "the second screen's close", wall.AwaitClose(), 4002)
		ann.Do("set_options", "locked", false)
		r.Restart(time.Minute)
		for _, join := range []room.Join{{}, {Role: "spectator"}, {Role: "spectator", Beside: "profile"}} {
			join.ProfileID = "BEN"
			_, refusal = r.TryJoin(join)
			roomtest.Want(t, "a banned profile", refusal, room.Banned)
		}
	})
}

func TestRoomsReportMemberships(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		reports := make(chan room.Membership, 100)
		r.Hub.WatchMemberships(func(m room.Membership) { reports <- m })
		ann, ben := r.Enter(room.Join{Token: r.Token, ProfileID: "ANN"}), r.Player("Ben")
		r.Enter(room.Join{Role: "spectator", ProfileID: "CY"})
		if err := r.Hub.ChangeProfile(r.Code, room.ProfileChange{Profile: "BEN", Claim: ben.Token}); err != nil {
			t.Fatal(err)
		}
		ann.Do("set_owner", "member", ben.ID)
		ann.Do("leave")
		latest := map[string]string{}
		for range len(reports) {
			m := <-reports
			latest[m.Profile] += fmt.Sprintf("owner:%t,gone:%t;", m.Owner, m.Gone)
		}
		roomtest.Want(t, "reports", fmt.Sprint(latest),
			"map[ANN:owner:true,gone:false;owner:false,gone:false;owner:false,gone:true; BEN:owner:false,gone:false;owner:true,gone:false;]")
	})
}

func TestAResultHasProfilesAndItsReplayDoesNot(t *testing.T) {
	roomtest.Run(t, bingo.Kind(), `{"open_cards":true}`, func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Enter(room.Join{Token: r.Token, ProfileID: "ANN"}), r.Enter(room.Join{ProfileID: "BEN"})
		guest := r.Player("Cy")
		roomtest.Want(t, "what the room says", ann.Welcome.Text("room.unrated"), "open_cards")
		ann.Do("start")
		ann.Do("kick", "member", ben.ID)
		r.Restart(time.Second)
		r.Enter(room.Join{Token: guest.Token, ProfileID: "LATE"})
		ann = r.Return(ann)
		ann.Do("end")

		result := lastResult(t, r)
		roomtest.Want(t, "unrated", result.Unrated, "open_cards")
		for c, want := range map[*roomtest.Client]string{ann: "ANN false true", ben: "BEN true false", guest: " false false"} {
			seat := seatOf(result, c)
			roomtest.Want(t, "profile, removed, stopped", fmt.Sprint(seat.Profile, " ", seat.Removed, seat.Stopped), want)
		}
		roomtest.Want(t, "a profile in the replay", strings.Contains(r.Match(result.Match).String(), "ANN"), false)
		ann.Do("set_options", "options", map[string]any{"open_cards": false})
		roomtest.Want(t, "with closed cards", ann.Await("options").Get("unrated"), nil)
	})
}

func TestErasingAProfileLeavesNoName(t *testing.T) {
	roomtest.Run(t, bingo.Kind(), "", func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Enter(room.Join{Name: "Benedict", ProfileID: "BEN"})
		ann.Do("start")
		ann.Do("end")
		first := lastResult(t, r).Match
		ann.Do("start")
		ben.Do("chat", "text", "my address")
		if err := r.Hub.ChangeProfile(r.Code, room.ProfileChange{Profile: "BEN", Erase: true}); err != nil {
			t.Fatal(err)
		}
		if err := room.EraseProfile(t.Context(), r.Journal, first, "BEN"); err != nil {
			t.Fatal(err)
		}
		ben.AwaitClose()
		ann.Do("end")
		r.Restart(time.Second)
		results, _ := r.Journal.Results(t.Context(), 0, 10)
		roomtest.Want(t, "matches", len(results), 2)
		left := fmt.Sprint(r.Peek(), results, r.Match(first), r.Match(results[1].Result.Match))
		for _, trace := range []string{"Benedict", "BEN", "my address"} {
			roomtest.Want(t, trace, strings.Contains(left, trace), false)
		}
	})
}

func TestErasingAnOwnerWhoHasLeftSendsNobodyAway(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann, cy := r.Enter(room.Join{Token: r.Token, ProfileID: "ANN"}), r.Enter(room.Join{Role: "spectator"})
		ann.Do("leave")
		if err := r.Hub.ChangeProfile(r.Code, room.ProfileChange{Profile: "ANN", Erase: true}); err != nil {
			t.Fatal(err)
		}
		cy.Do("chat", "text", "still here")
		roomtest.Want(t, "the spectator's line", cy.Await("chat").Text("text"), "still here")
	})
}

func TestAResultSaysWhoRemovedAPlayerAndWhen(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Player("Ben")
		ann.Do("add_bot", "level", "easy")
		ann.Do("start")
		time.Sleep(time.Second)
		ann.Do("kick", "member", ben.ID)
		r.Restart(0)
		ann = r.Return(ann)
		ann.Do("remove_bot", "member", ann.Welcome.Text("room.members.1.id"))
		ann.Do("end")

		result := lastResult(t, r)
		roomtest.Want(t, "when Ben was removed", seatOf(result, ben).RemovedAtMS, int64(1000))
		for _, seat := range result.Seats {
			roomtest.Want(t, seat.Name+" was removed by Ann", string(seat.RemovedBy) == ann.ID, seat.Name != "Ann")
		}
	})
}
