package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const shownCard = `$$("button.cell").map(cell => cell.innerText).join()`

// spyOnSockets keeps every socket that the page opens in window.sockets.
const spyOnSockets = `window.sockets = [];
	window.WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(this); } };`

func TestTheNewerTabHasTheSeatAndTabsNeverFight(t *testing.T) {
	ann, link := serve(t).host(slowBingo)
	first := newPerson(t).beforeLoad(spyOnSockets).open(link)
	ann.click("#start")
	first.count("button.cell", 25)
	card := eval[string](first, shownCard)
	run(first, chromedp.Reload())
	first.waitFor(shownCard+` === %q`, card)

	second := first.anotherTab().open(link)
	second.waitFor(shownCard+` === %q`, card)
	first.see(".notice", "open in another tab")
	opened := eval[int](first, `(dispatchEvent(new Event("online")), document.dispatchEvent(new Event("visibilitychange")), sockets.length)`)
	if opened != 1 {
		t.Errorf("the older tab has opened %d sockets, want 1", opened)
	}

	first.click("#rejoin")
	first.waitFor(shownCard+` === %q`, card)
	second.see(".notice", "open in another tab")
	ann.count(".members li", 2)
}

func TestAPhoneLockedInTheLobbyWakesInTheMatch(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	ann, link := s.host(slowBingo)
	signal := newRelay(t, s.home())
	bob := join(t, strings.Replace(link, s.home(), signal.url+"/", 1)).expectNetworkFailures()
	signal.cut()
	ann.click("#start")
	ann.count("button.cell", 25)

	// This line goes into the dead socket, and must be sent again over the next one.
	bob.submit("#chat-input", "back again")
	bob.count("button.cell", 25)
	ann.see(".chat-log", "back again")
	ann.count(".chat-log .speaker", 1)
}

func TestAFrozenTabKeepsItsSeatAndShowsThePresent(t *testing.T) {
	soakOnly(t)
	ann, link := serve(t).host(quickPuyo)
	bob := join(t, link).expectNetworkFailures()
	bob.rename("Bob")
	call(bob, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: false})
	call(bob, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: page.SetWebLifecycleStateStateFrozen})
	ann.paste(twoChain + "\nBBYYPP")
	ann.see("#score", "360")
	ann.seeField("BBYYPP")

	call(bob, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: page.SetWebLifecycleStateStateActive})
	call(bob, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	bob.seeField("BBYYPP")
	bob.see("#score", "360")
	bob.submit("#chat-input", "still here")
	ann.see(".chat-log", "Bob still here")
	ann.count(".members li", 2)
}

func TestPagesCarryOnAfterTheServerIsKilled(t *testing.T) {
	s := serve(t)
	ann, link := s.host(slowBingo)
	bob, eve := join(t, link), join(t, link+"?watch")
	ann.click("#start")
	takeTurn(1, ann, bob)
	card := eval[string](bob, shownCard)

	for _, person := range []*tab{ann, bob, eve} {
		person.expectNetworkFailures()
	}
	s.Kill()
	ann.see("#connection-status", "Reconnecting")
	bob.resize(phone)
	bob.waitFor(`document.elementFromPoint(28, 30).id === "connection-status"`)
	bob.resize(desktop)
	ann.submit("#chat-input", "typed while it was down")
	s.Restart()

	eve.see(".chat-log", "typed while it was down")
	takeTurn(2, ann, bob)
	eve.count(".calls .ball:not(.uncalled)", 2)
	bob.waitFor(shownCard+` === %q && !$("#connection-status").innerText`, card)
	bob.count(".members li", 2)
}

func TestAProxyThatDropsWebSocketsIsNamed(t *testing.T) {
	soakOnly(t)
	proxy := newRelay(t, serve(t).home())
	proxy.noWebSockets.Store(true)
	ann := newPerson(t).expectNetworkFailures().open(proxy.url)
	ann.click("#play-bingo")
	ann.see("#connection-status", "does not pass WebSockets")
	proxy.noWebSockets.Store(false)
	ann.count("button.cell", 25)
}

func TestAMissedEventOrAStaleTokenLeadsToAFreshJoin(t *testing.T) {
	ann, link := serve(t).host(slowBingo)
	bob := newPerson(t).beforeLoad(spyOnSockets + rememberSeat(ann.text("#code"), "stale")).open(link)
	bob.count(".members li", 2)

	eval[bool](bob, `(socket => {
		const deliver = socket.onmessage;
		socket.onmessage = event => event.data.includes("lost line") || deliver(event);
		return true;
	})(sockets.at(-1))`)
	ann.submit("#chat-input", "lost line")
	ann.submit("#chat-input", "next line")
	bob.see(".chat-log", "lost line")
}

func TestACommandIsSentAgainAfterUnavailable(t *testing.T) {
	ann, link := serve(t).host(slowBingo)
	bob := newPerson(t).beforeLoad(spyOnSockets).open(link)
	bob.count(".members li", 2)

	// The socket answers as a server with a full disk would, until its send is put back.
	eval[bool](bob, `(socket => {
		socket.send = frame => socket.onmessage({
			data: JSON.stringify({type: "error", id: JSON.parse(frame).id, code: "unavailable"}),
		});
		return true;
	})(sockets[0])`)
	bob.submit("#chat-input", "patience")
	bob.see("#connection-status", "Trying again")
	eval[bool](bob, `delete sockets[0].send`)
	ann.see(".chat-log", "patience")
	bob.waitFor(`!$("#connection-status").innerText`)
}
