package roomtest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"popline/room"
)

type (
	point struct {
		X      int `json:"x"`
		Hidden int `json:"name"`
	}
	extra struct{ Note string }
	rows  struct{}
	moved struct {
		point
		*extra
		Name    string           `json:"name"`
		To      *point           `json:"to"`
		From    *point           `json:"from,omitempty"`
		Path    []*int           `json:"path" jsdoc:"nullable"`
		Cell    [2]int           `json:"cell,omitzero"`
		Scores  map[string]uint8 `json:"scores"`
		At      time.Time        `json:"at,omitempty"`
		Rows    rows             `json:"rows"`
		Raw     json.RawMessage  `json:"raw"`
		Skipped int              `json:"-"`
	}
)

func (rows) MarshalJSON() ([]byte, error) { return []byte(`["......"]`), nil }

func declared[T any](name string, audience room.Audience) room.Declaration {
	return room.Declaration{Name: name, Audience: audience, Data: reflect.TypeFor[T]()}
}

const wantedTypes = `
/**
 * @typedef {object} Point
 * @property {number} x
 * @property {number} name
 */

/**
 * @typedef {object} PieceMovedEvent
 * @property {"piece_moved"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {number} x
 * @property {string} [Note]
 * @property {string} name
 * @property {Point | null} to
 * @property {Point} [from]
 * @property {(number | null)[] | null} path
 * @property {[number, number]} [cell]
 * @property {Record<string, number>} scores
 * @property {string} at
 * @property {string[]} rows
 * @property {unknown} raw
 */

/**
 * @typedef {object} TransientPieceMovedEvent
 * @property {"piece_moved"} type
 */

/**
 * @typedef {(
 *   | PieceMovedEvent
 *   | TransientPieceMovedEvent
 * )} ChessEvent
 */

export {};
`

func TestEventTypesFollowTheJSON(t *testing.T) {
	text, err := eventTypes("chess", []room.Declaration{
		declared[extra]("dealt", room.ToNobody), declared[moved]("piece_moved", room.ToEveryone), declared[struct{}]("piece_moved", room.Transient),
	})
	if _, body, _ := strings.Cut(text, "\n"); err != nil || body != wantedTypes {
		t.Errorf("error %v, and the types are\n%s", err, body)
	}
}

func TestEventTypesRefuseWhatCannotBeSent(t *testing.T) {
	type numbered struct {
		Seq int `json:"seq"`
	}
	for _, bad := range []room.Declaration{
		declared[map[string]string]("untyped", room.ToEveryone), declared[numbered]("numbered", room.ToEveryone), declared[struct{ F func() }]("func", room.Transient),
	} {
		if _, err := eventTypes("chess", []room.Declaration{bad}); err == nil {
			t.Errorf("%q was accepted", bad.Name)
		}
	}
}

type failureCounter struct {
	testing.TB
	failures int
}

func (f *failureCounter) Errorf(string, ...any) { f.failures++ }

func TestAStaleEventsFileFailsTheCheck(t *testing.T) {
	path, before := filepath.Join(t.TempDir(), "events.js"), []room.Declaration{declared[point]("moved", room.ToEveryone)}
	text, _ := eventTypes(filepath.Base(filepath.Dir(path)), before)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	CheckEventTypes(t, path, before)
	counter := &failureCounter{TB: t}
	CheckEventTypes(counter, path, []room.Declaration{declared[extra]("moved", room.ToEveryone)})
	Want(t, "failures", counter.failures, 1)
}
