package browser

import (
	"fmt"
	"testing"

	"popline/internal/roomtest"
)

// lose has the page miss the first message that holds the text, as its connection fails.
func lose(text string) string {
	return fmt.Sprintf(`window.WebSocket = class extends WebSocket {
		set onmessage(deliver) {
			super.onmessage = deliver && (event => {
				if (window.lost || !event.data.includes(%q)) return deliver(event);
				window.lost = true;
				this.close();
			});
		}
	};`, text)
}

func TestALostWelcomeOrAckDoublesNothing(t *testing.T) {
	ann, link := serve(t).host(slowBingo)
	bob := newPerson(t).beforeLoad(lose(`"welcome"`)).enter(link)
	bob.waitFor(`lost && $$(".members li").length === 2`)

	eve := newPerson(t).beforeLoad(spyOnSockets + lose(`"ack"`)).enter(link + "?watch")
	eve.submit("#chat-input", "once")
	eve.waitFor(`lost && sockets.length > 1`)
	eve.submit("#chat-input", "and no more")
	ann.see(".chat-log", "and no more")
	ann.count(".chat-log .speaker", 2)
}

func TestARejoinAsksForTheWantedNameAndDropsAnotherIdentitysCommands(t *testing.T) {
	soakOnly(t)
	ann, link := serve(t).host(slowBingo)
	ann.rename("Ann")
	// Each join goes without its key, so each gets a new identity.
	eve := newPerson(t).beforeLoad(spyOnSockets + lose(`"ack"`) + `
		localStorage["popline:/:name"] = '"Ann"';
		window.asked = [];
		window.WebSocket = class extends WebSocket {
			send(frame) {
				const {key, ...rest} = JSON.parse(frame);
				if (key) asked.push(rest.name);
				super.send(JSON.stringify(rest));
			}
		};`).enter(link + "?watch")
	eve.submit("#chat-input", "once")
	eve.waitFor(`asked.join() === "Ann,Ann" && $("#chat-input").value === "once"`)
	eve.submit("#chat-input", "and no more")
	ann.see(".chat-log", "and no more")
	ann.count(".chat-log .speaker", 2)
}

func TestATabThatWasOfflineLeavesTheSeatToTheNewerOne(t *testing.T) {
	soakOnly(t)
	first, link := serve(t).host(slowBingo)
	first.beforeLoad(spyOnSockets).enter(link)
	eval[bool](first, `(socket => {
		window.noticeTheLoss = socket.onclose;
		socket.onclose = null;
		return socket.close(), true;
	})(sockets.at(-1))`)
	second := first.anotherTab().enter(link)
	eval[bool](first, `(noticeTheLoss({code: 1006}), true)`)
	first.see(".notice", "open in another tab")
	second.rename("Still here")
}

func TestAServerInTroubleIsReportedAndWaitedFor(t *testing.T) {
	soakOnly(t)
	down := roomtest.Fields("type", "service", "available", false)
	ann, link := serve(t).host(slowBingo)
	ann.beforeLoad(spyOnSockets).enter(link)
	ann.hear(down)
	ann.rename("Ann")
	ann.see("#connection-status", "cannot save")
	ann.audit()
	ann.hear(roomtest.Fields("type", "service", "available", true))
	ann.waitFor(`!$("#connection-status").innerText`)

	// The next join is turned away for a while, and the welcome after it clears the notice.
	ann.hear(down)
	eval[bool](ann, `(WebSocket.prototype.send = function () {
		if (window.relent) delete WebSocket.prototype.send;
		this.onmessage({data: '{"type":"error","code":"rate_limited","reason":"address_connections"}'});
	}, sockets.at(-1).close(), true)`)
	ann.see("#connection-status", "Close some tabs")
	eval[bool](ann, `relent = true`)
	ann.waitFor(`$(".room") && !$("#connection-status").innerText`)
}
