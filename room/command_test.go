package room

import (
	"errors"
	"testing"
)

func TestAWrongTypeIsNamedAsItWasSent(t *testing.T) {
	type hallOptions struct {
		Style string `json:"style"`
	}
	var args struct {
		hallOptions
		Card  string
		Rules hallOptions `json:"rules"`
	}
	for data, want := range map[string]string{
		`{"style":75}`:           `"style" must be text.`,
		`{"card":51581}`:         `"card" must be text.`,
		`{"rules":{"style":75}}`: `"rules.style" must be text.`,
	} {
		refusal, ok := errors.AsType[*Error](Command{Data: []byte(data)}.Decode(&args))
		if !ok || refusal.Message != want {
			t.Errorf("%s: got %v, want %s", data, refusal, want)
		}
	}
}
