package room_test

import (
	"encoding/json"
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room"
	"popline/room/bingo"
)

// poisonedGame answers two commands with events that it cannot apply.
type poisonedGame struct{ room.Game }

func (g poisonedGame) Decide(in room.Input) ([]room.Event, error) {
	if in.Command.Type == "unknown" || in.Command.Type == "panic" {
		return []room.Event{room.Public(in.Command.Type, struct{}{})}, nil
	}
	return g.Game.Decide(in)
}

func (g poisonedGame) Apply(e room.Event) error {
	if e.Type == "panic" {
		panic("a bug in Apply")
	}
	return g.Game.Apply(e)
}

func TestAnEventThatCannotBeAppliedIsNeverStored(t *testing.T) {
	kind := bingo.Kind()
	sound := kind.New
	kind.New = func() room.Game { return poisonedGame{sound()} }
	roomtest.Run(t, kind, "", func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		ann.Refused("server_error", "unknown")
		ann.Refused("server_error", "panic")
		ann.Do("chat", "text", "still here")
		roomtest.Want(t, "events heard", len(ann.Events()), 1)
		roomtest.Want(t, "faults logged", r.TakeFaults(), 2)
		r.Restart(0)
		roomtest.Want(t, "chat", r.Return(ann).Welcome.Text("room.chat.0.text"), "still here")
	})
}

func appendBehindTheRoom(t *testing.T, r *roomtest.Room, entries ...string) {
	r.Restart(0)
	for _, entry := range entries {
		stored, err := r.Journal.Load(t.Context(), r.Code)
		roomtest.Want(t, "error in loading", err, nil)
		err = r.Journal.Append(t.Context(), room.Write{Room: stored.ID, Version: stored.Version, Entry: []byte(entry)})
		roomtest.Want(t, "error in appending", err, nil)
	}
}

const nobodyJoins = `"events":[{"type":"chat","data":{"text":"half"}},{"type":"joined","data":{"member":{"id":"nobody"}}}]`

func TestARoomThatAnOlderServerBrokeOpensAgain(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		ann.Do("chat", "text", "before")
		appendBehindTheRoom(t, r, `{"at":1,`+nobodyJoins+`}`)
		r.Return(ann).Do("chat", "text", "after")
		r.Restart(0)
		chat := r.Return(ann).Welcome.Object("room")
		roomtest.Want(t, "chat", chat.Text("chat.0.text")+" "+chat.Text("chat.1.text"), "before after")
		roomtest.Want(t, "faults logged", r.TakeFaults(), 1)
	})
}

func TestAnEntryThatPeopleWereToldOfIsNeverDropped(t *testing.T) {
	for name, entries := range map[string][]string{
		"proved by its writer": {`{"at":1,"ok":true,` + nobodyJoins + `}`},
		"followed by another":  {`{"at":1,` + nobodyJoins + `}`, `{"at":2}`},
	} {
		t.Run(name, func(t *testing.T) {
			inRoom(t, func(t *testing.T, r *roomtest.Room) {
				appendBehindTheRoom(t, r, entries...)
				writes := r.Journal.Appends()
				_, refusal := r.TryJoin(room.Join{})
				roomtest.Want(t, "refusal", refusal, room.ServerError)
				roomtest.Want(t, "writes", r.Journal.Appends(), writes)
				roomtest.Want(t, "faults logged", r.TakeFaults(), 1)
			})
		})
	}
}

func TestStoredOptionsOutliveTheirLimits(t *testing.T) {
	kind, stricter := bingo.Kind(), false
	lenient := kind.Options
	kind.Options = func(current any, change json.RawMessage) (any, error) {
		options, err := lenient(current, change)
		if err != nil || !stricter {
			return options, err
		}
		var checked struct{ Size int }
		encoded, _ := json.Marshal(options)
		_ = json.Unmarshal(encoded, &checked)
		return options, room.CheckRange("size", checked.Size, 3, 5)
	}
	roomtest.Run(t, kind, `{"size":7}`, func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		ann.Do("set_options", "options", roomtest.Fields("lines", 2))
		r.Restart(time.Minute)
		stricter = true
		ann = r.Return(ann)
		r.Player("Ben")
		ann.Refused("bad_message", "set_options", "options", roomtest.Fields("size", 6))
		ann.Do("set_options", "public", true)
		ann.Do("start")
		roomtest.Want(t, "cells", len(ann.Await("view").List("game.card")), 49)
	})
}
