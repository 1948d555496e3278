package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// openSettings opens the room's settings and unfolds them.
func (b *tab) openSettings() {
	b.t.Helper()
	b.click("#settings")
	b.waitFor(`$("dialog .fold")`)
	for eval[bool](b, `Boolean($("dialog .fold:not([open])"))`) {
		b.press("dialog .fold:not([open]) summary")
	}
}

func TestAPickedAvatarIsSeenByAllAndGoesToTheNextRoom(t *testing.T) {
	soakOnly(t)
	const purpleFaces = `$$(".seats .avatar").filter(face => face.matches(".candy-4") && face.querySelector('[d^="M6 36L11 3"]')).length`
	s := serve(t)
	ann, link := s.host(slowBingo)
	bob := join(t, link)
	bob.click("#own-seat")
	bob.click("[name=animal][value=fox]")
	bob.click(`[name=shade][value="4"]`)
	bob.submit("dialog [name=name]", " \u3164 ")
	bob.see("dialog .problem", "cannot be blank")
	bob.audit()
	bob.submit("dialog [name=name]", "Bob")
	ann.see(".seats", "Bob")
	ann.waitFor(purpleFaces + ` >= 1`)

	cy, next := s.host(slowBingo)
	bob.enter(next)
	cy.see(".seats", "Bob")
	cy.waitFor(purpleFaces + ` >= 1`)

	bob.click("#react")
	bob.click("#react-love")
	cy.see(".reaction", "Bob")
	bob.audit()
}

func TestSomeoneWhoComesByLinkIsOfferedAName(t *testing.T) {
	ann, link := serve(t).host(slowBingo)
	bob := newPerson(t).beforeLoad(spyOnSockets).enter(link)
	bob.submit("#offered-name", " ")
	bob.see(".name-offer", "cannot be blank")
	ann.waitFor(`$(".name-offer").hidden`)

	// He reloads after the room has taken the name, and before its answer reaches him.
	eval[bool](bob, `(sockets.at(-1).onmessage = null, true)`)
	bob.submit("#offered-name", "Bob")
	ann.see(".seats", "Bob")
	run(bob, chromedp.Reload())
	bob.see(".seats", "Bob")
	bob.waitFor(`$(".name-offer").hidden && localStorage["popline:/:name"] === '"Bob"'`)
}

func TestANameAndAvatarOutlastAnOutageAndAReload(t *testing.T) {
	s := serve(t)
	code, _ := s.Create(slowBingo)
	bob := newPerson(t).enter(s.home() + "r/" + code)
	// The dialog's style sheet fails to load, once.
	eval[bool](bob, `(document.head.append = link => {
		delete document.head.append;
		setTimeout(() => link.dispatchEvent(new Event("error")));
	}, true)`)
	bob.click("#own-seat")
	bob.see(".toast", "cannot be reached")
	bob.click("#own-seat")
	bob.click("[name=animal][value=fox]")
	bob.focus("[name=shade]:checked")
	bob.keys(kb.ArrowRight) // He may have been a fox already.

	// Neither change reaches the room.
	eval[bool](bob, `(WebSocket.prototype.send = () => {}, true)`)
	bob.submit("dialog [name=name]", "Bob")
	run(bob, chromedp.Reload())
	bob.see(".seats", "Bob")
	bob.waitFor(`localStorage["popline:/:name"] === '"Bob"' && localStorage["popline:/:avatar"].startsWith('"fox-')`)
}

func TestAPresetShowsItsChangesFirstAndMakesNoOthers(t *testing.T) {
	soakOnly(t)
	ann, link := serve(t).host(`{"game":"bingo","options":{"size":4,"words":true}}`)
	bob := join(t, link)
	ann.click("#mode-classic")
	ann.see(".changes", "Card size")
	ann.click("#preset-classroom")
	ann.see(".changes", "Players in turn → The host")
	ann.waitFor(`!/Card size|Words/.test($(".changes").innerText)`)
	ann.audit()
	bob.see(".briefing", "Take turns")
	ann.click("dialog .primary")
	bob.see(".briefing", "The host makes the calls")
	bob.see(".rules", "4 × 4 cards · 0 words")
	bob.count(".seats li", 1)
	bob.waitFor(`$(".reaction-picker").hidden`)
}

func TestAMatchTakesTheScreenAndTheKeysFromTheChat(t *testing.T) {
	ann, link := serve(t).host(`{"game":"versus","options":{"countdown_ms":0}}`)
	bob := join(t, link)
	bob.resize(phone)
	bob.click("#drawer")
	bob.fill("#chat-input", "half a line")
	ann.click("#start")
	bob.waitFor(`$(".stage").offsetHeight > 0 && !$(".drawer-open")`)
	bob.keys("zx")
	bob.waitFor(`$("#chat-input").value === "half a line"`)

	// Ann's page takes the keys too, when it hears of the start and of the countdown.
	ann.waitFor(pairIsShown)
	ann.submit("#chat-input", "good luck")
	ann.see(".chat-log", "good luck")
	ann.keys("zx")
	ann.waitFor(`$("#chat-input").value === ""`)
}
