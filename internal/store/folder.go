package store

import "database/sql"

// A fold is due after either count. The first keeps a quiet server's log small,
// and the second a busy one's, at about 12 MiB.
const foldAfterCommits, foldAfterWrites = 200, 4000

// Each round in the background takes in what was written during the one before.
// SQLite syncs the file only in a round that no commit overtakes, and that long
// sync should not be left to the writer.
const foldRounds = 4

// folder copies the write-ahead log into the file. SQLite would do so inside a
// commit, and every room would wait for the scattered writes.
type folder struct {
	db              *sql.DB
	commits, writes int
	// folded is nil unless a fold is under way, and is closed when it ends.
	folded chan struct{}
}

// fold may fail, as on a full disk. The log then stays, and the next fold tries again.
func fold(db *sql.DB) { _, _ = db.Exec(`PRAGMA wal_checkpoint(PASSIVE)`) }

// afterCommit is called by the writer, between transactions.
func (f *folder) afterCommit(writes int) {
	f.commits, f.writes = f.commits+1, f.writes+writes
	select {
	case <-f.folded:
		// The log starts afresh only once it has been folded to its end, which
		// needs the writer to stand still. By now little is left.
		fold(f.db)
		f.commits, f.writes, f.folded = 0, 0, nil
	default:
	}
	if f.folded == nil && (f.commits >= foldAfterCommits || f.writes >= foldAfterWrites) {
		folded := make(chan struct{})
		f.folded = folded
		go func() {
			defer close(folded)
			for range foldRounds {
				fold(f.db)
			}
		}()
	}
}

func (f *folder) close() error {
	if f.folded != nil {
		<-f.folded
	}
	return f.db.Close()
}
