package wordlist

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"popline/room"
)

// maxDepth is far deeper than any list is nested.
const maxDepth = 16

// jsonStart spares a list whose first word is "[noun]".
var jsonStart = regexp.MustCompile(`^\s*(\{\s*"|\[\s*["\[{]|\[\s*\d+\s*,)`)

// node is a JSON value that keeps the order of an object's members, which a map would lose.
type node struct {
	text string
	// keys is nil except in an object.
	keys     []string
	children []node
	nested   bool
}

// jsonParser counts values, to refuse a huge document early.
type jsonParser struct {
	*json.Decoder
	values int
}

func (p *jsonParser) value(depth int) (n node, err error) {
	if p.values++; p.values > maxCells || depth > maxDepth {
		return n, errTooManyCells
	}
	token, err := p.Token()
	if err != nil || token == nil {
		return n, err
	}
	if _, n.nested = token.(json.Delim); !n.nested {
		return node{text: fmt.Sprint(token)}, nil
	}
	for p.More() {
		if token == json.Delim('{') {
			key, err := p.Token()
			if err != nil {
				return n, err
			}
			n.keys = append(n.keys, fmt.Sprint(key))
		}
		child, err := p.value(depth + 1)
		if err != nil {
			return n, err
		}
		n.children = append(n.children, child)
	}
	if _, err = p.Token(); errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	return n, err
}

// readJSON reads one document, or one on each line.
func readJSON(text string) (table, error) {
	parser := jsonParser{Decoder: json.NewDecoder(strings.NewReader(text))}
	parser.UseNumber()
	root := node{nested: true}
	for parser.More() {
		document, err := parser.value(0)
		if errors.Is(err, errTooManyCells) {
			return table{}, err
		} else if err != nil {
			line := 1 + strings.Count(text[:parser.InputOffset()], "\n")
			return table{}, room.Refuse(room.BadMessage, "That looks like JSON, but it is broken near line %d: %.100s.", line, err).
				Because("words_bad_json", map[string]any{"line": line})
		}
		root.children = append(root.children, document)
	}
	if len(root.children) == 1 {
		root = root.children[0]
	}
	return root.table(), nil
}

func (n node) isObject() bool { return n.keys != nil }

// flat is a value as one cell.
func (n node) flat() string {
	parts := []string{n.text}
	for _, child := range n.children {
		parts = append(parts, child.flat())
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

// table lays out a list of words, pairs or objects, or an object of words and clues.
func (n node) table() table {
	t := table{headings: new(0)}
	if n.isObject() {
		if lists, labels := n.wrapped(); len(lists.children) > 0 {
			t = lists.table()
			t.rows, t.headings = append(labels, t.rows...), new(len(labels)+*t.headings)
			return t
		}
		n = n.members()
	}
	items := n.items()
	if !slices.ContainsFunc(items, node.isObject) {
		for _, item := range items {
			t.rows = append(t.rows, item.cells())
		}
		return t
	}
	var heading row
	for _, item := range items {
		cells := item.cells()
		if item.isObject() {
			cells = nil
			for i, key := range item.keys[:min(len(item.keys), maxColumns)] {
				at := slices.Index(heading, key)
				if at < 0 {
					at, heading = len(heading), append(heading, key)
				}
				cells = append(cells, make(row, max(0, at+1-len(cells)))...)
				cells[at] = item.children[i].flat()
			}
		}
		if t.rows = append(t.rows, cells); len(heading) > maxColumns {
			return table{tooWide: true, headings: new(0)}
		}
	}
	return table{rows: append([]row{heading}, t.rows...), headings: new(1)}
}

// wrapped returns the items of an object's lists, as in {"title": "Unit 1", "words": […]}, and its other members.
// An object whose lists are all short is a dictionary instead, and has none.
func (n node) wrapped() (lists node, labels []row) {
	isList := func(child node) bool { return len(child.children) >= fewestWords }
	if len(n.children) >= fewestWords && count(n.children, isList) == 0 {
		return node{}, nil
	}
	longest := slices.MaxFunc(n.children, func(a, b node) int { return len(a.children) - len(b.children) })
	for i, child := range n.children {
		switch {
		case !isList(child) && len(child.children) < max(1, len(longest.children)):
			labels = append(labels, row{n.keys[i] + ": " + child.flat()})
		case child.isObject():
			lists.children = append(lists.children, child.members().children...)
		default:
			lists.children = append(lists.children, child.children...)
		}
	}
	return lists, labels
}

// members turns an object into a list, with each key as the first cell of its value.
func (n node) members() (list node) {
	for i, child := range n.children {
		key := node{text: n.keys[i]}
		item := node{nested: true, children: []node{key, child}}
		if child.isObject() {
			item = node{nested: true, keys: append([]string{"key"}, child.keys...), children: append([]node{key}, child.children...)}
		}
		list.children = append(list.children, item)
	}
	return list
}

// items opens the lists of objects within a list, as a board's goals come in tiers.
func (n node) items() (items []node) {
	for _, child := range n.children {
		if !child.isObject() && len(child.children) > 0 && child.children[0].nested {
			items = append(items, child.items()...)
		} else {
			items = append(items, child)
		}
	}
	return items
}

func (n node) cells() (cells row) {
	if !n.nested {
		return row{n.text}
	}
	for _, child := range n.children {
		cells = append(cells, child.flat())
	}
	return cells
}
