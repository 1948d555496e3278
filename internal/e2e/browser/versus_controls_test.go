package browser

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"popline/internal/roomtest"
)

const lastPlace = `JSON.stringify(sent.filter(m => m.type === "place").map(m => [m.piece, m.column, m.rotation]).at(-1) ?? [])`

func TestInputShowsOnTheNextFrameWithNoServer(t *testing.T) {
	ann := serve(t).mockMatch("")
	ann.tapKey("ArrowLeft", "ArrowLeft")
	ann.tapKey("KeyX", "x")
	// A frame of a 240 Hz screen, too short for a step of the game.
	eval[bool](ann, `advanceFrames(1, 4)`)
	want := padField(".??...")
	want[1] = ".RR..."
	ann.wantPainted(nearPair, want)

	// At 30 frames a second, eleven rows and the lock delay take the same time as at 60.
	eval[bool](ann, `advanceFrames((11 * 16 + 32) / 2 - 2, 1000 / 30)`)
	roomtest.Want(t, "placement before the lock", eval[string](ann, lastPlace), "[]")
	eval[bool](ann, `advanceFrames(2, 1000 / 30)`)
	roomtest.Want(t, "placement", eval[string](ann, lastPlace), "[1,1,1]")
	roomtest.Want(t, "poses sent in 3.5 s", eval[int](ann, `sent.filter(m => m.type === "pose" && !m.id).length`), 52)

	// The landing is drawn at once, and the next pair is on time though its news takes 400 ms.
	ann.advanceFrames(24)
	ann.wantPainted(nearField, padField(".RR..."))
	you := eval[string](ann, `you`)
	ann.hear(roomtest.Fields("type", "placed", "by", you, "piece", 1, "column", 1, "rotation", 1, "field", padField(".RR...")))
	ann.hear(roomtest.Fields("type", "piece", "by", you, "piece", 2, "pairs", []string{"GB", "YG", "RR"}))
	if frames := ann.advanceToPair(); frames > 4 {
		t.Errorf("the next pair came %d frames after the lock, want 28", 24+frames)
	}
}

func TestAHeldKeyRepeatsResumesAndStopsAtTheChat(t *testing.T) {
	ann := serve(t).mockMatch("")
	ann.keyDown("ArrowLeft", "ArrowLeft")
	ann.wantColumn(7, 2)
	ann.wantColumn(1, 1)
	ann.keyUp("ArrowLeft")

	ann.keyDown("ArrowRight", "ArrowRight")
	ann.wantColumn(8, 3)
	ann.keyDown("ArrowLeft", "ArrowLeft")
	ann.wantColumn(2, 2)
	ann.keyUp("ArrowLeft")
	ann.wantColumn(2, 3)
	ann.wantColumn(2, 4)

	// The key is still down, and its release will never be seen.
	ann.focus("#chat-input")
	ann.wantColumn(20, 4)
	ann.keys("aaa")
	ann.wantColumn(1, 4)
	ann.waitFor(`$("#chat-input").value === "aaa"`)

	ann.tapKey("Escape", "Escape")
	ann.keyDown("ArrowLeft", "ArrowLeft")
	eval[bool](ann, `dispatchEvent(new Event("blur"))`)
	ann.wantColumn(20, 3)
}

func TestKeysGoByPositionAndCanBeRebound(t *testing.T) {
	soakOnly(t)
	const azerty = `Object.defineProperty(navigator, "keyboard", {value: {getLayoutMap: async () => new Map([["KeyZ", "w"]])}});`
	ann := serve(t).mockMatch(azerty)
	ann.see(".key-hints li", "WTurn left")
	ann.tapKey("KeyQ", "a")
	ann.wantColumn(1, 3)
	ann.tapKey("KeyA", "q")
	ann.wantColumn(1, 2)

	ann.click("#open-controls")
	ann.click("#bind-right")
	// Neither a key that is still down nor Ctrl, which could never steer, is taken for the answer.
	call(ann, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Code: "Enter", Key: "Enter", AutoRepeat: new(true)})
	call(ann, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Code: "ControlLeft", Key: "Control", Modifiers: 2})
	ann.tapKey("Semicolon", "m")
	ann.see("#bind-right", "RightM")
	ann.audit()
	eval[bool](ann, `(e => (e.value = 3, e.dispatchEvent(new Event("input"))))($("#repeat-delay"))`)
	ann.click("dialog > .round")
	ann.tapKey("ArrowRight", "ArrowRight")
	ann.wantColumn(1, 2)
	ann.keyDown("Semicolon", "m")
	ann.wantColumn(3, 4)

	run(ann, chromedp.Reload())
	ann.waitFor(`advanceFrames(1) && $(".playing")`)
	ann.see(".key-hints li", "MRight")
	ann.audit()
}

func TestAGamepadAndFingersSteer(t *testing.T) {
	const gamepad = `window.pad = {buttons: Array.from({length: 16}, () => ({pressed: false})), axes: [0, 0]};
		navigator.getGamepads = () => [null, pad];`
	ann := serve(t).mockMatch(gamepad)
	eval[bool](ann, `pad.buttons[15].pressed = true`)
	ann.wantColumn(1, 4)
	eval[bool](ann, `(pad.buttons[15].pressed = false, pad.axes[0] = -1, true)`)
	ann.wantColumn(1, 3)
	eval[bool](ann, `(pad.axes[0] = 0, pad.buttons[1].pressed = true)`)
	ann.advanceFrames(1)

	ann.resize(phone)
	call(ann, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true})
	run(ann, chromedp.TapXY(ann.centre(".touch-pad .left")))
	ann.wantColumn(1, 2)

	x, y := ann.centre(".near .well")
	cell := eval[float64](ann, `$(".near .well").clientWidth / 6`)
	run(ann, chromedp.TapXY(x+cell, y))
	touch := func(phase string, x, y float64) {
		call(ann, input.DispatchTouchEvent, input.DispatchTouchEventParams{
			Type: input.DispatchTouchEventType(phase), TouchPoints: []*input.TouchPoint{{X: x, Y: y}},
		})
	}
	touch("touchStart", x, y)
	touch("touchMove", x+2*cell, y)
	touch("touchMove", x+2*cell, y+2*cell)
	ann.waitFor(`advanceFrames(1) && sent.some(m => m.type === "place")`)
	roomtest.Want(t, "placement", eval[string](ann, lastPlace), "[1,3,2]")
	if poses := eval[int](ann, `sent.filter(m => m.type === "pose").length`); poses > 25 {
		t.Errorf("%d poses were sent, so pulling down did not drop the pair", poses)
	}
}

func TestAnAzertyKeyboardIsLearntWithNoLayoutMap(t *testing.T) {
	ann := serve(t).mockMatch(`Object.defineProperty(navigator, "keyboard", {value: undefined});`)
	ann.click("#open-controls")
	ann.click("#bind-turn_right")
	ann.tapKey("KeyW", "z")
	ann.see("#bind-turn_right", "Turn rightZ")
	ann.see("#bind-turn_left", "Turn leftW")
}
