package room

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestOnlyAFlatObjectOfWordsAndNumbersIsPlain(t *testing.T) {
	for _, plain := range []string{`{"type":"call","id":7,"number":0}`, `{"a_b":""}` + "\n"} {
		if !isPlain([]byte(plain)) {
			t.Errorf("%s is not plain", plain)
		}
		for end := range len(strings.TrimSpace(plain)) {
			if isPlain([]byte(plain[:end])) {
				t.Errorf("%s is plain", plain[:end])
			}
		}
	}
	for _, other := range []string{
		`{}`, `{"a":1,}`, `{"a":1}}`, `{"a":1} 2`, `{"a":01}`, `{"a":-1}`, `{"a":1.5}`, `{"a":1234567890123456}`, `{"A":1}`,
		`{"a":"\n"}`, `{"a":[1]}`, `{"a":{"b":1}}`, `{"a":null}`, `{"a":1{"b":1}`, `{1:1}`, `,"a":1}`,
	} {
		if isPlain([]byte(other)) {
			t.Errorf("%s is plain", other)
		}
	}
}

// everyArgument has each kind of field that a command's arguments use.
type everyArgument struct {
	aboutMember
	Type    string `json:"type"`
	ID      int64  `json:"id"`
	Number  *int   `json:"number"`
	Small   uint8
	Real    float64
	Flag    *bool
	Text    *string
	Cells   []int
	Pair    [2]int
	Teams   map[MemberID]int
	Nested  struct{ Size int }
	Options json.RawMessage
	Any     any
}

func TestCommandsDecodeAsInTheStandardLibrary(t *testing.T) {
	names := rapid.SampledFrom(strings.Fields("member type id number small real flag text cells pair teams nested options any other typ ids Type"))
	values := rapid.OneOf(
		rapid.StringMatching(`"[a-z_]{0,20}"`), rapid.StringMatching(`[0-9]{1,3}`), rapid.StringMatching(`[1-9][0-9]{0,20}`),
		rapid.SampledFrom([]string{`null`, `true`, `-1`, `[1]`, `{"size":1}`, `"`, ``}),
	)
	pair := rapid.Custom(func(t *rapid.T) string { return fmt.Sprintf("%q:%s", names.Draw(t, "name"), values.Draw(t, "value")) })
	rapid.Check(t, func(t *rapid.T) {
		for _, pairs := range rapid.SliceOfN(rapid.SliceOfN(pair, 1, 4), 20, 20).Draw(t, "commands") {
			raw := []byte("{" + strings.Join(pairs, ",") + "}")
			var got, want everyArgument
			err, wantErr := decodeCommand(raw, &got), explainJSON(json.Unmarshal(raw, &want))
			if !reflect.DeepEqual(err, wantErr) || !reflect.DeepEqual(got, want) {
				t.Fatalf("%s decoded as %+v (%v), not %+v (%v)", raw, got, err, want, wantErr)
			}
		}
	})
}
