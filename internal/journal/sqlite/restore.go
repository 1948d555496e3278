package sqlite

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Restore makes a backup the journal of a directory that no server is using. Any
// journal that was there is moved to a new directory inside it, which is returned.
func Restore(ctx context.Context, dir, from string) (replaced string, err error) {
	if err := checkBackup(ctx, from); err != nil {
		return "", fmt.Errorf("%w. Nothing was restored", err)
	}
	lock, err := lockDir(dir, "stop it first")
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()
	if err := giveToDirOwner(lock.Path()); err != nil {
		return "", err
	}
	path := filepath.Join(dir, fileName)
	err = writeWhole(path, func(draft string) error {
		if err := errors.Join(copyJournal(ctx, from, readOnly(from), draft), giveToDirOwner(draft)); err != nil {
			return err
		}
		replaced, err = setAside(path)
		return err
	})
	if err != nil {
		return replaced, fmt.Errorf("cannot restore to %s: %w", path, err)
	}
	return replaced, nil
}

func checkBackup(ctx context.Context, path string) error {
	file, err := os.Stat(path)
	if err != nil {
		return fmt.Errorf("cannot read the backup: %w", err)
	}
	if file.IsDir() {
		return fmt.Errorf("%s is a directory: name one of the .db files in it", path)
	}
	if _, err := readFormat(path); err != nil {
		return err
	}
	return verify(ctx, path, readOnly(path))
}

// setAside moves a journal with its log, which would corrupt any other file of that name.
func setAside(path string) (dir string, err error) {
	if !exists(path) && !exists(path+"-wal") {
		return "", nil
	}
	if dir, err = os.MkdirTemp(filepath.Dir(path), time.Now().UTC().Format("replaced-20060102-")); err != nil {
		return "", err
	}
	// The file goes first: a server refuses a log without its file, but would open a file without its log.
	for _, file := range []string{path, path + "-wal", path + "-shm"} {
		if err := os.Rename(file, filepath.Join(dir, filepath.Base(file))); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return dir, err
		}
	}
	return dir, nil
}
