package lab

import (
	"math/rand/v2"
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room"
)

// workerless plays a room whose every job ends in its fallback.
type workerless struct {
	*game
	t      *testing.T
	table  room.Table
	random *rand.Rand
}

func newWorkerless(t *testing.T, seed uint64) workerless {
	g := Kind(room.Bot{Name: hintLevel}, room.Bot{Name: Solver}).New().(*game)
	return workerless{g, t, room.Table{Options: options{}, Players: []room.Player{{ID: "ann"}}}, rand.New(rand.NewPCG(seed, 0))}
}

func (w workerless) play(cause room.Cause, command room.Command) []room.Event {
	w.t.Helper()
	events, err := w.Decide(room.Input{Cause: cause, By: "ann", Command: command, Table: w.table, Rand: w.random, Now: time.UnixMilli(1)})
	for _, e := range events {
		if err == nil {
			err = w.Apply(e)
		}
	}
	if err != nil {
		w.t.Fatalf("%s: %v", command.Type, err)
	}
	return events
}

func (w workerless) do(command string, arguments ...any) {
	w.t.Helper()
	w.play(room.Commanded, room.NewCommand(command, roomtest.Fields(arguments...)))
}

func (w workerless) fallBack() room.Event {
	w.t.Helper()
	job := w.Jobs(w.table)[0]
	command, ok := Kind().Fallback(job)
	if !ok || job.Timeout == 0 {
		w.t.Fatalf("no fallback or no timeout for %+v", job)
	}
	return w.play(room.JobDone, command)[0]
}

func TestABuildersFallbackIsAlwaysLegal(t *testing.T) {
	for seed := range uint64(10) {
		w := newWorkerless(t, seed)
		w.do("build", "level", hintLevel)
		for placed := 0; placed < 100; {
			if w.Auto == "" {
				w.do("build", "level", hintLevel)
			} else if len(w.Jobs(w.table)) == 0 {
				w.play(room.Tick, room.Command{})
				continue
			}
			roomtest.Want(t, "event", w.fallBack().Type, "placed")
			placed++
		}
	}
}

func TestAQuestionThatTimesOutGetsNoMadeUpAnswer(t *testing.T) {
	for _, c := range []struct {
		question string
		goal     bool
		want     string
	}{
		{"hint", false, `{"status":"out_of_budget","played":1}`},
		{"hint", true, `{"status":"out_of_budget","played":1}`},
		{"solve", true, `{"status":"out_of_budget","played":0}`},
	} {
		w := newWorkerless(t, 0)
		w.do("deal")
		if c.goal {
			w.do("set_goal", "goal", roomtest.Fields("kind", 30, "n", 2))
		}
		w.do("place", "column", 0)
		w.do(c.question)
		answer := w.fallBack()
		roomtest.Want(t, c.question, answer.Type+string(answer.Data), "solution"+c.want)
		roomtest.Want(t, "jobs left", len(w.Jobs(w.table)), 0)
	}
}
