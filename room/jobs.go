package room

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"go.uber.org/zap"
)

const defaultJobTimeout = time.Minute

var errJobLate = errors.New("no answer in time")

// jobRunner runs the jobs that a room's game lists.
type jobRunner struct {
	room    *room
	running map[string]*runningJob
}

type runningJob struct {
	Job
	cancel context.CancelFunc
	// answered is set by the first result: the bot's, or the deadline's.
	answered bool
}

// sync starts the jobs that the game has begun to list and cancels those that
// it no longer does. A room that is waiting runs none.
func (j *jobRunner) sync() {
	r := j.room
	if r.stale || r.paused || r.now.Before(r.timers.retry.until) {
		j.cancelAll()
		return
	}
	wanted := r.game.Jobs(r.liveTable())
	for key, job := range j.running {
		if !slices.ContainsFunc(wanted, func(other Job) bool { return other.Key == key }) {
			job.cancel()
			delete(j.running, key)
		}
	}
	for _, job := range wanted {
		if j.running[job.Key] == nil {
			j.start(job)
		}
	}
}

func (j *jobRunner) cancelAll() {
	for _, job := range j.running {
		job.cancel()
	}
	clear(j.running)
}

func (j *jobRunner) start(job Job) {
	r, kind, running := j.room, j.room.kind, &runningJob{Job: job}
	// The deadline does not rely on the bot, which may be ignoring its context.
	timeout := max(cmp.Or(job.Timeout, defaultJobTimeout), time.Until(job.NotBefore))
	deadline := time.AfterFunc(timeout, func() { r.post(&jobResult{room: r, job: running, err: errJobLate}) })
	ctx, cancel := context.WithCancel(r.ctx)
	running.cancel = func() {
		deadline.Stop()
		cancel()
	}
	if j.running == nil {
		j.running = map[string]*runningJob{}
	}
	j.running[job.Key] = running

	payer := r.payers.sponsor
	r.hub.running.Go(func() {
		command, err := r.hub.think(ctx, kind, job, payer)
		deadline.Stop()
		if ctx.Err() != nil {
			return // Thinking that was cut short is neither a move nor a fault.
		}
		select {
		case <-time.After(time.Until(job.NotBefore)):
			r.post(&jobResult{r, running, command, err})
		case <-ctx.Done():
		}
	})
}

func (h *Hub) think(ctx context.Context, kind *Kind, job Job, payer string) (result Command, err error) {
	defer recoverAs(&err)
	bots := kind.Workers
	if job.Seat != "" {
		bots = kind.Bots
	}
	bot, ok := findBot(bots, job.Bot)
	if !ok {
		return Command{}, errors.New("this server has no such bot")
	}
	think := func(backlog int) (err error) {
		result, err = bot.Think(ctx, Task{View: job.View, Rand: newRand(), Backlog: backlog})
		return err
	}
	if bot.Heavy {
		err = h.limits().Think(ctx, payer, bot.Name, think)
	} else {
		err = h.lightPool.run(ctx, think)
	}
	return result, err
}

// jobResult brings a job's answer or failure back to its room.
type jobResult struct {
	room    *room
	job     *runningJob
	command Command
	err     error
}

func (res *jobResult) handle() error {
	r, job := res.room, res.job
	if r.jobs.running[job.Key] != job || job.answered || r.stale || r.paused {
		return nil
	}
	job.answered = true
	job.cancel()
	err := res.err
	if err == nil {
		err = res.play(res.command)
	}
	if err != nil && !r.stale {
		err = res.playFallback(err)
	}
	if err != nil && !r.stale {
		return r.invalidate(fmt.Errorf("bot %s on job %s: %w", job.Bot, job.Key, err))
	}
	return err
}

func (res *jobResult) play(command Command) error {
	in := Input{Cause: JobDone, Command: command}
	if res.job.Seat != "" {
		in.Cause, in.By = Commanded, res.job.Seat
	}
	return res.room.play(origin{}, in)
}

// playFallback returns the failure if the game has nothing to put in its place.
func (res *jobResult) playFallback(failure error) error {
	r := res.room
	if r.kind.Fallback == nil {
		return failure
	}
	command, ok := r.kind.Fallback(res.job.Job)
	if !ok {
		return failure
	}
	level := zap.ErrorLevel
	if errors.Is(failure, errJobLate) {
		level = zap.WarnLevel // A busy server is no bug.
	}
	r.log.Log(level, "played a fallback move for a bot", zap.String("bot", res.job.Bot), zap.Error(failure))
	return res.play(command)
}

func (res *jobResult) reply(err error) {
	if err != nil {
		res.room.timers.retry.fail(res.room.now)
	}
}
