package room

import (
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	// With encoding/json here, a message in the bingo benchmark takes about 20% more CPU.
	// This parses only what it has written, and the commands that pass [isPlain].
	fastjson "github.com/goccy/go-json"
)

// Event is a fact that a game or a room has decided. Its constructor says who
// hears of it and whether it is stored.
type Event struct {
	Type string
	// Data is a JSON object.
	Data json.RawMessage
	// At is when the event was decided. The room sets it before Apply.
	At time.Time

	audience Audience
	// freshView marks a request for views, which is no event of its own.
	freshView  bool
	to, except MemberID
	unrecorded bool
	fromGame   bool
	// owned, if set, points to the value that Data encodes, and spares [Apply] the decoding.
	owned any
}

// Secret is stored and applied, and sent to nobody.
func Secret(eventType string, data any) Event {
	return Event{Type: eventType, Data: mustEncode(data)}
}

// Public is stored, applied, numbered and sent to everyone.
func Public(eventType string, data any) Event {
	return Event{Type: eventType, Data: mustEncode(data), audience: ToEveryone}
}

// Passing is sent to one member, or to everyone if to is empty, and forgotten.
func Passing(to MemberID, eventType string, data any) Event {
	return Event{Type: eventType, Data: mustEncode(data), audience: Transient, to: to}
}

// Relayed is [Passing] to everyone but the player that it came from.
func Relayed(from MemberID, eventType string, data any) Event {
	return Event{Type: eventType, Data: mustEncode(data), audience: Transient, except: from}
}

// FreshView sends one member, or everyone if to is empty, their view as it
// stands after the other events of the decision.
func FreshView(to MemberID) Event {
	return Event{audience: Transient, freshView: true, to: to}
}

// To narrows a transient event to one member.
func (e Event) To(member MemberID) Event {
	e.to = member
	return e
}

// Except keeps a transient event from the player that it came from.
func (e Event) Except(member MemberID) Event {
	e.except = member
	return e
}

// Unrecorded keeps a public event out of the match's replay.
func (e Event) Unrecorded() Event {
	e.unrecorded = true
	return e
}

func (e Event) stored() bool { return e.audience != Transient }

// Apply decodes an event's data and hands it to the function that records it.
func Apply[T any](e Event, record func(T)) error {
	if owned, ok := e.owned.(*T); ok {
		record(*owned)
		return nil
	}
	var data T
	if err := fastjson.Unmarshal(e.Data, &data); err != nil {
		return fmt.Errorf("event %q: %w", e.Type, err)
	}
	record(data)
	return nil
}

// mustEncode panics on a value that JSON cannot hold, which is a bug in the
// caller. The room contains the panic.
func mustEncode(value any) []byte {
	encoded, err := fastjson.Marshal(value)
	if err != nil {
		panic(err)
	}
	return encoded
}

// field is a number that a message has besides its data.
type field struct {
	name  string
	value int64
}

// envelope joins a type, further fields, and the fields of a JSON object into one message.
func envelope(messageType string, object []byte, fields ...field) []byte {
	head := append(append(append(make([]byte, 0, 96), `{"type":"`...), messageType...), '"')
	for _, f := range fields {
		head = strconv.AppendInt(append(append(append(head, `,"`...), f.name...), `":`...), f.value, 10)
	}
	message := append(make([]byte, 0, len(head)+len(object)+1), head...)
	if len(object) <= len("{}") {
		return append(message, '}')
	}
	return append(append(message, ','), object[1:]...)
}

// encode makes the message for an event that has no number.
func encode(e Event) []byte { return envelope(e.Type, e.Data) }
