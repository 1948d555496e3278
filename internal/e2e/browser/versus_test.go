package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

// duel is a running match between a page, whose time moves only by advanceFrames, and a program.
type duel struct {
	ann         *tab
	bob         *rig.Client
	annID, code string
}

func (s site) duel(script string) duel {
	s.t.Helper()
	code, token := s.Create(quickVersus)
	ann := s.versusTab(code, token, manualClock+script)
	bob := s.Join(code, "name", "Bob")
	ann.click("#start")
	return duel{ann, bob, bob.Welcome.Text("room.host"), code}
}

// drop steers Ann's next pair with one key and drops it. The server's word is for the caller to await.
func (d duel) drop(key string) {
	d.ann.t.Helper()
	d.ann.waitFor(`advanceFrames(1) && ` + pairIsShown)
	d.ann.tapKey(key, key)
	d.ann.keyDown("ArrowDown", "ArrowDown")
	d.ann.advanceFrames(30)
	d.ann.keyUp("ArrowDown")
}

func (d duel) see(canvas string, field []string) {
	d.ann.t.Helper()
	d.ann.waitFor(`advanceFrames(1) && painted(%q) === %q`, canvas, strings.Join(field, ""))
}

func TestABotIsOneClickFromHomeAndMovesVisibly(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	ann := newPerson(t).beforeLoad(readPixels).open(s.home())
	ann.count(".bot-row button", 4)
	ann.click("#play-versus-normal")
	ann.see(".banner", "Round 1")
	ann.see(".far .player", "Normal")
	ann.waitFor(`/[RGBYP]/.test(painted(".far .falling"))`)
	ann.waitFor(`/[RGBYP]/.test(painted(%q)) && /[RGBYP]/.test(painted(%q))`, nearField, farField)
}

func TestARoundOutlastsARefusalAReloadAndARestart(t *testing.T) {
	s := serve(t)
	d := s.duel("")
	d.ann.expectNetworkFailures()

	// The first placement is bent on its way out, and the server refuses it.
	eval[bool](d.ann, `(socket => socket.send = text => {
		if (text.includes('"place"')) delete socket.send;
		WebSocket.prototype.send.call(socket, text.includes('"place"') ? text.replace('"column":1', '"column":9') : text);
	})(sockets.at(-1)) && true`)
	d.drop("ArrowLeft")
	d.see(nearField, padField())
	d.drop("ArrowRight")
	first := awaitBy(d.bob, d.annID, "placed")
	roomtest.Want(t, "the piece played again", first.Int("piece"), 1)
	roomtest.Want(t, "its column", first.Int("column"), 3)
	d.see(nearField, fieldIn(first))

	run(d.ann, chromedp.Reload())
	d.see(nearField, fieldIn(first))

	s.Restart()
	bob := s.Join(d.code, "token", d.bob.Token)
	d.ann.waitFor(`sockets.length > 1 && !$("#connection-status").innerText`)
	d.drop("ArrowLeft")
	second := awaitBy(bob, d.annID, "placed")
	roomtest.Want(t, "the column after the restart", second.Int("column"), 1)
	d.see(nearField, fieldIn(second))
}

func TestAHiddenVersusTabReturnsToThePresent(t *testing.T) {
	soakOnly(t)
	d := serve(t).duel("")
	d.ann.expectNetworkFailures().waitFor(`advanceFrames(1) && ` + pairIsShown)
	call(d.ann, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: false})
	call(d.ann, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: page.SetWebLifecycleStateStateFrozen})
	var placed rig.Message
	for _, column := range []int{0, 5} {
		d.bob.Do("place", "piece", awaitBy(d.bob, d.bob.ID, "piece").Int("piece"), "column", column, "rotation", 0)
		placed = awaitBy(d.bob, d.bob.ID, "placed")
	}
	call(d.ann, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: page.SetWebLifecycleStateStateActive})
	call(d.ann, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})

	// Minutes pass between two frames. They are not played back, so the pair is still Ann's to steer.
	eval[bool](d.ann, `advanceFrames(1, 300_000)`)
	d.see(farField, fieldIn(placed))
	d.drop("ArrowLeft")
	landed := awaitBy(d.bob, d.annID, "placed")
	roomtest.Want(t, "Ann's first piece", landed.Int("piece"), 1)
	roomtest.Want(t, "its column", landed.Int("column"), 1)
}

func TestAVersusSpectatorWhoArrivesMidChainSeesWhatTheOthersSee(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	code, token := s.Create(quickVersus)
	host := s.Join(code, "token", token, "role", "spectator")
	host.Do("add_bot", "level", "easy")
	host.Do("add_bot", "level", "easy")
	host.Do("start")
	// A page loads more slowly than a chain pops, so programs arrive for it, and two pages are told what they heard.
	var late *rig.Client
	for popping := ""; late == nil || late.Welcome.Text("game.boards."+popping+".phase") != "pop"; {
		popping = host.Await("snapshot").Text("by")
		late = s.Join(code, "role", "spectator")
	}
	host.Do("end")
	before, after := s.versusTab(code, "", manualClock), s.versusTab(code, "", manualClock)
	after.hear(roomtest.Fields("type", "view", "game", late.Welcome["game"]))
	for _, event := range host.Events() {
		if event.Int("seq") <= late.Welcome.Int("seq") {
			before.hear(event)
		}
	}

	const moment = `advanceFrames(20) && [...[".near", ".far"].flatMap(side => [1, 2].map(n => painted(side + " .well canvas:nth-child(" + n + ")"))),
		...$$(".player, .tray, .next, .stamp").map(e => e.ariaLabel + e.innerText)].join()`
	want := eval[string](before, moment)
	if !strings.Contains(want, "*") {
		t.Fatalf("nothing is popping in %s", want)
	}
	before.see(".versus [role=log]", "chain")
	roomtest.Want(t, "what the latecomer sees", eval[string](after, moment), want)
	after.waitFor(`$$(".chain-callout b").some(e => e.checkVisibility({opacityProperty: true}) && e.innerText.includes("chain!"))`)
}

func TestTheWinnerStaysAndAnyMomentCanBeStudied(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	d := s.duel("")
	first := awaitBy(d.bob, d.bob.ID, "piece")
	cat := s.Join(d.code, "name", "Cat")
	d.ann.waitFor(`advanceFrames(1) && $("#queue")?.innerText.includes("Cat")`)
	d.bob.Do("place", "piece", first.Int("piece"), "column", 0, "rotation", 1)
	placed, second := awaitBy(d.bob, d.bob.ID, "placed"), awaitBy(d.bob, d.bob.ID, "piece")
	d.bob.Do("place", "piece", second.Int("piece"), "column", 5, "rotation", 0)
	third := awaitBy(d.bob, d.bob.ID, "piece")
	d.bob.Do("leave")
	match := cat.Await("finished").Text("match")
	d.ann.waitFor(`advanceFrames(1) && $(".result-card").innerText.includes("You win!") && $("#replay").href.endsWith(%q)`, match)
	d.ann.audit()
	d.ann.see("#start", "vs Cat")
	d.ann.click("#start")
	d.ann.waitFor(`advanceFrames(1) && $(".far .player").innerText.includes("Cat")`)

	// Ann gives up her seat, has the room run the queue, and holds the match between the two who are left.
	dan := s.Join(d.code, "name", "Dan")
	d.ann.see(".roster", "Dan")
	d.ann.click("#switch-role")
	d.ann.click("dialog .primary")
	d.ann.see("#start", "Cat vs Dan")
	d.ann.count(".roster .wins", 1)
	d.ann.openSettings()
	d.ann.click("[name=auto_next]")
	d.ann.click("dialog .primary")
	d.ann.see("#hold", "Starts in")
	d.ann.click("#hold")
	d.ann.count("#hold", 0)
	d.ann.click("#start")
	roomtest.Want(t, "the next match", dan.Await("started").JSON("order"), fmt.Sprintf("[%q,%q]", cat.ID, dan.ID))

	eve := newPerson(t).beforeLoad(readPixels).open(s.home() + "m/" + match)
	eve.fits(".well", ".study", "#scrubber")
	eval[bool](eve, `fetch("api/matches/%s").then(response => response.json()).then(({events}) => {
		$("#scrubber").value = events.filter(event => event.type !== "started" && event.seq <= %d).length;
		return $("#scrubber").dispatchEvent(new Event("input"));
	})`, match, placed.Int("seq"))
	eve.waitFor(`painted(%q) === %q`, farField, strings.Join(fieldIn(placed), ""))
	eve.audit()
	eve.click(".far .study")
	eve.waitFor(`location.pathname.startsWith("/r/") && $(".puyo")`)
	visitor := s.Join(eve.text("#code"), "role", "spectator")
	study := visitor.Welcome.Object("game")
	if len(study.List("pairs")) == 0 { // The page has yet to load the position.
		study = visitor.Await("field")
	}
	roomtest.Want(t, "the field to study", study.JSON("field"), placed.JSON("field"))
	wantPairs := roomtest.Fields("pairs", append(second.List("pairs")[:1], third.List("pairs")...))
	roomtest.Want(t, "its pairs", study.JSON("pairs"), wantPairs.JSON("pairs"))

	eval[bool](eve, `(setTimeout(() => history.back()), true)`)
	eve.waitFor(`location.pathname.endsWith(%q) && painted(%q) === %q`, match, farField, strings.Join(fieldIn(placed), ""))
}
