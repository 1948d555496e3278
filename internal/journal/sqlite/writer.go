package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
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
	// A busy server reads its sockets in bursts. Soon after a batch of busyBatch, the next one gives a burst time to arrive.
	busyBatch                 = 16
	burstTime, burstsEndAfter = 2 * time.Millisecond, 50 * time.Millisecond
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
	db *sql.DB
	// conn is the one connection of db. Transactions are statements on it, which unlike a sql.Tx cost no goroutine and no parsing.
	conn       *sql.Conn
	statements map[string]*sql.Stmt
	wal        walCheckpointer
	queue      chan *write
	// reclaims has the writes that free space. Each is committed alone.
	reclaims   chan *write
	stop, done chan struct{}
	// recentLock guards recent. Unlike a mutex, it lets a load give up on a stalled disk.
	recentLock *semaphore.Weighted
	recent     *recentIndex
	reserve    *reserve
	growth     growth
	health     health
}

type write struct {
	// run returns a refusal of this write alone. A failure of the database is
	// kept by the batch, and fails all of it.
	run     func(*batch) error
	refusal error
	result  chan error
}

func startWriter(path string, version int, reserve *reserve) (*writer, error) {
	db, err := connect(path, 1, writerSettings...)
	if err != nil {
		return nil, err
	}
	w := &writer{
		db: db, statements: map[string]*sql.Stmt{}, recentLock: semaphore.NewWeighted(1),
		reserve: reserve,
		queue:   make(chan *write, maxBatch), reclaims: make(chan *write), stop: make(chan struct{}), done: make(chan struct{}),
	}
	if err := w.prepare(version); err != nil {
		return nil, errors.Join(err, w.disconnect())
	}
	if w.health.files, err = identify(path); err != nil {
		return nil, errors.Join(err, w.disconnect())
	}
	if w.wal.db, err = connect(path, 1, "mode=rw", "_pragma=synchronous(FULL)"); err != nil {
		return nil, errors.Join(err, w.disconnect())
	}
	if w.health.files.wal.Size() > 0 {
		// A server that keeps being killed before its first checkpoint would grow the log, and its start-up, without end.
		w.wal.restart()
	}
	w.reserve.keep(w.health.files.wal.Size())
	go w.run()
	return w, nil
}

func (w *writer) prepare(version int) (err error) {
	if err := migrate(w.db, version); err != nil {
		return err
	}
	if w.conn, err = w.db.Conn(context.Background()); err != nil {
		return err
	}
	for _, query := range []string{
		begin, commit, rollback, insertManyRecent,
		insertRoom, insertRecent, insertEntry, updateCheckpoint, deleteEntries, insertMatch, updateProbe,
		selectFlushedVersion, selectUsage, selectFreeBytes, flushEntries, deleteRecent, deleteIdleRooms,
		insertResult, updateMatch, updateResult, fillResult, deleteMatch, removeResult, deleteOldResults, removeOldLastResult,
		selectRevision, replaceDocument, deleteDocument,
	} {
		if w.statements[query], err = w.conn.PrepareContext(context.Background(), query); err != nil {
			return err
		}
	}
	w.recent, err = readRecentIndex(w.conn)
	return err
}

func (w *writer) close() error {
	close(w.stop)
	<-w.done
	return errors.Join(w.wal.close(), w.disconnect())
}

func (w *writer) disconnect() (err error) {
	for _, statement := range w.statements {
		if statement != nil {
			err = errors.Join(err, statement.Close())
		}
	}
	if w.conn != nil {
		err = errors.Join(err, w.conn.Close())
	}
	return errors.Join(err, w.db.Close())
}

// do returns once the write is durable, or has failed.
func (w *writer) do(ctx context.Context, run func(*batch) error) error {
	return w.submit(ctx, w.queue, run)
}

// reclaim is [writer.do] for a write that frees space, and so is tried on a full disk too.
func (w *writer) reclaim(ctx context.Context, run func(*batch) error) error {
	return w.submit(ctx, w.reclaims, run)
}

func (w *writer) submit(ctx context.Context, queue chan *write, run func(*batch) error) error {
	pending := &write{run: run, result: make(chan error, 1)}
	select {
	case queue <- pending:
		queue = nil
	default:
	}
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
	// These are of the latest batch.
	var writes []*write
	var began time.Time
	for idle := time.NewTimer(probeAfter); ; idle.Reset(probeAfter) {
		select {
		case first := <-w.queue:
			if len(writes) >= busyBatch && len(w.queue) < len(writes)/2 && time.Since(began) < burstsEndAfter {
				time.Sleep(burstTime)
			}
			writes = append(writes[:0], first)
		case pending := <-w.reclaims:
			pending.finish(w.commitReclaim(pending))
			continue
		case <-idle.C:
			writes = append(writes[:0], idleProbe())
		case <-w.stop:
			return
		}
		for len(writes) < maxBatch && len(w.queue) > 0 {
			writes = append(writes, <-w.queue)
		}
		began = time.Now()
		err := w.commitBatch(writes)
		for _, pending := range writes {
			pending.finish(err)
		}
		clear(writes)
		if err == nil {
			w.wal.afterCommit(len(writes))
		}
		if len(writes) > 1 {
			delay := min(max(time.Duration(len(writes))*delayPerWrite, minDelay), maxDelay)
			time.Sleep(delay - time.Since(began))
		}
	}
}

// finish answers a write, given the outcome of its commit.
func (pending *write) finish(err error) { pending.result <- cmp.Or(err, pending.refusal) }

func (w *writer) commitBatch(writes []*write) error {
	err := w.guarded(func() error {
		if err := w.admit(); err != nil {
			return err
		}
		return w.commit(writes, !w.reserve.isSpent())
	})
	w.health.failing.Store(err != nil)
	return err
}

func (w *writer) commitReclaim(pending *write) error {
	attempt := func() error { return w.commit([]*write{pending}, true) }
	err := w.guarded(attempt)
	if isFull(err) {
		// That failure has released the reserve.
		err = w.guarded(attempt)
	}
	if err == nil {
		w.wal.afterCommit(1)
	}
	return err
}

// commit runs writes in one transaction. Unless the file may grow, they must fit in its free pages.
func (w *writer) commit(writes []*write, mayGrow bool) error {
	return w.withRecent(context.Background(), func(recent *recentIndex) error {
		b := batch{statements: w.statements, recent: recent, growth: &w.growth, now: time.Now().UnixMilli()}
		b.exec(begin)
		for _, pending := range writes {
			pending.refusal = pending.run(&b)
		}
		b.insertRows()
		// Each write may have brought a room in, so as many may have to go.
		if b.compact(len(writes)); b.err == nil && !mayGrow {
			b.err = requireFree(w.statements[selectFreeBytes], 1)
		}
		if b.exec(commit); b.err != nil {
			// After a full disk SQLite has rolled back already, and says so here.
			_, _ = w.statements[rollback].Exec()
		}
		return b.err
	})
}

// withRecent locks the index, as of the latest commit, for one user.
// A failure may leave it ahead of the table, so it is then read again.
func (w *writer) withRecent(ctx context.Context, use func(*recentIndex) error) (err error) {
	if err := w.recentLock.Acquire(ctx, 1); err != nil {
		return err
	}
	defer w.recentLock.Release(1)
	if w.recent == nil {
		if w.recent, err = readRecentIndex(w.conn); err != nil {
			return err
		}
	}
	if err = use(w.recent); err != nil {
		w.recent = nil
	}
	return err
}
