package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
)

func (b *tab) rename(name string) {
	b.t.Helper()
	b.click("#rename")
	b.submit("dialog input", name)
	b.see(".members", name)
}

func TestAPublicRoomWithAPassword(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	ann, bob := newPerson(t).open(s.home()), newPerson(t).open(s.home())
	ann.click("#create")
	ann.click("[name=public]")
	ann.submit("[name=password]", "sesame")
	ann.count(".members li", 1)

	bob.see("#rooms", ann.text("#code"))
	bob.click("#rooms a")
	bob.see(".notice", "has a password")
	bob.submit("#password", "barley")
	bob.see(".notice", "not the password")
	bob.audit()
	bob.submit("#password", "sesame")
	ann.count(".members li", 2)
}

func TestJoiningByACodeHoweverItIsTyped(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	ann, link := s.host(slowBingo)
	code := ann.text("#code")
	bob := newPerson(t)
	for _, typed := range []string{" " + strings.ToLower(code[:3]+" "+code[3:]), "Join me! " + link + "?x=1"} {
		bob.open(s.home()).submit("#join-code", typed)
		bob.see("#code", code)
		bob.count(".members li", 2)
	}
	bob.open(s.home()).submit("#join-code", "abc")
	bob.see(".problem", "six letters")
	bob.submit("#join-code", "000000")
	bob.see(".notice", "no room with this code")
	bob.audit()
	bob.submit("#join-code", code)
	bob.count(".members li", 2)
}

func TestWatchingLeavingAndBeingKicked(t *testing.T) {
	soakOnly(t)
	ann, link := serve(t).host(slowBingo)
	bob := join(t, link)
	bob.rename("Bob")
	bob.click("#switch-role")
	ann.see("#spectators", "1 watching")
	bob.click("#sit")
	ann.count(".members li", 2)
	bob.count(".members li", 2)
	bob.click("#leave")
	bob.see("h1", "Bring friends")
	ann.count(".members li", 1)

	bob.open(link)
	bob.count(".members li", 2)
	ann.manage("Bob", "remove")
	ann.click("dialog .primary")
	bob.see(".notice", "The host removed you")
}

func TestMarkupStaysTextEverywhere(t *testing.T) {
	const markup = `<img src=x><u>$&{name}`
	ann, link := serve(t).host(quickBingo)
	bob := join(t, link)
	ann.rename(markup)
	ann.submit("#chat-input", markup+"!")
	bob.see(".chat-log", markup+" "+markup+"!")
	ann.click("#start")
	bob.see("#headline", markup)
	bob.see(".race", markup)
	playOut(ann, bob)
	bob.see(".podium", markup)
	bob.count("img, u", 0)
	ann.click("#switch-role")
	bob.see(".news", markup+" is now watching")
	bob.count("img, u", 0)
}

func TestEnterWhileComposingKoreanOrJapanese(t *testing.T) {
	ann, _ := serve(t).host(slowBingo)
	// An input method takes the Enter (key code 229) and commits the text in its place.
	composeAndConfirm := func(text string) {
		call(ann, input.ImeSetComposition, input.ImeSetCompositionParams{Text: text, SelectionStart: 1, SelectionEnd: 1})
		call(ann, input.DispatchKeyEvent, input.DispatchKeyEventParams{
			Type: input.DispatchKeyEventTypeRawKeyDown, Key: "Enter", WindowsVirtualKeyCode: 229,
		})
		call(ann, input.InsertText, input.InsertTextParams{Text: text})
	}

	// Korean input then passes the same press on as a plain Enter.
	ann.fill("#chat-input", "안")
	composeAndConfirm("녕")
	ann.keys("\r")
	ann.see(".chat-log", "안녕")

	// Japanese input does not, and the sentence goes on.
	composeAndConfirm("連鎖")
	composeAndConfirm("です")
	ann.keys("\r")
	ann.waitFor(`$$(".chat-log bdi:last-child").map(e => e.innerText).join() === "안녕,連鎖です" && !$("#chat-input").value`)
}

func TestPlainHTTPOnAHomeNetworkWithStorageBlocked(t *testing.T) {
	home := strings.Replace(serve(t).home(), "127.0.0.1", lanHost, 1)
	ann := newPerson(t).beforeLoad(`
		Object.defineProperty(window, "localStorage", {get() { throw new Error("blocked"); }});
		addEventListener("copy", () => { window.copied = document.activeElement.value; });`).open(home)
	ann.waitFor(`!isSecureContext && !navigator.clipboard`)
	ann.click("#play-bingo")
	ann.count("button.cell", 25)
	ann.click("#invite")
	ann.see(".toast", "copied")
	join(t, eval[string](ann, `copied`)).count(".members li", 3)
}

func TestEverythingWorksUnderABasePath(t *testing.T) {
	s := serve(t, "-base-path", "/games")
	ann := newPerson(t).open(s.home())
	ann.waitFor(`$(".tile")`)
	installs := eval[bool](ann, `(async ({href}) => {
		const {start_url, icons} = await (await fetch(href)).json();
		const sources = [...icons.map(({src}) => new URL(src, href)), $("[rel=apple-touch-icon]").href];
		await Promise.all(sources.map(src => Object.assign(new Image(), {src}).decode()));
		return new URL(start_url, href).href === location.href;
	})($("[rel=manifest]"))`)
	if !installs {
		t.Error("a home-screen icon would not open the home page")
	}
	ann.click("#play-bingo")
	ann.click("#end")
	ann.click("dialog .primary")
	ann.openReplay()
	ann.see("#position", "0 /")
	ann.waitFor(`location.pathname.startsWith("/games/m/")`)
	ann.click(".logo")
	ann.click("#play-puyo")
	ann.count(".example", 8)
}
