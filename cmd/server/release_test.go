package main

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/adrg/xdg"

	"popline/internal/roomtest"
)

// TestReleasedFlagsStillWork reads a line for each flag of the release: its
// name, its default, and a command line that uses it.
func TestReleasedFlagsStillWork(t *testing.T) {
	table, err := os.ReadFile("testdata/release/flags.tsv")
	check(t, err)
	defaults, err := parseSettings(nil, io.Discard)
	check(t, err)
	for line := range strings.Lines(strings.ReplaceAll(string(table), "$DATA", filepath.Join(xdg.DataHome, "popline"))) {
		columns := strings.Split(strings.TrimSpace(line), "\t")
		name, byDefault, args := columns[0], columns[1], strings.Fields(columns[2])
		t.Run(name, func(t *testing.T) {
			byFlags, err := parseSettings(args, io.Discard)
			check(t, err)
			roomtest.Want(t, "the default", new(settings).flags().Lookup(name).DefValue, byDefault)
			roomtest.Want(t, "the flag does nothing", reflect.DeepEqual(byFlags, defaults), false)

			for _, arg := range args {
				name, value, _ := strings.Cut(strings.TrimPrefix(arg, "-"), "=")
				t.Setenv("POPLINE_"+strings.ToUpper(strings.ReplaceAll(name, "-", "_")), cmp.Or(value, "true"))
			}
			byVariables, err := parseSettings(nil, io.Discard)
			check(t, err)
			if !reflect.DeepEqual(byVariables, byFlags) {
				t.Errorf("the variables give %+v, and the flags %+v", byVariables, byFlags)
			}
		})
	}
}
