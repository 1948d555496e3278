// Command chain reads a puyo field and prints its number of chains.
//
//	chain [-steps] [FILE]
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"popline/room/puyo"
)

// maxInput is more than puyo.Parse accepts, so that endless input is refused and never cut short in silence.
const maxInput = 1 << 20

const usage = `Usage: chain [-steps] [FILE]

Reads a puyo field from FILE, or from standard input, and prints its number of chains.
A field is up to 13 rows of 6 cells, from the top: . empty, R G B Y P colours, O nuisance.

`

func main() {
	steps := flag.Bool("steps", false, "draw each step, with its score")
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage)
		flag.PrintDefaults()
	}
	flag.Parse()
	if err := run(flag.Args(), *steps, os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "chain:", err)
		os.Exit(1)
	}
}

func run(files []string, steps bool, stdin io.Reader, stdout io.Writer) error {
	text, err := read(files, stdin)
	if err != nil {
		return err
	}
	field, err := puyo.Parse(text)
	if err != nil {
		return err
	}
	if steps {
		_, err = io.WriteString(stdout, drawChain(field))
	} else {
		_, err = fmt.Fprintln(stdout, field.Resolve().Chains)
	}
	return err
}

func read(files []string, stdin io.Reader) ([]byte, error) {
	if len(files) > 1 {
		return nil, errors.New("give one file at most, after any flags")
	}
	if len(files) == 0 || files[0] == "-" {
		return io.ReadAll(io.LimitReader(stdin, maxInput))
	}
	file, err := os.Open(files[0])
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(file, maxInput))
	return text, errors.Join(err, file.Close())
}
