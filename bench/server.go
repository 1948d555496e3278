package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"time"

	"github.com/prometheus/procfs"
)

const startTime = 30 * time.Second

var (
	loopbackURL = regexp.MustCompile(`http://127\.0\.0\.1:\d+/`)
	// httpClient keeps no idle connections, which would count as a server's memory.
	httpClient = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
)

// server is a process under measurement.
type server struct {
	// url ends with a slash.
	url     string
	command *exec.Cmd
	proc    procfs.Proc
}

// startServer runs a program, and waits for it to print its URL.
func startServer(ctx context.Context, program string, args ...string) (*server, error) {
	s := &server{command: exec.CommandContext(ctx, program, args...)}
	s.command.Stderr = os.Stderr
	output, err := s.command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := s.command.Start(); err != nil {
		return nil, err
	}
	defer time.AfterFunc(startTime, s.kill).Stop()
	line, err := bufio.NewReader(output).ReadString('\n')
	if s.url = loopbackURL.FindString(line); s.url == "" {
		err = errors.Join(fmt.Errorf("%s printed no loopback URL", program), err)
	} else {
		s.proc, err = procfs.NewProc(s.command.Process.Pid)
	}
	if err != nil {
		s.stop()
		return nil, err
	}
	return s, nil
}

// kill fails only if the process has ended already.
func (s *server) kill() { _ = s.command.Process.Kill() }

func (s *server) stop() {
	s.kill()
	// The error says that it was killed.
	_ = s.command.Wait()
}

// call sends a request as JSON and decodes the answer. Either may be nil.
func (s *server) call(ctx context.Context, method, path string, request fields, answer any) error {
	body, err := json.Marshal(request)
	if err != nil {
		return err
	}
	if body, err = fetch(ctx, method, s.url+path, body); err != nil || answer == nil {
		return err
	}
	return json.Unmarshal(body, answer)
}

func fetch(ctx context.Context, method, url string, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = addressHeader(ctx)
	response, err := httpClient.Do(request)
	if err != nil {
		return nil, err
	}
	body, err = io.ReadAll(response.Body)
	if response.StatusCode >= http.StatusBadRequest {
		err = fmt.Errorf("%s %s: %s: %s", method, url, response.Status, body)
	}
	return body, errors.Join(err, response.Body.Close())
}

// usage is a reading of the kernel's counters. CPU times are in seconds, user
// and system together.
type usage struct {
	at            time.Time
	residentBytes float64
	serverCPU     float64
	benchCPU      float64
	// otherCPU belongs to neither the server nor the bench. It takes in time
	// stolen by a hypervisor.
	otherCPU float64
}

func (s *server) usage() (usage, error) {
	system, err := procfs.NewDefaultFS()
	if err != nil {
		return usage{}, err
	}
	self, err := system.Self()
	if err != nil {
		return usage{}, err
	}
	machine, machineErr := system.Stat()
	bench, benchErr := self.Stat()
	process, processErr := s.proc.Stat()
	memory, memoryErr := s.proc.ProcSMapsRollup()
	all := machine.CPUTotal
	return usage{
		at: time.Now(), residentBytes: float64(memory.Rss), serverCPU: process.CPUTime(), benchCPU: bench.CPUTime(),
		otherCPU: all.User + all.Nice + all.System + all.IRQ + all.SoftIRQ + all.Steal - process.CPUTime() - bench.CPUTime(),
	}, errors.Join(machineErr, benchErr, processErr, memoryErr)
}
