package e2e

import (
	"fmt"
	"image/png"
	"regexp"
	"strings"
	"testing"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

func TestAnInviteUnfurlsAndTellsNothingOfItsRoom(t *testing.T) {
	t.Parallel()
	s := rig.Start(t, "-base-path", "/games")
	code, token := s.Create(`{"game":"bingo","password":"secret"}`)
	s.Join(code, "token", token, "name", "Ann")
	page := fetch(t, s.URL+"/r/"+strings.ToLower(code))
	tags := map[string]string{}
	for _, tag := range regexp.MustCompile(`"og:(.+?)" content="(.*?)"`).FindAllStringSubmatch(page, -1) {
		tags[tag[1]] = tag[2]
	}
	roomtest.Want(t, "title", tags["title"], "Join room "+code+" on Popline")

	picture, err := png.DecodeConfig(strings.NewReader(fetch(t, tags["image"])))
	roomtest.Want(t, "error", err, nil)
	roomtest.Want(t, "size", fmt.Sprint(picture.Width, "x", picture.Height), tags["image:width"]+"x"+tags["image:height"])

	roomtest.Want(t, "a room that does not exist", strings.ReplaceAll(fetch(t, s.URL+"/r/AAAAAA"), "AAAAAA", code), page)
	roomtest.Want(t, "other words in the link show", strings.Contains(fetch(t, s.URL+"/r/%22%3Efree%20prizes"), "prizes"), false)
}
