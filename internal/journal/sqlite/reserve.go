package sqlite

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"io"
	"os"
	"sync/atomic"

	sqlite3 "modernc.org/sqlite/lib"
)

const (
	reserveName = "popline.reserve"
	// The reserve has room to copy the whole log into the file, and reserveMargin
	// for a batch of deletions. It changes size by reserveStep.
	reserveMargin, reserveStep = 8 << 20, 1 << 20
	// leastFreeBytes is what the file must have in free pages to take writes on a full disk.
	leastFreeBytes = 256 << 10
)

var errDiskFull = errors.New("the disk is full: free some space, or wait for old rooms to expire")

// reserve is a file that holds disk space back, since SQLite needs space even to
// delete. It is spent when the disk fills. From then until it can be made again,
// only expiry may use that space, and other writes must fit in the pages that expiry frees.
type reserve struct {
	path  string
	size  int64
	spent atomic.Bool
}

func (r *reserve) isSpent() bool { return r.spent.Load() }

func (r *reserve) release() {
	// It may be gone already.
	_ = os.Remove(r.path)
	r.size = 0
	r.spent.Store(true)
}

// keep fits the reserve to a write-ahead log, or spends it if there is no room for that.
func (r *reserve) keep(walBytes int64) {
	size := walBytes/reserveStep*reserveStep + reserveMargin
	if size == r.size || r.isSpent() && needSpace(r.path, size+reserveStep) != nil {
		return
	}
	if resize(r.path, size) != nil {
		r.release()
		return
	}
	r.size = size
	r.spent.Store(false)
}

// resize adds random bytes, which no file system can compress or leave out.
func resize(path string, size int64) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	end, err := file.Seek(0, io.SeekEnd)
	switch {
	case err != nil:
	case end > size:
		err = file.Truncate(size)
	default:
		_, err = io.CopyN(file, rand.Reader, size-end)
	}
	return errors.Join(err, file.Close())
}

func isFull(err error) bool { return hasCode(err, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE) }

// requireFree runs [selectFreeBytes], and fails below a number of bytes.
func requireFree(query *sql.Stmt, least int64) error {
	var free int64
	err := query.QueryRow().Scan(&free)
	if err == nil && free < least {
		return errDiskFull
	}
	return err
}
