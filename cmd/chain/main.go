// Command chain reads a puyo field, or a link to one, and prints its number of chains.
//
//	chain [-steps] [FILE | LINK]
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"regexp"

	"popline/internal/puyo/position"
)

// maxInput is more than position.Read accepts, so that endless input is refused and never cut short in silence.
const maxInput = 1 << 20

var looksLikeLink = regexp.MustCompile(`://|^[\w.-]+\.(com|net|jp)/`)

const usage = `Usage: chain [-steps] [FILE | LINK]

Reads a puyo field from FILE, or from standard input, and prints its number of chains.
A field is up to 13 rows of 6 cells, from the top: . empty, R G B Y P colours, O nuisance.
A link to Popline, puyop, ishikawapuyo, pndsng, Puyo Nexus or inosendo gives its starting
field, and may stand in place of FILE. Links are decoded, never fetched.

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
	p, err := position.Read(text)
	if err != nil {
		return err
	}
	if steps {
		_, err = io.WriteString(stdout, drawChain(p.Field))
	} else {
		_, err = fmt.Fprintln(stdout, p.Field.Resolve().Chains)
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
	if err != nil && looksLikeLink.MatchString(files[0]) {
		return []byte(files[0]), nil
	}
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(file, maxInput))
	return text, errors.Join(err, file.Close())
}
