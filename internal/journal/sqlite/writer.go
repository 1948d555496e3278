package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// maxBatch bounds both the writes that wait and those that share a commit.
	maxBatch = 1024
	// After a shared commit the next one waits delayPerWrite for each write in it,
	// within these bounds. Larger batches cost less CPU for each write, which
	// matters most when there are many. A lone room never waits.
	delayPerWrite      = 500 * time.Microsecond
	minDelay, maxDelay = 4 * time.Millisecond, 10 * time.Millisecond
)

var writerSettings = []string{
	"mode=rw", "_txlock=immediate", "_pragma=journal_mode(WAL)", "_pragma=synchronous(FULL)",
	// The walCheckpointer takes the place of automatic checkpoints.
	"_pragma=wal_autocheckpoint(0)", "_pragma=journal_size_limit(50331648)",
}

var errClosed = errors.New("the journal is closed")

// writer is the one goroutine that writes. All that arrives during one commit
// shares the next (group commit), so a busy server pays for few syncs.
type writer struct {
	db         *sql.DB
	statements map[string]*sql.Stmt
	wal        walCheckpointer
	queue      chan *write
	stop, done chan struct{}
	// recentLock guards recent. Unlike a mutex, it lets a load give up on a stalled disk.
	recentLock *semaphore.Weighted
	recent     *recentIndex
	// failing is set from a failed commit until the next good one.
	failing atomic.Bool
}

type write struct {
	// run returns a refusal of this write alone. A failure of the database is
	// kept by the batch, and fails all of it.
	run     func(*batch) error
	refusal error
	result  chan error
}

func startWriter(path string, version int) (*writer, error) {
	db, err := connect(path, 1, writerSettings...)
	if err != nil {
		return nil, err
	}
	w := &writer{
		db: db, statements: map[string]*sql.Stmt{}, recentLock: semaphore.NewWeighted(1),
		queue: make(chan *write, maxBatch), stop: make(chan struct{}), done: make(chan struct{}),
	}
	if err := w.prepare(version); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	if w.wal.db, err = connect(path, 1, "mode=rw", "_pragma=synchronous(FULL)"); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	go w.run()
	return w, nil
}

func (w *writer) prepare(version int) (err error) {
	if err := migrate(w.db, version); err != nil {
		return err
	}
	for _, query := range []string{
		insertRoom, insertRecent, insertEntry, updateCheckpoint, deleteEntries, insertMatch, updateProbe,
		selectFlushedVersion, selectUsage, flushEntries, deleteRecent, deleteIdleRooms,
		insertResult, updateMatch, updateResult, fillResult, deleteMatch, removeResult, deleteOldResults, removeOldLastResult,
		selectRevision, replaceDocument, deleteDocument,
	} {
		if w.statements[query], err = w.db.Prepare(query); err != nil {
			return err
		}
	}
	w.recent, err = readRecentIndex(w.db)
	return err
}

func (w *writer) close() error {
	close(w.stop)
	<-w.done
	return errors.Join(w.wal.close(), w.db.Close())
}

// do returns once the write is durable, or has failed.
func (w *writer) do(ctx context.Context, run func(*batch) error) error {
	pending := &write{run: run, result: make(chan error, 1)}
	queue := w.queue
	for {
		select {
		case queue <- pending:
			queue = nil
		case err := <-pending.result:
			return err
		case <-ctx.Done():
			return ctx.Err()
		case <-w.done:
			return errClosed
		}
	}
}

func (w *writer) run() {
	defer close(w.done)
	var writes []*write
	for {
		select {
		case first := <-w.queue:
			writes = append(writes[:0], first)
		case <-w.stop:
			return
		}
		for len(writes) < maxBatch && len(w.queue) > 0 {
			writes = append(writes, <-w.queue)
		}
		began := time.Now()
		err := w.commit(writes)
		for _, pending := range writes {
			if err != nil {
				pending.refusal = err
			}
			pending.result <- pending.refusal
		}
		clear(writes)
		w.wal.afterCommit(len(writes))
		if len(writes) > 1 {
			delay := min(max(time.Duration(len(writes))*delayPerWrite, minDelay), maxDelay)
			time.Sleep(delay - time.Since(began))
		}
	}
}

func (w *writer) commit(writes []*write) error {
	// In an outage only the probe is tried, since its failure leaves the index alone.
	if w.failing.Load() {
		if _, err := w.statements[updateProbe].Exec(); err != nil {
			return err
		}
	}
	err := w.withRecent(context.Background(), func(recent *recentIndex) error {
		b := batch{statements: w.statements, recent: recent}
		if b.tx, b.err = w.db.Begin(); b.err != nil {
			return b.err
		}
		for _, pending := range writes {
			pending.refusal = pending.run(&b)
		}
		// Each write may have brought a room in, so as many may have to go.
		if b.compact(len(writes)); b.err != nil {
			// After a full disk SQLite has rolled back already, and says so here.
			_ = b.tx.Rollback()
			return b.err
		}
		return b.tx.Commit()
	})
	w.failing.Store(err != nil)
	return err
}

// withRecent locks the index, as of the latest commit, for one user.
// A failure may leave it ahead of the table, so it is then read again.
func (w *writer) withRecent(ctx context.Context, use func(*recentIndex) error) (err error) {
	if err := w.recentLock.Acquire(ctx, 1); err != nil {
		return err
	}
	defer w.recentLock.Release(1)
	if w.recent == nil {
		if w.recent, err = readRecentIndex(w.db); err != nil {
			return err
		}
	}
	if err = use(w.recent); err != nil {
		w.recent = nil
	}
	return err
}
