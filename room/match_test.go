package room

import (
	"reflect"
	"testing"
	"time"
)

func gameEntry(at int64, events ...Event) entry {
	for i := range events {
		events[i].fromGame = true
	}
	return newEntry(time.UnixMilli(at), origin{}, events)
}

func TestAMatchIsRecordedAndSummedUp(t *testing.T) {
	type fields = map[string]any
	var m matchState
	begin := func() *recording {
		return &recording{Game: "any", Members: []member{{ID: "ann", Name: "Ann"}, {ID: "bot", Name: "Bot", Bot: "easy"}, {ID: "idle"}}}
	}
	var finished *recording
	for _, e := range []entry{
		gameEntry(1000, Public("started", fields{"match": "m1", "order": []string{"bot", "ann"}})),
		gameEntry(1500, Secret("hidden", fields{}), Public("clock", fields{}).Unrecorded(), Public("move", fields{"n": 1})),
		gameEntry(4000, Public("finished", fields{"winners": []string{"ann"}})),
	} {
		var err error
		if finished, err = m.follow(e, 10, begin); err != nil {
			t.Fatal(err)
		}
	}
	if m.Phase != phaseFinished || m.Recording != nil || len(finished.Events) != 3 ||
		string(finished.Events[1]) != `{"type":"move","seq":12,"at_ms":500,"n":1}` {
		t.Errorf("the match is %+v, and its events %s", m, finished.Events)
	}
	got, err := Kind{}.ResultOf(m.MatchID, mustEncode(finished))
	want := Result{Match: "m1", Game: "any", StartedAt: 1000, LengthMS: 3000, Seats: []ResultSeat{
		{Standing: Standing{Member: "bot"}, Name: "Bot", Bot: "easy"}, {Standing: Standing{Member: "ann", Place: 1}, Name: "Ann"},
	}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the result is %+v (%v), want %+v", got, err, want)
	}
}
