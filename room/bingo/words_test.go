package bingo_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"popline/internal/roomtest"
)

// drawn plays the start of a match, checks that a clue goes with its word, and returns the match's words.
func drawn(t *testing.T, r *roomtest.Room, host *roomtest.Client) (words []string) {
	t.Helper()
	host.Do("start")
	for _, word := range r.Peek().List("game.words") {
		words = append(words, fmt.Sprint(word))
	}
	host.Do("call", "number", len(words))
	want(t, "the last word's clue", host.Await("called").Text("clue"), strings.Replace(words[len(words)-1], "word", "riddle", 1))
	host.Do("end")
	return words
}

func TestAMatchDrawsASampleOrThePickedWords(t *testing.T) {
	play(t, `{"size":3,"words":true,"caller":"host"}`, func(t *testing.T, r *roomtest.Room) {
		host, ann := teacher(r), r.Player("Ann")
		host.Do("add_bot", "level", "easy")
		host.Do("set_words", "words", wordList(300))
		first, second := drawn(t, r, host), drawn(t, r, host)
		if len(first) != 18 || len(second) != 18 || slices.Equal(first, second) {
			t.Errorf("want two samples of twice the card, got %q and %q", first, second)
		}
		host.Do("pick_words", "sample", 40)
		roomtest.Want(t, "a chosen sample", len(drawn(t, r, host)), 40)

		var ten []string
		for i := range 10 {
			ten = append(ten, fmt.Sprint("word ", 201+i))
		}
		ann.Refused("not_host", "pick_words", "picked", ten)
		host.Refused("bad_message", "pick_words", "picked", []string{"word 301"})
		host.Refused("bad_message", "pick_words", "sample", 201)
		host.Do("pick_words", "picked", ten)
		r.Restart(time.Hour)
		host, _ = r.Return(host), r.Return(ann)
		want(t, "the summary", r.Peek().JSON("game.list"), `{"clues":300,"picked":10,"words":300}`)
		want(t, "the picked words", fmt.Sprint(drawn(t, r, host)), fmt.Sprint(ten))

		host.Do("pick_words", "picked", []string{"WORD 7", "word 250", "word 7"})
		if filled := drawn(t, r, host); len(filled) != 9 || !slices.Contains(filled, "word 7") || !slices.Contains(filled, "word 250") {
			t.Errorf("want two picked words among nine, got %q", filled)
		}
		host.Do("get_words")
		want(t, "the host's copy", host.Await("words").JSON("picked"), `["word 7","word 250"]`)

		host.Do("set_words", "words", wordList(30))
		roomtest.Want(t, "a short list, whole", len(drawn(t, r, host)), 30)
	})
}
