// Package rig builds the real server, runs it on loopback, and talks to it, for tests.
package rig

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
)

var binaryDir string

// Main runs a package's tests and then removes the server that they built.
// Call it from TestMain.
func Main(m *testing.M) {
	m.Run()
	if binaryDir != "" {
		_ = os.RemoveAll(binaryDir)
	}
}

// Root is the top of the repository.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..", "..")
}

// Soak reports whether the long runs were asked for.
func Soak() bool { return os.Getenv("POPLINE_SOAK") == "1" }

// SkipWithout skips a test that needs a missing program, except in CI, where
// that is a failure.
func SkipWithout(t testing.TB, advice string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(advice)
	}
	t.Skip(advice)
}

// Binary returns the path of the server, which is built once for each package,
// unless POPLINE_TEST_SERVER names one.
func Binary(t testing.TB) string {
	t.Helper()
	path, err := build()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

var build = sync.OnceValues(func() (path string, err error) {
	if given := os.Getenv("POPLINE_TEST_SERVER"); given != "" {
		return given, nil
	}
	if err := touchSources(); err != nil {
		return "", err
	}
	if binaryDir, err = os.MkdirTemp("", "popline-server-"); err != nil {
		return "", err
	}
	path = filepath.Join(binaryDir, "server.exe")
	command := exec.Command("go", "build", fmt.Sprint("-race=", raceDetecting()), "-o", path, "./cmd/server")
	command.Dir = Root()
	if output, err := command.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the server: %w\n%s", err, output)
	}
	return path, nil
})

func raceDetecting() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// touchSources lists the source folders, which is how go test learns that a
// cached result depends on them.
func touchSources() error {
	return filepath.WalkDir(Root(), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != Root() && strings.HasPrefix(entry.Name(), ".") {
			return filepath.SkipDir
		}
		return err
	})
}
