package sqlite

import "database/sql"

// A WAL checkpoint is due after either count. The first keeps a quiet server's
// log small, and the second a busy one's, at about 12 MiB.
const checkpointAfterCommits, checkpointAfterWrites = 200, 4000

// Each round in the background takes in what was written during the one before.
// SQLite syncs the file only in a round that no commit overtakes, and that long
// sync should not be left to the writer.
const checkpointRounds = 4

// walCheckpointer copies the write-ahead log into the file. SQLite would do so
// inside a commit, and every room would wait for the scattered writes.
type walCheckpointer struct {
	db              *sql.DB
	commits, writes int
	// done is nil unless a checkpoint is under way, and is closed when it ends.
	done chan struct{}
}

// checkpoint may fail, as on a full disk. The log then stays, and the next one tries again.
func (c *walCheckpointer) checkpoint() { _, _ = c.db.Exec(`PRAGMA wal_checkpoint(PASSIVE)`) }

// restart empties the log now, so that the next commit reuses it from its start.
func (c *walCheckpointer) restart() {
	if c.done != nil {
		<-c.done
	}
	_, _ = c.db.Exec(`PRAGMA wal_checkpoint(RESTART)`)
	c.commits, c.writes, c.done = 0, 0, nil
}

// afterCommit is called by the writer, between transactions.
func (c *walCheckpointer) afterCommit(writes int) {
	c.commits, c.writes = c.commits+1, c.writes+writes
	select {
	case <-c.done:
		// The log starts afresh only once it is checkpointed to its end, which
		// needs the writer to pause. By now little is left.
		c.checkpoint()
		c.commits, c.writes, c.done = 0, 0, nil
	default:
	}
	if c.done == nil && (c.commits >= checkpointAfterCommits || c.writes >= checkpointAfterWrites) {
		done := make(chan struct{})
		c.done = done
		go func() {
			defer close(done)
			for range checkpointRounds {
				c.checkpoint()
			}
		}()
	}
}

func (c *walCheckpointer) close() error {
	if c.done != nil {
		<-c.done
	}
	return c.db.Close()
}
