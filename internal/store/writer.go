package store

import (
	"context"
	"database/sql"
	"errors"
	"sync/atomic"
	"time"
)

const (
	// maxBatch bounds both the writes that wait and those that share a commit.
	maxBatch = 1024
	// busyPace is the least time from one shared commit to the next. Larger
	// batches cost less CPU for each write, and a lone room never waits.
	busyPace = 4 * time.Millisecond
)

var writerSettings = []string{
	"mode=rw", "_txlock=immediate", "_pragma=journal_mode(WAL)", "_pragma=synchronous(FULL)",
	// The folder takes the place of automatic checkpoints.
	"_pragma=wal_autocheckpoint(0)", "_pragma=journal_size_limit(50331648)",
	// Each busy room keeps a page or two in use. This is 32 MiB, taken as needed.
	"_pragma=cache_size(-32768)",
}

var errClosed = errors.New("the journal is closed")

// writer is the one goroutine that writes. All that arrives during one commit
// shares the next, so a busy server pays for few syncs.
type writer struct {
	db         *sql.DB
	statements map[string]*sql.Stmt
	folder     folder
	queue      chan *write
	stop, done chan struct{}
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
		db: db, statements: map[string]*sql.Stmt{},
		queue: make(chan *write, maxBatch), stop: make(chan struct{}), done: make(chan struct{}),
	}
	if err := w.prepare(version); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	if w.folder.db, err = connect(path, 1, "mode=rw", "_pragma=synchronous(FULL)"); err != nil {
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
		insertRoom, insertEntry, updateCheckpoint, deleteEntries, insertMatch, updateProbe,
		selectUsage, deleteIdleRooms, deleteOldMatches,
	} {
		if w.statements[query], err = w.db.Prepare(query); err != nil {
			return err
		}
	}
	return nil
}

func (w *writer) close() error {
	close(w.stop)
	<-w.done
	return errors.Join(w.folder.close(), w.db.Close())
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
		w.folder.afterCommit(len(writes))
		if len(writes) > 1 {
			time.Sleep(busyPace - time.Since(began))
		}
	}
}

func (w *writer) commit(writes []*write) error {
	b := batch{statements: w.statements}
	if b.tx, b.err = w.db.Begin(); b.err == nil {
		for _, pending := range writes {
			pending.refusal = pending.run(&b)
		}
		if b.err == nil {
			b.err = b.tx.Commit()
		} else {
			// After a full disk SQLite has rolled back already, and says so here.
			_ = b.tx.Rollback()
		}
	}
	// A commit that changed nothing says nothing about the disk.
	if b.err != nil || b.changed {
		w.failing.Store(b.err != nil)
	}
	return b.err
}

// batch is one transaction. After its first failure it does nothing more.
type batch struct {
	tx         *sql.Tx
	statements map[string]*sql.Stmt
	changed    bool
	err        error
}

// exec returns the number of rows changed.
func (b *batch) exec(query string, args ...any) (rows int64) {
	if b.err != nil {
		return 0
	}
	var result sql.Result
	if result, b.err = b.tx.Stmt(b.statements[query]).Exec(args...); b.err == nil {
		rows, b.err = result.RowsAffected()
	}
	b.changed = b.changed || rows > 0
	return rows
}

func (b *batch) usage() (u Usage, err error) {
	if b.err == nil {
		b.err = b.tx.Stmt(b.statements[selectUsage]).QueryRow().Scan(&u.Rooms, &u.Bytes)
	}
	return u, b.err
}
