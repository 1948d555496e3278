package room_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"popline/internal/roomtest"
	"popline/room"
)

type Turn struct {
	By       room.MemberID `json:"by,omitempty"`
	Deadline *int64        `json:"deadline"`
}

// everyShape has each kind of field that events and checkpoints use.
type everyShape struct {
	Turn
	Text   string
	Flag   bool                    `json:"flag,omitempty"`
	Cards  map[room.MemberID][]int `json:"cards"`
	Places []Turn                  `json:"places,omitempty"`
	Last   *Turn                   `json:"last"`
	Next   Turn                    `json:"next,omitzero"`
	Grid   [2][2]uint16            `json:"grid"`
}

func TestEventsAreTheStandardLibrarysJSON(t *testing.T) {
	awkward := rapid.SampledFrom([]string{"<&>", "\u2028", "\xff", "\x00\b\n", `"\`, "빙고", "👩‍🎨", "plain text"})
	rapid.Check(t, func(t *rapid.T) {
		value := rapid.Make[everyShape]().Draw(t, "value")
		value.Text += strings.Join(rapid.SliceOf(awkward).Draw(t, "text"), "")
		event := room.Public("any", value)
		if want, err := json.Marshal(value); err != nil || string(event.Data) != string(want) {
			t.Fatalf("encoded as %s, not %s (%v)", event.Data, want, err)
		}
		var got, want everyShape
		if err := room.Apply(event, func(applied everyShape) { got = applied }); err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal(event.Data, &want); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("decoded as %+v, not %+v (%v)", got, want, err)
		}
	})
}

func TestAnOwnedEventIsAppliedWithoutDecoding(t *testing.T) {
	var list room.EventList[*Turn]
	turned := room.Declare(&list, "turned", room.ToEveryone, func(state *Turn, data Turn, _ time.Time) { *state = data })
	turn := Turn{By: "ann", Deadline: new(int64(5))}
	event := turned.Owned(turn)
	roomtest.Want(t, "data", string(event.Data), string(turned.New(turn).Data))

	var state Turn
	roomtest.Want(t, "error in applying", list.Apply(&state, event), nil)
	roomtest.Want(t, "state", state, turn)
	err := room.Apply(event, func(other struct{ By string }) { roomtest.Want(t, "read as another type", other.By, "ann") })
	roomtest.Want(t, "error in decoding", err, nil)
}
