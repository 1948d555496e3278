package browser

import (
	"fmt"
	"testing"

	"popline/internal/e2e/rig"
)

func TestMain(m *testing.M) {
	rig.Main(m)
	stopChrome()
}

// site is a running server, as people reach it.
type site struct {
	*rig.Server
	t testing.TB
}

// soakOnly keeps a test for the long run. Each tab costs seconds of CPU, so the
// default run has the main path of each feature, and the layout of every screen.
func soakOnly(t *testing.T) {
	t.Helper()
	if !rig.Soak() {
		t.Skip("set POPLINE_SOAK=1 to run every browser test")
	}
}

// serve starts a server for this test alone, which can therefore run beside others.
func serve(t *testing.T, flags ...string) site {
	t.Helper()
	sharedChrome(t) // without a browser, skip before building the server
	t.Parallel()
	return site{rig.Start(t, flags...), t}
}

func (s site) home() string { return s.URL + "/" }

// homeWithSources is a home page from which a test can import a module as it is written, from ./source/.
func (s site) homeWithSources() string { return newRelay(s.t, s.URL).url + "/" }

// host creates a room from a JSON body, and returns its host's tab and its invite link.
func (s site) host(room string) (*tab, string) {
	s.t.Helper()
	code, token := s.Create(room)
	link := s.home() + "r/" + code
	return newPerson(s.t).beforeLoad(rememberSeat(code, token)).enter(link), link
}

// rememberSeat is a script that leaves a token where the page keeps them.
func rememberSeat(code, token string) string {
	return fmt.Sprintf(`localStorage["popline:/:seats"] ??= JSON.stringify([{code: %q, token: %q}]);`, code, token)
}

// join has a new person follow a link into a room.
func join(t *testing.T, link string) *tab {
	t.Helper()
	return newPerson(t).enter(link)
}

// openReplay follows a result's link, which must leave the room's own tab where it is.
func (b *tab) openReplay() {
	b.t.Helper()
	b.centre("#replay[target=_blank]")
	b.open(eval[string](b, `$("#replay").href`))
}

func (b *tab) enter(link string) *tab {
	b.t.Helper()
	b.open(link).waitFor(`$(".room")`)
	return b
}
