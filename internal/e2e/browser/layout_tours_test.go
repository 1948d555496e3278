package browser

import (
	"fmt"
	"strings"

	"github.com/chromedp/chromedp/kb"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

// tours lead to the screens whose layout is checked. For a new screen, add a call of check where a tour passes it.
var tours = map[string]func(viewer){
	"home":     tourHome,
	"bingo":    tourBingo,
	"words":    tourWords,
	"topic":    tourTopic,
	"hall":     tourHall,
	"lesson":   tourLesson,
	"puyo":     tourPuyo,
	"versus":   tourVersus,
	"practice": tourPractice,
	"solo":     tourSolo,
}

// longText is as long as people really write, in each language.
var longText = map[string]struct{ name, word, clue string }{
	"en": {"Wilhelmina Wellwood", "photosynthesis", "How a green plant makes its food from light, water and air. "},
	"ko": {"김수한무거북이와두루미", "지구 온난화", "온실가스가 늘어나 지구의 평균 기온이 점점 올라가는 현상. "},
	"ja": {"寿限無寿限無五劫の擦切", "地球温暖化現象", "温室効果ガスが増えて、地球の平均気温が上がっていくこと。"},
}

// hostWithGuests opens a new room as its host, beside programs with long names.
func (v viewer) hostWithGuests(room string, count int) (guests []*rig.Client) {
	code, token := v.site.Create(room)
	v.beforeLoad(rememberSeat(code, token)).enter(v.site.home() + "r/" + code)
	for i := range count {
		guests = append(guests, v.site.Join(code, "name", fmt.Sprint(longText[v.language].name, i)))
	}
	v.count(".members li", 1+count)
	return guests
}

func tourHome(v viewer) {
	v.open(v.site.home())
	v.check("home", "#play-bingo")
	v.click("#create")
	v.check("create", "dialog")

	code, _ := v.site.Create(`{"game":"bingo","password":"secret"}`)
	v.open(v.site.home() + "r/" + code)
	v.check("password", "#password")
}

func tourBingo(v viewer) {
	guests := v.hostWithGuests(`{"game":"bingo","options":{"lines":1,"turn_seconds":0}}`, 3)
	v.check("lobby", "#start")
	v.click("#settings")
	v.check("settings", "dialog")
	v.keys(kb.Escape)

	v.click("#start")
	v.check("card", "button.cell")

	for _, guest := range guests {
		guest.Do("leave")
	}
	v.waitFor(`$(".bingo-result") ?? $(%q).click()`, freeCell)
	v.check("bingo-result", ".bingo-result")

	v.open(eval[string](v.tab, `$("#replay").href`))
	v.check("bingo-replay", ".cell")
}

func tourWords(v viewer) {
	code, token := v.site.Create(`{"game":"bingo","options":{"words":true,"caller":"host"}}`)
	teacher := v.site.Join(code, "token", token)
	var words []rig.Message
	text := longText[v.language]
	for i := range 30 {
		words = append(words, roomtest.Fields("word", fmt.Sprint(text.word, " ", i), "clue", strings.Repeat(text.clue, 3)))
	}
	teacher.Do("set_words", "words", words)
	for i := range 5 {
		v.site.Join(code, "name", fmt.Sprint(text.name, i))
	}
	link := v.site.home() + "r/" + code
	v.enter(link)
	// With no name kept, the next message brings the offer of one.
	v.waitFor(`localStorage["popline:/:profile"] && delete localStorage["popline:/:name"]`)
	teacher.Do("chat", "text", text.word)
	v.check("guest-lobby", ".name-offer")
	teacher.Do("start")
	teacher.Do("draw")
	v.check("word-card", ".cell.marked, .clue")

	v.open(link + "?projector")
	v.check("projector", ".clue")

	v.open(v.site.home() + "lists")
	v.fill("[name=list]", strings.Repeat(text.word+"\t"+text.clue+"\tnoun\n", 3))
	v.check("word-list", ".row-repeat")
}

func tourPuyo(v viewer) {
	v.hostWithGuests(quickPuyo, 1)
	v.check("puyo-room", "#pop")
}

func tourSolo(v viewer) {
	v.hostWithGuests(`{"game":"versus","options":{"players":1,"mode":"score_attack","countdown_ms":0}}`, 0)
	v.click("#start")
	v.click("#pause")
	v.check("solo-paused", "#resume")
	v.click("#end")
	v.click("dialog .primary")
	v.check("solo-result", "#solo-score")
}

func tourVersus(v viewer) {
	guests := v.hostWithGuests(quickVersus, 1)
	v.check("versus-lobby", "#start")
	v.click("#handicaps")
	v.check("handicaps", "dialog")
	v.keys(kb.Escape)
	v.click("#start")
	v.check("versus", ".near .well")
	guests[0].Do("leave")
	v.check("versus-result", "#replay")

	v.open(eval[string](v.tab, `$("#replay").href`))
	v.check("versus-replay", ".well")
}
