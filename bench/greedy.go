package main

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

const (
	greedyAddress = "192.0.2.66"
	// greedyPause spaces each loop's requests, so that the bench's own work on refusals is not what gets measured.
	greedyPause  = 250 * time.Millisecond
	restartEvery = time.Second / 70
	crowdOfBots  = 63

	// unsolvable takes the solver its whole search.
	unsolvable = "RGBYRG\nRGBYRG\nBYRGBY\nBYRGBY\nRGBYRG\nRGBYRG\nPairs: RG BY GB YR RB\nGoal: make a chain of 10 or more"
)

// greedy is one address that asks for as much as it can. It ignores refusals.
type greedy struct {
	clients *clientPool
	loops   []func(context.Context) error
	// served counts its requests that were answered, which shows that the load was real.
	served atomic.Int64
}

// newGreedy keeps that many word lists waiting, and a few of every other kind of work.
func newGreedy(ctx context.Context, s *server, lists int) (*greedy, error) {
	g, few := &greedy{clients: &clientPool{server: s}}, (lists+7)/8
	var longList strings.Builder
	for i := 0; longList.Len() < 60_000; i++ {
		fmt.Fprintf(&longList, "%x\n%x\n", i, i)
	}
	for range lists {
		g.repeat(greedyPause, func(ctx context.Context) error { return readWords(ctx, s, longList.String()) })
	}
	pictures := &pictureSource{server: s, format: "gif"}
	for range few {
		g.repeat(greedyPause, pictures.drawNext)
		g.repeat(greedyPause, func(ctx context.Context) error { return drawQR(ctx, s) })
		g.repeat(greedyPause, func(ctx context.Context) error { return resolveField(ctx, s) })
		if err := g.addSolver(ctx); err != nil {
			return g, err
		}
	}
	return g, g.addRestarter(ctx)
}

func (g *greedy) repeat(pause time.Duration, ask func(context.Context) error) {
	g.loops = append(g.loops, func(ctx context.Context) error {
		for sleepUntil(ctx, time.Now().Add(pause)) == nil {
			if ask(ctx) == nil {
				g.served.Add(1)
			}
		}
		return nil
	})
}

func (g *greedy) addSolver(ctx context.Context) error {
	host, err := g.clients.hostAlone(ctx, "puyo")
	g.repeat(greedyPause, func(ctx context.Context) error {
		if err := host.ask(ctx, fields{"type": "set_field", "text": unsolvable}, "field"); err != nil {
			return err
		}
		return host.ask(ctx, fields{"type": "solve"}, "solution")
	})
	return err
}

func (g *greedy) addRestarter(ctx context.Context) error {
	host, err := g.clients.hostAlone(ctx, "bingo")
	for i := 0; i < crowdOfBots && err == nil; i++ {
		err = host.ask(ctx, fields{"type": "add_bot", "level": "easy"}, "joined")
	}
	if err != nil {
		return err
	}
	g.repeat(restartEvery, func(ctx context.Context) error { return host.ask(ctx, fields{"type": "restart"}, "started") })
	return host.ask(ctx, fields{"type": "start"}, "started")
}

// run goes on until ctx ends.
func (g *greedy) run(ctx context.Context) {
	g.clients.allAtOnce(len(g.loops), func(i int) error { return g.loops[i](ctx) })
}

func (c *clientPool) hostAlone(ctx context.Context, game string) (*player, error) {
	r, err := c.openRoom(ctx, game, nil)
	if err != nil {
		return nil, err
	}
	return r.addPlayer(ctx)
}

// ask sends a command, and waits for the event that answers it.
func (p *player) ask(ctx context.Context, command fields, answer string) error {
	if err := p.command(command); err != nil {
		return err
	}
	_, err := p.await(ctx, answer)
	return err
}

func readWords(ctx context.Context, s *server, list string) error {
	_, err := fetch(ctx, http.MethodPost, s.url+"api/bingo/words", []byte(list))
	return err
}

func drawQR(ctx context.Context, s *server) error {
	_, err := fetch(ctx, http.MethodGet, s.url+"api/qr?link=https://example.org/r/K7QM2X", nil)
	return err
}

func resolveField(ctx context.Context, s *server) error {
	_, err := fetch(ctx, http.MethodPost, s.url+"api/puyo/resolve", []byte("GR....\nGGR...\nRRG..."))
	return err
}

// pictureSource asks for a different picture each time, so that none is cached.
type pictureSource struct {
	server *server
	format string
	drawn  atomic.Int64
}

func (p *pictureSource) drawNext(ctx context.Context) error {
	row := strings.NewReplacer("0", "R", "1", "G", "2", "B", "3", "Y").Replace(strconv.FormatInt(1024+p.drawn.Add(1)%3072, 4))
	var exported struct{ Code string }
	const emptyRows = 9
	position := fields{"field": append(slices.Repeat([]string{"......"}, emptyRows), row, "GR....", "GGRPPP", "RRGPBB")}
	if err := p.server.call(ctx, http.MethodPost, "api/puyo/export", position, &exported); err != nil {
		return err
	}
	_, err := fetch(ctx, http.MethodGet, p.server.url+"api/puyo/pictures/"+exported.Code+"."+p.format, nil)
	return err
}
