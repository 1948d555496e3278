package room

import (
	"fmt"
	"reflect"
	"slices"
	"time"
)

// Audience is who hears of an event, and whether it is stored.
type Audience int

const (
	// ToNobody is stored and applied, like [Secret].
	ToNobody Audience = iota
	// ToEveryone is stored, applied, numbered and broadcast, like [Public].
	ToEveryone
	// Transient is sent and forgotten, like [Passing].
	Transient
)

// EventList declares the events of a state S, each once. A game's Apply and the
// client's types follow from it. The zero value is an empty list.
type EventList[S any] struct {
	declarations []Declaration
	appliers     map[string]func(S, Event) error
}

// Declaration describes one event of an [EventList].
type Declaration struct {
	Name     string
	Audience Audience
	Data     reflect.Type
}

// EventType makes events whose data is a T.
type EventType[T any] struct {
	name     string
	audience Audience
}

// Declare adds an event to a list, as a package is initialised. apply records it,
// and is nil for an event that changes nothing. A stored event may share its
// name with a transient one.
func Declare[S, T any](list *EventList[S], name string, audience Audience, apply func(state S, data T, at time.Time)) EventType[T] {
	list.declarations = append(list.declarations, Declaration{name, audience, reflect.TypeFor[T]()})
	if audience == Transient {
		return EventType[T]{name, audience}
	}
	if list.appliers[name] != nil {
		panic(fmt.Sprintf("the event %q is declared twice", name))
	}
	if list.appliers == nil {
		list.appliers = map[string]func(S, Event) error{}
	}
	list.appliers[name] = func(state S, e Event) error {
		if apply == nil {
			return nil
		}
		return Apply(e, func(data T) { apply(state, data, e.At) })
	}
	return EventType[T]{name, audience}
}

// Apply records a stored event in a state.
func (l *EventList[S]) Apply(state S, e Event) error {
	apply := l.appliers[e.Type]
	if apply == nil {
		return fmt.Errorf("unknown event %q", e.Type)
	}
	return apply(state, e)
}

// Declarations returns the list's events, in the order that they were declared.
func (l *EventList[S]) Declarations() []Declaration { return slices.Clone(l.declarations) }

// Name is the type of its events.
func (t EventType[T]) Name() string { return t.name }

// New returns an event for the declared audience. A transient one goes to
// everyone, unless [Event.To] or [Event.Except] narrows that.
func (t EventType[T]) New(data T) Event {
	return Event{Type: t.name, Data: mustEncode(data), audience: t.audience}
}

// Owned is New for a frequent event, whose apply function then gets data itself and not a
// decoded copy. Nothing else may keep what data points to, and it must survive a trip through JSON.
func (t EventType[T]) Owned(data T) Event {
	return Event{Type: t.name, Data: mustEncode(&data), audience: t.audience, owned: &data}
}

// Last decodes the last event of this type, and no other. With none it returns the zero T.
func (t EventType[T]) Last(events []Event) (data T, err error) {
	for _, e := range slices.Backward(events) {
		if e.Type == t.name {
			err = Apply(e, func(decoded T) { data = decoded })
			break
		}
	}
	return data, err
}

// All decodes the events of this type.
func (t EventType[T]) All(events []Event) (all []T, err error) {
	for _, e := range events {
		if e.Type != t.name {
			continue
		}
		if err := Apply(e, func(data T) { all = append(all, data) }); err != nil {
			return nil, err
		}
	}
	return all, nil
}
