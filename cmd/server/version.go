package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// version is set by a release build.
var version string

func describeVersion() string {
	built := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok {
		built = info.Main.Version
	}
	return fmt.Sprintf("popline %s, %s, %s/%s", cmp.Or(version, built), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
