package roomtest

import (
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"popline/room"
)

var updateEvents = flag.Bool("update-events", false, "rewrite the client's events.js from the Go declarations")

// CheckEventTypes fails unless the file at path holds the JSDoc types of the declared events that a client can
// receive. Under -update-events it writes the file. The union is named for the file's folder, as in BingoEvent.
//
// A pointer may be null. A slice or a map may not, unless its field has the tag `jsdoc:"nullable"`.
func CheckEventTypes(t testing.TB, path string, declarations []room.Declaration) {
	t.Helper()
	want, err := eventTypes(filepath.Base(filepath.Dir(path)), declarations)
	if err == nil && *updateEvents {
		err = os.WriteFile(path, []byte(want), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s does not match the events declared in Go. Run this test with -update-events, then the type check.", path)
	}
}

// typedefs collects the JSDoc of one file.
type typedefs struct {
	text strings.Builder
	// names holds each typedef's Go type, so that a struct is written once.
	names map[string]reflect.Type
	err   error
}

func eventTypes(folder string, declarations []room.Declaration) (string, error) {
	d := typedefs{names: map[string]reflect.Type{}}
	d.text.WriteString("// Generated from the events declared in Go, by their test under -update-events. DO NOT EDIT.\n")
	var union []string
	for _, event := range declarations {
		if event.Audience == room.ToNobody {
			continue
		}
		name, envelope := pascalCase(event.Name)+"Event", []property{{name: "type", jsType: fmt.Sprintf("%q", event.Name)}}
		sharesName := func(other room.Declaration) bool {
			return other.Name == event.Name && other.Audience == room.ToEveryone
		}
		if event.Audience == room.ToEveryone {
			// Only a replay gives the time.
			envelope = append(envelope, property{name: "seq", jsType: "number"}, property{name: "at_ms", jsType: "number", optional: true})
		} else if slices.ContainsFunc(declarations, sharesName) {
			name = "Transient" + name
		}
		d.define(name, event.Data, envelope...)
		union = append(union, name)
	}
	fmt.Fprintf(&d.text, "\n/**\n * @typedef {(\n *   | %s\n * )} %sEvent\n */\n\nexport {};\n", strings.Join(union, "\n *   | "), pascalCase(folder))
	return d.text.String(), d.err
}

func pascalCase(name string) (joined string) {
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == '_' || r == '-' }) {
		joined += strings.ToUpper(word[:1]) + word[1:]
	}
	return joined
}

func (d *typedefs) fail(format string, args ...any) {
	d.err = errors.Join(d.err, fmt.Errorf(format, args...))
}

// define writes a struct's typedef, after those that it refers to.
func (d *typedefs) define(name string, t reflect.Type, envelope ...property) {
	if other, defined := d.names[name]; defined {
		if other != t {
			d.fail("%v and %v would both be named %s", other, t, name)
		}
		return
	}
	if t.Kind() != reflect.Struct {
		d.fail("the data of %s is %v, not a struct", name, t)
		return
	}
	d.names[name] = t
	properties := d.properties(t)
	for _, p := range properties {
		if slices.ContainsFunc(envelope, func(e property) bool { return e.name == p.name }) {
			d.fail("%v has a field %q, which the room sets", t, p.name)
		}
	}
	fmt.Fprintf(&d.text, "\n/**\n * @typedef {object} %s\n", name)
	for _, p := range append(envelope, properties...) {
		if p.optional {
			p.name = "[" + p.name + "]"
		}
		fmt.Fprintf(&d.text, " * @property {%s} %s\n", p.jsType, p.name)
	}
	d.text.WriteString(" */\n")
}

type property struct {
	name, jsType string
	optional     bool
}

// jsonField is a struct's field as encoding/json sees it.
type jsonField struct {
	reflect.StructField
	key     string
	options []string
	// rank settles a shared key: the shallowest field wins, and then one that is named by its tag.
	rank int
	// viaPointer means that it is left out when an embedded pointer is nil.
	viaPointer bool
}

func jsonFields(t reflect.Type, depth int, viaPointer bool) (fields []jsonField) {
	for i := range t.NumField() {
		field := t.Field(i)
		tag := strings.Split(field.Tag.Get("json"), ",")
		inner, isPointer := field.Type, field.Type.Kind() == reflect.Pointer
		if isPointer {
			inner = inner.Elem()
		}
		embedded := field.Anonymous && inner.Kind() == reflect.Struct
		switch {
		case field.Tag.Get("json") == "-" || !field.IsExported() && !embedded:
		case tag[0] != "":
			fields = append(fields, jsonField{field, tag[0], tag[1:], 2 * depth, viaPointer})
		case embedded:
			fields = append(fields, jsonFields(inner, depth+1, viaPointer || isPointer)...)
		default:
			fields = append(fields, jsonField{field, field.Name, tag[1:], 2*depth + 1, viaPointer})
		}
	}
	return fields
}

func (d *typedefs) properties(t reflect.Type) (properties []property) {
	fields := jsonFields(t, 0, false)
	for i, f := range fields {
		hides := func(other jsonField) bool { return other.key == f.key && other.rank <= f.rank }
		if !slices.ContainsFunc(fields[:i], hides) && !slices.ContainsFunc(fields[i+1:], hides) {
			properties = append(properties, d.property(f))
		}
	}
	return properties
}

func (d *typedefs) property(f jsonField) property {
	t := f.Type
	omitted := slices.Contains(f.options, "omitzero") || slices.Contains(f.options, "omitempty") && t.Kind() != reflect.Struct
	if omitted && t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	jsType := d.jsType(t)
	if slices.Contains(f.options, "string") {
		jsType = "string"
	}
	if f.Tag.Get("jsdoc") == "nullable" {
		jsType += " | null"
	}
	return property{f.key, jsType, omitted || f.viaPointer}
}

func (d *typedefs) jsType(t reflect.Type) string {
	if t.Kind() == reflect.Pointer {
		return d.jsType(t.Elem()) + " | null"
	}
	switch zero := reflect.New(t).Interface().(type) {
	case json.Marshaler:
		return d.marshaledType(zero)
	case encoding.TextMarshaler:
		return "string"
	}
	switch kind := t.Kind(); {
	case kind == reflect.Bool:
		return "boolean"
	case reflect.Int <= kind && kind <= reflect.Float64:
		return "number"
	case kind == reflect.String || kind == reflect.Slice && t.Elem() == reflect.TypeFor[byte]():
		return "string"
	case kind == reflect.Slice:
		return arrayOf(d.jsType(t.Elem()))
	case kind == reflect.Array:
		return "[" + strings.Join(slices.Repeat([]string{d.jsType(t.Elem())}, t.Len()), ", ") + "]"
	case kind == reflect.Map:
		return "Record<string, " + d.jsType(t.Elem()) + ">"
	case kind == reflect.Struct:
		name := pascalCase(cmp.Or(t.Name(), fmt.Sprint("anonymous", len(d.names))))
		d.define(name, t)
		return name
	case kind != reflect.Interface:
		d.fail("JSON cannot hold a %v", t)
	}
	return "unknown"
}

func arrayOf(element string) string {
	if strings.Contains(element, "|") {
		return "(" + element + ")[]"
	}
	return element + "[]"
}

// marshaledType goes by what a custom marshaler writes for its zero value.
func (d *typedefs) marshaledType(zero json.Marshaler) string {
	var sample any
	text, err := zero.MarshalJSON()
	if err = cmp.Or(err, json.Unmarshal(text, &sample)); err != nil {
		d.fail("the zero value of %T: %w", zero, err)
	}
	if list, ok := sample.([]any); ok && len(list) > 0 && list[0] != nil {
		return arrayOf(d.jsType(reflect.TypeOf(list[0])))
	}
	if sample == nil {
		return "unknown"
	}
	return d.jsType(reflect.TypeOf(sample))
}
