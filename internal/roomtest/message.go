package roomtest

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"
)

// Message is a JSON object. Its getters take a path such as "room.members.0.id",
// and return the zero value where there is nothing.
type Message map[string]any

// Get returns the value at a path.
func (m Message) Get(path string) any {
	var at any = map[string]any(m)
	for key := range strings.SplitSeq(path, ".") {
		switch container := at.(type) {
		case map[string]any:
			at = container[key]
		case []any:
			i, err := strconv.Atoi(key)
			if err != nil || i >= len(container) {
				return nil
			}
			at = container[i]
		default:
			return nil
		}
	}
	return at
}

// Type returns the message's type.
func (m Message) Type() string { return m.Text("type") }

// Text returns a string.
func (m Message) Text(path string) string {
	text, _ := m.Get(path).(string)
	return text
}

// Int returns a number.
func (m Message) Int(path string) int {
	number, _ := m.Get(path).(float64)
	return int(number)
}

// List returns an array.
func (m Message) List(path string) []any {
	list, _ := m.Get(path).([]any)
	return list
}

// Ints returns an array of numbers.
func (m Message) Ints(path string) (numbers []int) {
	for _, item := range m.List(path) {
		number, _ := item.(float64)
		numbers = append(numbers, int(number))
	}
	return numbers
}

// Object returns an object.
func (m Message) Object(path string) Message {
	object, _ := m.Get(path).(map[string]any)
	return object
}

// JSON returns the value at a path as JSON with sorted keys, for comparing.
func (m Message) JSON(path string) string {
	text, _ := json.Marshal(m.Get(path))
	return string(text)
}

func (m Message) String() string {
	text, _ := json.Marshal(map[string]any(m))
	return string(text)
}

// Want fails a test, and lets it go on, unless a value is the one wanted.
func Want[T comparable](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}
