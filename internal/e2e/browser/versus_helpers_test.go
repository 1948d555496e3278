package browser

import (
	"fmt"
	"strings"

	"github.com/chromedp/cdproto/input"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

const (
	quickVersus = `{"game":"versus","options":{"wins":1,"countdown_ms":0,"bot_pace_ms":0}}`

	nearField   = ".near .well canvas:first-child"
	farField    = ".far .well canvas:first-child"
	nearPair    = ".near .falling"
	pairIsShown = `$(".near .well").ariaLabel.includes("Falling")`

	// manualClock stops the page's clock. Then advanceFrames(n) draws n frames of a sixtieth of a second.
	manualClock = `{
		let now = 0, last = 0;
		const waiting = new Map();
		window.realFrame = requestAnimationFrame.bind(window);
		performance.now = () => now;
		window.requestAnimationFrame = callback => (waiting.set(++last, callback), last);
		window.cancelAnimationFrame = id => waiting.delete(id);
		window.advanceFrames = (frames, ms = 1000 / 60) => {
			for (let i = 0; i < frames; i++) {
				now += ms;
				for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
			}
			return true;
		};
	}`

	// readPixels reads a field back from a canvas: a puyo by its colour, * for one that is lit, and ? for a ghost.
	readPixels = `window.painted = selector => {
		const canvas = document.querySelector(selector), cell = canvas.width / 6;
		const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
		const at = (x, y) => data.subarray(4 * (Math.floor(y * canvas.height / 13) * canvas.width + Math.floor(x * cell))).slice(0, 4);
		const kinds = {R: [255, 92, 114], G: [79, 214, 117], B: [85, 168, 255], Y: [255, 212, 59], P: [185, 131, 255],
			O: [201, 203, 220], "*": [255, 255, 255]};
		return Array.from({length: 78}, (_, i) => {
			const x = i % 6 + 0.5, y = Math.floor(i / 6) + 0.5, body = at(x - 0.26, y + 0.21);
			if (body[3] === 255) return Object.keys(kinds).find(k => kinds[k].every((v, j) => Math.abs(v - body[j]) < 12)) ?? "!";
			return at(x, y)[3] > 0 ? "?" : ".";
		}).join("");
	};`
)

// padField puts rows on the floor of a field.
func padField(rows ...string) []string {
	return append(strings.Fields(strings.Repeat("...... ", 13-len(rows))), rows...)
}

// wantPainted checks what a canvas shows now.
func (b *tab) wantPainted(canvas string, field []string) {
	b.t.Helper()
	roomtest.Want(b.t, canvas, eval[string](b, `painted(%q)`, canvas), strings.Join(field, ""))
}

func fieldIn(m rig.Message) (rows []string) {
	for _, row := range m.List("field") {
		rows = append(rows, row.(string))
	}
	return rows
}

// versusTab opens a room's page with a spy on its socket and a reader for its canvases.
func (s site) versusTab(code, token, script string) *tab {
	s.t.Helper()
	link := s.home() + "r/" + code
	if token == "" {
		link += "?watch"
	} else {
		script += rememberSeat(code, token)
	}
	return newPerson(s.t).beforeLoad(spyOnSockets + readPixels + script).enter(link)
}

// hear hands the page a message as if the server had sent it.
func (b *tab) hear(message rig.Message) {
	b.t.Helper()
	delete(message, "seq")
	eval[bool](b, `(sockets.at(-1).onmessage({data: %q}), true)`, message.String())
}

// mockMatch seats a player at a field of the test's choosing, with a red pair about to fall. Time moves
// only by advanceFrames, and nothing that the page sends reaches the server: it is kept in window.sent.
func (s site) mockMatch(script string, rows ...string) *tab {
	s.t.Helper()
	code, token := s.Create(quickVersus)
	you := s.Join(code, "token", token).ID
	b := s.versusTab(code, token, manualClock+script)
	b.hear(roomtest.Fields("type", "started", "match", "mock", "order", []string{you, "rival"},
		"names", roomtest.Fields(you, "Ann", "rival", "Bob"), "target", 2))
	b.waitFor(`$(%q).clientWidth > 0 && $(%[1]q).width === $(%[1]q).clientWidth`, nearPair)
	eval[bool](b, `(window.you = %q, window.sent = [], sockets.at(-1).send = text => {
		sent.push(JSON.parse(text));
		queueMicrotask(() => sockets.at(-1).onmessage({data: '{"type":"pong"}'}));
	}, true)`, you)
	board := roomtest.Fields("field", padField(rows...), "piece", 1, "pairs", []string{"RR", "GB", "YG"}, "state", "falling",
		"total", 0, "queue", roomtest.Fields("ready", 37, "pending", 8))
	b.hear(roomtest.Fields("type", "view", "game", roomtest.Fields(
		"order", []string{you, "rival"}, "names", roomtest.Fields(you, "Ann", "rival", "Bob"),
		"boards", roomtest.Fields(you, board, "rival", board), "running", true, "round", 1, "wins", roomtest.Fields(),
		"target", 2, "rate", 70, "played", []string{})))
	b.advanceToPair()
	return b
}

func (b *tab) advanceFrames(frames int) {
	b.t.Helper()
	eval[bool](b, `advanceFrames(%d)`, frames)
}

// advanceToPair returns the number of frames until the player's pair is on the field.
func (b *tab) advanceToPair() int {
	b.t.Helper()
	return eval[int](b, `(() => { let n = 0; do advanceFrames(1); while (++n < 600 && !%s); return n; })()`, pairIsShown)
}

// wantColumn draws some frames, and checks the column of the player's pair, counted from 1.
func (b *tab) wantColumn(frames, want int) {
	b.t.Helper()
	b.advanceFrames(frames)
	if label := eval[string](b, `$(".near .well").ariaLabel`); !strings.Contains(label, fmt.Sprint("column ", want)) {
		b.t.Fatalf("after %d frames the field says %q, want column %d", frames, label, want)
	}
}

// keyDown presses the key at a physical position, which types key on this keyboard.
func (b *tab) keyDown(code, key string) {
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Code: code, Key: key})
}

func (b *tab) keyUp(code string) {
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyUp", Code: code})
}

func (b *tab) tapKey(code, key string) {
	b.keyDown(code, key)
	b.keyUp(code)
}

// awaitBy returns one player's next event of some types.
func awaitBy(c *rig.Client, by string, types ...string) rig.Message {
	for {
		if m := c.Await(types...); m.Text("by") == by {
			return m
		}
	}
}
