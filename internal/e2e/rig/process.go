package rig

import (
	"bytes"
	"os/exec"
	"regexp"
	"runtime"
	"sync"
	"syscall"
	"testing"
	"time"
)

// process is a program that a test has started, and may start again.
type process struct {
	t       testing.TB
	command *exec.Cmd
	exited  chan struct{}
	output  lockedBuffer
}

// launch starts a command and returns the match of the line that says it is
// ready, or nil if it exits first.
func (p *process) launch(command *exec.Cmd, ready *regexp.Regexp) []string {
	p.t.Helper()
	before := len(p.Log())
	command.Stdout, command.Stderr = &p.output, &p.output
	if err := command.Start(); err != nil {
		p.t.Fatal(err)
	}
	exited := make(chan struct{})
	p.command, p.exited = command, exited
	go func() {
		_ = command.Wait()
		close(exited)
	}()
	for timeout := time.After(2 * Patience); ; {
		if found := ready.FindStringSubmatch(p.Log()[before:]); found != nil {
			return found
		}
		select {
		case <-exited:
			return nil
		case <-timeout:
			// Its stacks, in the log, tell a hang from a busy machine.
			if command.Process.Signal(syscall.SIGQUIT) == nil {
				<-exited
			}
			p.t.Fatalf("%s never became ready", command.Path)
		case <-time.After(5 * time.Millisecond):
		}
	}
}

// PID is the id of the process.
func (p *process) PID() int { return p.command.Process.Pid }

// Kill ends the process as kill -9 does.
func (p *process) Kill() {
	if p.command != nil {
		_ = p.command.Process.Kill()
		<-p.exited
	}
}

// Stop sends SIGTERM and returns the exit status.
func (p *process) Stop() int {
	p.t.Helper()
	p.Signal(syscall.SIGTERM)
	select {
	case <-p.exited:
	case <-time.After(Patience):
		p.t.Fatal("the process did not stop")
	}
	return p.command.ProcessState.ExitCode()
}

// Signal sends a signal, or skips the test on a system that cannot.
func (p *process) Signal(signal syscall.Signal) {
	p.t.Helper()
	if runtime.GOOS == "windows" {
		p.t.Skip("Windows has no signals")
	}
	if err := p.command.Process.Signal(signal); err != nil {
		p.t.Fatal(err)
	}
}

// Log returns all that the process has printed, across restarts.
func (p *process) Log() string { return p.output.String() }

type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}
