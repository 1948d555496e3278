package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"popline/internal/roomtest"
)

func TestALessonIsBuiltByKeysAndKept(t *testing.T) {
	s := serve(t)
	ann := newPerson(t).open(s.home())
	ann.click("#puyo-lessons")
	ann.see(".lesson-words", "Stairs")
	ann.keys(kb.ArrowDown)
	ann.see("#lesson-news", "That was a 1-chain")
	ann.click("#hint")
	ann.see("#lesson-news", "Took back 1 move.")
	ann.keys(kb.ArrowDown + strings.Repeat(kb.ArrowLeft, 2) + kb.ArrowDown)
	ann.see("#lesson-news", "2-chain. Well built!")
	ann.audit()
	ann.keys("\r")
	ann.see(".lesson-words", "3-1 stairs")

	ann.waitForAnswer("api/me", `answer.puzzles?.includes("lesson:stairs_first")`)
	run(ann, chromedp.Reload())
	ann.see(".lesson-words", "3-1 stairs")
	ann.see("#step-stairs_first", "✓")
}

// playThreePairs plays from a position with a 3-chain in it, blocks the chain, and ends the game.
func (b *tab) playThreePairs(s site) {
	code, token := s.Create(`{"game":"versus","private_replays":true,"options":{"players":1,"countdown_ms":0,"from":{"field":[` +
		strings.Repeat(`"......",`, 9) + `".GB...",".RGB..",".RGB..",".RGB.."],"pairs":["YP","YP","YP","RR","GB"]}}}`)
	player := s.Join(code, "token", token)
	b.enter(s.home() + "r/" + code + "?watch")
	player.Do("start")
	for _, column := range []int{5, 0, 0} {
		player.Do("place", "piece", player.Await("piece").Int("piece"), "column", column, "rotation", 0)
	}
	player.Await("piece")
	player.Do("end")
	b.see("#review", "")
}

func TestAPrivateGameIsReviewedAndTakenUp(t *testing.T) {
	s := serve(t)
	// The first request for a private review is refused, and names the key.
	ann := newPerson(t).expectNetworkFailures()
	ann.playThreePairs(s)
	roomtest.Want(t, "where the review opens", eval[string](ann, `$("#review").target`), "_blank")
	link := eval[string](ann, `$("#review").href`)
	newPerson(t).expectNetworkFailures().open(link).see(".notice", "only for the people in its room")

	ann.open(link).see("#advised", "Potential")
	ann.click("#drop-3")
	ann.see("#review-note", "This move blocked the chain")
	ann.audit()
	ann.keys(kb.ArrowLeft)
	ann.waitFor(`location.hash.endsWith("move=2")`)
	run(ann, chromedp.Reload())
	ann.see("#move", "2 / 3")

	ann.click("#take-up")
	ann.see(".near .well", "")
	watcher := s.Join(eval[string](ann, `location.pathname.split("/").pop()`), "role", "spectator")
	from := watcher.Welcome.Object("room").Object("options").Object("from")
	roomtest.Want(t, "the field taken up", fmt.Sprint(fieldIn(from)), fmt.Sprint(padField(".GB...", ".RGB..", ".RGB.P", ".RGB.Y")))
	roomtest.Want(t, "its next pairs", fmt.Sprint(from.List("pairs")[:4]), "[YP YP RR GB]")
}

func tourPractice(v viewer) {
	v.open(v.site.home() + "learn#step=gtr_first")
	v.check("lesson", "#drop")

	v.expectNetworkFailures().playThreePairs(v.site)
	v.open(eval[string](v.tab, `$("#review").href`))
	v.check("review", "#drop-3")
}
