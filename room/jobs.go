package room

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"
)

// runningJob is a job that has been started. It is also the letter that
// brings the result back.
type runningJob struct {
	Job
	cancel context.CancelFunc
	result Command
	err    error
}

// syncJobs starts the jobs that the game has begun to list and cancels those
// that it no longer does. A room that is waiting runs none.
func (r *room) syncJobs() {
	if r.stale || r.paused || r.now.Before(r.retry.until) {
		r.cancelJobs()
		return
	}
	wanted := r.game.Jobs(r.liveTable())
	for key, job := range r.jobs {
		if !slices.ContainsFunc(wanted, func(j Job) bool { return j.Key == key }) {
			job.cancel()
			delete(r.jobs, key)
		}
	}
	for _, job := range wanted {
		if r.jobs[job.Key] == nil {
			r.startJob(job)
		}
	}
}

func (r *room) cancelJobs() {
	for _, job := range r.jobs {
		job.cancel()
	}
	clear(r.jobs)
}

func (r *room) startJob(job Job) {
	ctx, cancel := context.WithCancel(r.ctx)
	running := &runningJob{Job: job, cancel: cancel}
	r.jobs[job.Key] = running
	kind := r.kind
	r.hub.running.Go(func() {
		running.result, running.err = r.hub.work(ctx, kind, job)
		if ctx.Err() != nil {
			return // Thinking that was cut short is neither a move nor a fault.
		}
		select {
		case <-time.After(time.Until(job.NotBefore)):
			r.post(running)
		case <-ctx.Done():
		}
	})
}

func (h *Hub) work(ctx context.Context, kind *Kind, job Job) (result Command, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	bots := kind.Workers
	if job.Seat != "" {
		bots = kind.Bots
	}
	bot, ok := findBot(bots, job.Bot)
	if !ok {
		return Command{}, errors.New("this server has no such bot")
	}
	if bot.Heavy {
		return h.heavyPool.think(ctx, bot, job.View)
	}
	return h.lightPool.think(ctx, bot, job.View)
}

func (j *runningJob) deliver(r *room) error {
	if r.jobs[j.Key] != j || r.stale || r.paused {
		return nil
	}
	in := Input{Cause: JobDone, Command: j.result}
	if j.Seat != "" {
		in.Cause, in.By = Commanded, j.Seat
	}
	err := j.err
	if err == nil {
		err = r.play(origin{}, in)
	}
	if err != nil && !r.stale {
		return r.distrust(fmt.Errorf("bot %s on job %s: %w", j.Bot, j.Key, err))
	}
	return err
}

func (j *runningJob) answer(r *room, err error) {
	if err != nil {
		r.retry.fail(r.now)
	}
}
