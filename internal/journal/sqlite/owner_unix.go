//go:build unix

package sqlite

import (
	"os"
	"path/filepath"
	"syscall"
)

// giveToDirOwner passes a file that root has made to the owner of its directory, as whom
// the server runs. systemd does that only when the directory itself has the wrong owner.
func giveToDirOwner(path string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	dir, err := os.Stat(filepath.Dir(path))
	if err != nil {
		return err
	}
	owner := dir.Sys().(*syscall.Stat_t)
	return os.Lchown(path, int(owner.Uid), int(owner.Gid))
}
