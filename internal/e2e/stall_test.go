//go:build unix

package e2e

import (
	"syscall"
	"testing"
	"time"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

func TestAFrozenServerCostsNobodyATurn(t *testing.T) {
	t.Parallel()
	const turn = 3 * time.Second
	server := rig.Start(t)
	code, token := server.Create(`{"game":"bingo","options":{"turn_seconds":3}}`)
	ann := server.Join(code, "token", token)
	server.Join(code)
	ann.Do("start")
	ann.Await("view")

	server.Signal(syscall.SIGSTOP)
	time.Sleep(turn + 2*time.Second)
	server.Signal(syscall.SIGCONT)
	roomtest.Want(t, "what follows the stall", ann.Await("clock", "called").Type(), "clock")
}
