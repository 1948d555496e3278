package api

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"popline/internal/edge/httpx"
	"popline/internal/edge/limit"
	"popline/internal/puyo/picture"
	"popline/internal/puyo/position"
	"popline/room"
)

const picturesPath = "/api/puyo/pictures/"

// What drawing costs, rounded up from the picture package's benchmarks.
const (
	stillCost = 50 * time.Millisecond
	frameCost = 4 * time.Millisecond
)

func (h handlers) drawPicture(w http.ResponseWriter, r *http.Request) error {
	code, format, _ := strings.Cut(r.PathValue("file"), ".")
	p, err := position.FromCode(code)
	if err != nil {
		return err
	}
	job, err := pictureJob(p, format)
	if err != nil {
		return err
	}
	file, err := h.limits.Render(r, job)
	if err != nil {
		return err
	}
	httpx.WriteFile(w, file)
	return nil
}

func pictureJob(p position.Position, format string) (limit.RenderJob, error) {
	switch format {
	case "png":
		return drawing("image/png", stillCost, func(context.Context) ([]byte, error) { return picture.PNG(p) }), nil
	case "card.png":
		return drawing("image/png", stillCost, func(context.Context) ([]byte, error) { return picture.Card(p) }), nil
	case "gif":
		cost := stillCost + time.Duration(picture.Frames(p))*frameCost
		return drawing("image/gif", cost, func(ctx context.Context) ([]byte, error) { return picture.GIF(ctx, p) }), nil
	}
	return limit.RenderJob{}, room.Refuse(room.BadMessage, "A picture's name ends in .png, .card.png or .gif.")
}

func drawing(contentType string, cost time.Duration, draw func(context.Context) ([]byte, error)) limit.RenderJob {
	return limit.RenderJob{Cost: cost, Run: func(ctx context.Context) (httpx.File, error) {
		body, err := draw(ctx)
		return httpx.File{ContentType: contentType, Body: body}, err
	}}
}

// openLink serves our own link. A damaged one gets the plain page, which says what is wrong in the reader's language.
func (h handlers) openLink(w http.ResponseWriter, r *http.Request) error {
	p, err := position.FromCode(r.PathValue("code"))
	if err != nil {
		return h.page.ServePage(w, r)
	}
	return h.page.ServePreview(w, r, httpx.Preview{
		Title: titleOf(p), Description: "Open it in Popline to play it, change it and study it together.",
		Image: picturesPath + p.Code() + ".card.png", ImageWidth: picture.CardWidth, ImageHeight: picture.CardHeight,
	})
}

func titleOf(p position.Position) string {
	if p.Goal != nil {
		return fmt.Sprintf("Puyo puzzle: with %s, %s", english.Plural(len(p.Pairs), "pair", ""), p.Goal)
	}
	field, _ := p.Latest()
	if result := field.Resolve(); result.Chains > 0 {
		return fmt.Sprintf("Puyo %d-chain, %s points", result.Chains, humanize.Comma(int64(result.Score)))
	}
	return "A puyo position"
}
