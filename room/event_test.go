package room_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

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
