package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// manage chooses an action from the dialog about a player.
func (b *tab) manage(name, action string) {
	b.t.Helper()
	b.click(`[aria-label="Manage ` + name + `"]`)
	b.click("#person-" + action)
}

func TestABanHoldsInEveryRoleUntilItIsLifted(t *testing.T) {
	ann, link := serve(t).host(slowBingo)
	bob := join(t, link)
	widest := strings.Repeat("W", 24)
	const dialogFits = `$("dialog").scrollWidth === $("dialog").clientWidth`
	bob.rename(widest)
	ann.manage(widest, "remove")
	ann.waitFor(dialogFits)
	ann.click("dialog .primary")
	bob.see(".notice", "The host removed you")
	for _, query := range []string{"", "?watch", "?projector"} {
		bob.open(link+query).see(".notice", "Ask them to let you back in")
	}

	ann.click("#manage")
	ann.see("#bans", widest)
	ann.waitFor(dialogFits)
	ann.audit()
	ann.click("#bans button")
	ann.see("#bans", "Nobody")
	bob.enter(link).count(".members li", 2)
}

func TestASpectatorIsTheSamePersonAfterAReload(t *testing.T) {
	soakOnly(t)
	ann, link := serve(t).host(slowBingo)
	cy := join(t, link+"?watch")
	cy.click("#rename")
	cy.submit("dialog input", "Rude")
	cy.submit("#chat-input", "hello")
	ann.click(".chat-log button")
	ann.click("#person-rename")
	ann.submit("dialog input", "Cy")
	for _, reader := range []*tab{ann, cy} {
		reader.see(".chat-log", "Cy hello")
	}

	ann.click("#manage")
	ann.submit("#new-password", "sesame")
	ann.see("#password-state", "Password saved. Newcomers need the password")
	ann.submit("#new-password", "  ")
	ann.see("dialog .problem", "more than spaces")
	ann.click("#watchers button")
	ann.click("#person-mute")
	cy.count("#chat-input:disabled", 1)
	run(cy, chromedp.Reload())
	cy.count("#chat-input:disabled", 1)
	newPerson(t).open(link).see(".notice", "has a password")

	ann.click("#watchers button")
	ann.click("#person-remove")
	ann.click("dialog .primary")
	ann.see("#bans", "Cy")
	cy.open(link+"?projector").see(".notice", "Ask them to let you back in")
	ann.click("#clear-password")
	ann.see("#password-state", "no password")
	join(t, link)
}

func TestTheOwnerNamesACoHostAndHandsOver(t *testing.T) {
	soakOnly(t)
	ann, link := serve(t).host(slowBingo)
	ann.rename("Ann")
	bob := join(t, link)
	bob.rename("Bob")
	bob.count("#start, #manage", 0)
	ann.manage("Bob", "co-host")
	bob.count("#start, #manage", 2)
	bob.count(`[aria-label="Manage Ann"]`, 0)

	ann.manage("Bob", "owner")
	ann.click("dialog .primary")
	ann.count("#start, #manage", 0)
	bob.count(`[aria-label="Manage Ann"]`, 1)
}

func TestTheOwnersLinkOpensTheRoomOnAnotherDevice(t *testing.T) {
	soakOnly(t)
	laptop, link := serve(t).host(slowBingo)
	eval[bool](laptop, `(navigator.clipboard.writeText = async text => { window.copied = text; }, true)`)
	laptop.click("#manage")
	laptop.click("#owner-link")
	laptop.see("dialog", "Copied")

	phone := join(t, eval[string](laptop, `copied`))
	phone.count("#manage", 1)
	phone.count(".members li", 1)
	if address := eval[string](phone, `location.href`); strings.Contains(address, "#") {
		t.Errorf("the address %s still holds the token", address)
	}
	laptop.see(".notice", "another tab")

	phone.click("#leave")
	phone.waitFor(`location.pathname === "/"`)
	phone.enter(link).count("#manage", 1)
	newPerson(t).open(link+"#owner=wrong").see(".notice", "no longer works")
}

func TestARoomWhereTheHostCallsSaysThatItWaits(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	ann, link := s.host(`{"game":"bingo","options":{"caller":"host"}}`)
	bob := join(t, link)
	ann.open(s.home())
	bob.see(".room", "The host is away")
	ann.enter(link)
	bob.waitFor(`!$(".room").innerText.includes("The host is away")`)
}

func TestADoubleClickIsOneAction(t *testing.T) {
	ann, _ := serve(t).host(slowBingo)
	x, y := ann.centre("#add-easy")
	for count := 1; count <= 2; count++ {
		run(ann, chromedp.MouseClickXY(x, y, chromedp.ClickCount(count)))
	}
	// Commands are answered in order, so a second bot would be here before this line.
	ann.submit("#chat-input", "done")
	ann.see(".chat-log", "done")
	ann.count(".members li", 2)
}
