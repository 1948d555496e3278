// Command arena measures and tunes the bots.
//
//	arena bingo -levels expert,hard -games 100000
//	arena chain -level hard -games 200
//	arena tune -steps 20000 > weights.json
//	arena train -out network.bin
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
)

const usage = `Usage: arena COMMAND [flags]

  bingo   play bingo bots against each other
  chain   give a puyo bot the solo test
  versus  play puyo bots against each other
  tune    improve the weights of the normal and hard puyo bots, and print them
  train   train the expert puyo bot's network, and save it

"arena COMMAND -h" lists a command's flags.`

// console is where a command writes: its result to out, and progress and help to log.
type console struct{ out, log io.Writer }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:], console{os.Stdout, os.Stderr})
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "arena:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, c console) error {
	if len(args) == 0 {
		return fmt.Errorf("give a command\n\n%s", usage)
	}
	switch args[0] {
	case "bingo":
		return runBingo(ctx, args[1:], c)
	case "chain":
		return runChain(ctx, args[1:], c)
	case "versus":
		return runVersus(ctx, args[1:], c)
	case "tune":
		return runTune(ctx, args[1:], c)
	case "train":
		return runTrain(ctx, args[1:], c)
	case "help", "-h", "-help", "--help":
		_, err := fmt.Fprintln(c.out, usage)
		return err
	}
	return fmt.Errorf("there is no command %q\n\n%s", args[0], usage)
}

func (c console) flags(command string) *flag.FlagSet {
	set := flag.NewFlagSet("arena "+command, flag.ContinueOnError)
	set.SetOutput(c.log)
	return set
}

func parse(set *flag.FlagSet, args []string) error {
	if err := set.Parse(args); err != nil {
		return err
	}
	if set.NArg() > 0 {
		return fmt.Errorf("%q is not a flag", set.Arg(0))
	}
	return nil
}

func checkRange[T int | float64](name string, value, least, most T) error {
	if least <= value && value <= most {
		return nil
	}
	return fmt.Errorf("-%s must be from %v to %v", name, least, most)
}
