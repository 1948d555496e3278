package room

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
)

// maxCommandID is the largest integer that JavaScript holds exactly.
const maxCommandID = 1<<53 - 1

// Command is a message from a client or a bot.
type Command struct {
	Type string
	// Data is a JSON object with the command's arguments.
	Data json.RawMessage
}

// NewCommand builds the command that a bot sends.
func NewCommand(commandType string, arguments any) Command {
	return Command{Type: commandType, Data: mustEncode(arguments)}
}

// Decode reads the command's arguments. A failure is a bad_message [*Error].
func (c Command) Decode(arguments any) error {
	return decodeCommand(c.Data, arguments)
}

// Unknown is the refusal for a command that nobody handles.
func (c Command) Unknown() error {
	return Refuse(BadMessage, "There is no command %.40q in this room.", c.Type)
}

// parseCommand returns the id even with an error, where it could be read, so
// that the sender can match the error to its command.
func parseCommand(raw []byte) (command Command, id int64, err error) {
	var head struct {
		Type string `json:"type"`
		ID   int64  `json:"id"`
	}
	err = decodeCommand(raw, &head)
	if head.ID < 0 || head.ID > maxCommandID {
		return Command{}, 0, errNeedsID
	}
	if err == nil && head.Type == "" {
		err = Refuse(BadMessage, "A message needs a type.")
	}
	return Command{Type: head.Type, Data: raw}, head.ID, err
}

var errNeedsID = Refuse(BadMessage, "A command needs an id that rises from 1.")

// DecodeOptions lays a partial change over options, and refuses a name that
// they do not have, since a misspelt option would otherwise do nothing.
func DecodeOptions(change json.RawMessage, options any) error {
	if len(change) == 0 {
		return nil
	}
	decoder := json.NewDecoder(strings.NewReader(string(change)))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(options)
	if err != nil {
		if name, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown {
			return Refuse(BadMessage, "There is no option %.40s.", name)
		}
	}
	return explainJSON(err)
}

// explainJSON rewords a decoding error without Go's type names.
func explainJSON(err error) error {
	if err == nil {
		return nil
	}
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return Refuse(BadMessage, "Expected a JSON object.")
		}
		return Refuse(BadMessage, "%q must be %s.", jsonPath(mismatch.Field), describeType(mismatch.Type))
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return Refuse(BadMessage, "That is not valid JSON: %.100s.", err)
	}
	return Refuse(BadMessage, "%.200s", err)
}

// jsonPath is a field as the sender wrote it. The decoder's path has Go's names
// for embedded structs and untagged fields, and no name in a message has a capital.
func jsonPath(field string) string {
	names := strings.Split(field, ".")
	last := strings.ToLower(names[len(names)-1])
	outer := slices.DeleteFunc(names[:len(names)-1], func(name string) bool { return name != strings.ToLower(name) })
	return strings.Join(append(outer, last), ".")
}

func describeType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Int, reflect.Int64:
		return "a whole number"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice, reflect.Array:
		return "a list"
	case reflect.Struct, reflect.Map:
		return "an object"
	default:
		return "text"
	}
}

// CheckRange refuses an option that is not from least to most.
func CheckRange(option string, value, least, most int) error {
	if value >= least && value <= most {
		return nil
	}
	return Refuse(BadMessage, "%q must be from %d to %d, not %d.", option, least, most, value).
		Because("option_range", map[string]any{"option": option, "min": least, "max": most})
}
