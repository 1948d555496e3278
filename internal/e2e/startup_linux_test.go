package e2e

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sys/unix"
	_ "modernc.org/sqlite"

	"popline/internal/e2e/rig"
)

// fillJournal adds 1.8 GB: 100,000 rooms, 80,000 matches, and a recent table at its
// limit, which is the part that a start must read.
const fillJournal = `
	CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 300000) SELECT i FROM n;
	INSERT INTO rooms SELECT printf('%036d', i), printf('R%d', i), unixepoch() * 1000, zeroblob(3500) FROM n WHERE i <= 100000;
	INSERT INTO entries SELECT id, 1, created_at, zeroblob(300) FROM rooms;
	INSERT INTO matches SELECT printf('%036d', i), unixepoch() * 1000, zeroblob(16000) FROM n WHERE i <= 80000;
	INSERT INTO results (match_id, added_at, result) SELECT id, finished_at, zeroblob(400) FROM matches;
	INSERT INTO recent SELECT i, printf('%036d', i % 5000 * 20 + 1), 2 + i / 5000, unixepoch() * 1000, zeroblob(160) FROM n;`

// dropFromCache has the next start read a file from the disk, as after a reboot.
func dropFromCache(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), unix.Fadvise(int(file.Fd()), 0, 0, unix.FADV_DONTNEED), file.Close())
}

// childrenCPU is the time used by the processes that have ended so far.
func childrenCPU(b *testing.B) time.Duration {
	var usage unix.Rusage
	if err := unix.Getrusage(unix.RUSAGE_CHILDREN, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkStartUp times a server from its launch after a kill until it has stored a new room.
func BenchmarkStartUp(b *testing.B) {
	for _, size := range []struct{ name, fill string }{{"empty", "SELECT 1"}, {"1.8GB", fillJournal}} {
		b.Run(size.name, func(b *testing.B) {
			s := rig.Start(b, "-backup-every", "0")
			s.Stop()
			path := filepath.Join(s.Dir, "popline.db")
			db, err := sql.Open("sqlite", path+"?_pragma=journal_mode(OFF)")
			if err == nil {
				_, err = db.Exec(size.fill)
			}
			if err = errors.Join(err, db.Close()); err != nil {
				b.Fatal(err)
			}
			var slowest time.Duration
			cpuBefore := childrenCPU(b)
			for b.Loop() {
				b.StopTimer()
				if err := dropFromCache(path); err != nil {
					b.Fatal(err)
				}
				b.StartTimer()
				began := time.Now()
				s.Restart()
				s.Create(`{"game":"bingo"}`)
				slowest = max(slowest, time.Since(began))
				s.Kill()
			}
			file, err := os.Stat(path)
			if err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(float64(file.Size())/1e9, "GB")
			b.ReportMetric((childrenCPU(b)-cpuBefore).Seconds()/float64(b.N), "cpu-s/op")
			b.ReportMetric(slowest.Seconds(), "slowest-s")
		})
	}
}
