// Command server runs Popline.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
)

func main() {
	s, err := parseSettings(os.Args[1:], os.Stdout)
	if errors.Is(err, flag.ErrHelp) {
		return
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "popline: %v\nRun with -help to see the flags.\n", err)
		os.Exit(2)
	}
	if err := run(s); err != nil {
		fmt.Fprintf(os.Stderr, "popline: %v\n", err)
		os.Exit(1)
	}
}

func run(s *settings) error {
	if s.showVersion {
		fmt.Println(describeVersion())
		return nil
	}
	if s.backups.to != "" {
		return backUp(s.data, s.backups.to)
	}
	log, err := newLogger(s.logLevel)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if s.backups.restoreFrom != "" {
		return restore(ctx, s.data, s.backups.restoreFrom)
	}
	if s.copyToNATS {
		return copyToCluster(ctx, s, log)
	}
	go tuneMemory(ctx)
	return serve(ctx, s, log)
}

// newLogger writes JSON lines to standard error, and thins out repeats.
func newLogger(level zapcore.Level) (*zap.Logger, error) {
	config := zap.NewProductionConfig()
	config.Level = zap.NewAtomicLevelAt(level)
	config.EncoderConfig.EncodeTime = zapcore.ISO8601TimeEncoder
	config.Sampling = &zap.SamplingConfig{Initial: 100, Thereafter: 1000}
	config.DisableCaller, config.DisableStacktrace = true, true
	return config.Build()
}
