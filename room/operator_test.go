package room_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room"
)

func inspect(t *testing.T, r *roomtest.Room, change room.Restriction) (seen roomtest.Message) {
	t.Helper()
	inspection, err := r.Hub.Inspect(r.Code, change)
	encoded, _ := json.Marshal(inspection)
	if err != nil || json.Unmarshal(encoded, &seen) != nil {
		t.Fatal(err)
	}
	return seen
}

func TestTheOperatorSeesWhoSpokeAndLeft(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann := r.Enter(room.Join{Name: "Ann", Token: r.Token, Address: "192.0.2.1"})
		ben := r.Enter(room.Join{Name: "Ben", Address: "192.0.2.2"})
		cy := r.Enter(room.Join{Name: "Cy", Address: "192.0.2.3"})
		ben.Do("chat", "text", "something rude")
		ben.Do("leave")
		cy.Do("rename", "name", "Rude")
		cy.Do("leave")
		ann.Sync()
		heard := len(ann.Heard())

		seen := inspect(t, r, room.Restriction{})
		for i, want := range []string{"Ann 192.0.2.1 true", "Ben 192.0.2.2 null", "Rude 192.0.2.3 null"} {
			at := fmt.Sprint("people.", i, ".")
			roomtest.Want(t, "person", seen.Text(at+"name")+" "+seen.Text(at+"address")+" "+seen.JSON(at+"online"), want)
		}
		roomtest.Want(t, "chat", seen.Text("chat.0.text"), "something rude")
		roomtest.Wait(0)
		roomtest.Want(t, "messages that the reading caused", len(ann.Heard())-heard, 0)
		roomtest.Want(t, "an address reaches players", strings.Contains(fmt.Sprint(ann.Heard(), r.Peek()), "192.0.2"), false)
	})
}

func TestAClosedRoomLetsNobodyInUntilItIsReopened(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann, ben, watcher := r.Host("Ann"), r.Player("Ben"), r.Spectator()
		ann.Do("start")
		inspect(t, r, room.Restriction{Closed: new(true)})
		roomtest.Want(t, "close codes", fmt.Sprint(ann.AwaitClose(), ben.AwaitClose(), watcher.AwaitClose()), "4003 4003 4003")

		r.Restart(time.Hour)
		for _, join := range []room.Join{{Token: ann.Token}, {}, {Role: "spectator", Beside: ann.Token}} {
			_, refusal := r.TryJoin(join)
			roomtest.Want(t, "refusal", refusal, room.RoomClosed)
		}
		_, err := r.Hub.Lookup(r.Code)
		roomtest.Want(t, "lookup", codeOf(err), room.RoomClosed)
		roomtest.Want(t, "in the overview", r.Hub.Overview().Rooms[0].Closed, true)

		inspect(t, r, room.Restriction{Closed: new(false)})
		back := r.Return(ben)
		roomtest.Want(t, "seat and phase", back.ID+back.Welcome.Text("room.phase"), ben.ID+"playing")
	})
}

func TestTheOwnerCannotListAnUnlistedRoom(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		r.Host("Ann").Do("set_options", "public", true)
		inspect(t, r, room.Restriction{Unlisted: new(true)})
		r.Restart(0)
		r.Host("Ann").Do("set_options", "public", true)
		roomtest.Want(t, "listed", len(r.Hub.Listed()), 0)
		inspect(t, r, room.Restriction{Unlisted: new(false)})
		roomtest.Want(t, "listed again", len(r.Hub.Listed()), 1)
	})
}

func codeOf(err error) room.ErrorCode {
	if refusal, ok := errors.AsType[*room.Error](err); ok {
		return refusal.Code
	}
	return ""
}
