package profile

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"popline/internal/journal"
	"popline/room"
)

const (
	// historyPage is how many matches a page of history holds. Stored pages depend on it.
	historyPage = 20
	// maxGraphPoints bounds a rating's graph. Past it, the older half is thinned out.
	maxGraphPoints = 120
)

// career is what the feed of results has made of a profile. One write counts a
// match in all of it, so that each counts exactly once.
type career struct {
	// Cursor is that of the latest match counted.
	Cursor journal.Cursor `json:"cursor"`
	// Before is the skill taken into that match, which its other players may have yet to be rated against.
	Before skill             `json:"before"`
	Games  map[string]Totals `json:"games"`
	// Pages counts the full pages of history that are documents of their own, and Recent follows them.
	Pages  int     `json:"pages,omitempty"`
	Recent []Match `json:"recent"`
}

// Totals is a profile's record in one game.
type Totals struct {
	Played int `json:"played"`
	Won    int `json:"won"`
	Rated  int `json:"rated"`
	// Skill is zero until the first rated match.
	Skill skill `json:"skill,omitzero"`
	// Graph holds a time and a rating after rated matches, oldest first.
	Graph [][2]int64 `json:"graph,omitempty"`
	// Best is the best score of each mode played alone.
	Best map[string]int `json:"best,omitempty"`
}

// Match is one line of a history. It names nobody else, who may later be renamed or deleted.
type Match struct {
	Match string `json:"match"`
	// ReplayKey opens a replay that its room keeps to its members.
	ReplayKey string   `json:"replay_key,omitempty"`
	Game      string   `json:"game"`
	Mode      string   `json:"mode,omitempty"`
	At        int64    `json:"at"`
	Players   int      `json:"players"`
	Bots      []string `json:"bots,omitempty"`
	Place     int      `json:"place"`
	Score     int      `json:"score"`
	Left      bool     `json:"left,omitempty"`
	Ended     bool     `json:"ended,omitempty"`
	// Conceded means that they removed an opponent, which is rated as a loss to that one.
	Conceded bool `json:"conceded,omitempty"`
	// Unrated says why there is no Rating and Change.
	Unrated string `json:"unrated,omitempty"`
	Rating  int    `json:"rating,omitempty"`
	Change  int    `json:"change,omitempty"`
}

func (s skill) rounded() int { return int(math.Round(s.Rating)) }

// skillAt is the skill that a profile takes into a match.
func (t Totals) skillAt(at int64) skill {
	if t.Rated == 0 {
		return newcomer
	}
	idle := time.Duration(max(0, at-t.Graph[len(t.Graph)-1][0])) * time.Millisecond
	return t.Skill.afterIdling(float64(idle) / float64(idlePeriod))
}

// count adds one seat's match. before has everyone's skill at the start, by seat.
func (c *career) count(entry journal.FeedEntry, own int, before []skill) {
	result, seat := entry.Result, entry.Result.Seats[own]
	line := Match{
		Match: result.Match, ReplayKey: result.ReplayKey, Game: result.Game, Mode: result.Mode, At: result.StartedAt, Players: len(result.Seats),
		Place: seat.Place, Score: seat.Score, Left: gaveUp(result, seat), Ended: result.Ended,
	}
	for _, other := range result.Seats {
		line.Conceded = line.Conceded || conceded(seat, other)
		if other.Bot != "" && !slices.Contains(line.Bots, other.Bot) {
			line.Bots = append(line.Bots, other.Bot)
		}
	}

	totals := c.Games[result.Game]
	totals.Played++
	if seat.Place == 1 {
		totals.Won++
	}
	// A game under changed rules, such as from a given position, sets no record.
	standard := result.Unrated == "" || result.Unrated == unratedSolo
	if len(result.Seats) == 1 && standard && seat.Score > totals.Best[result.Mode] {
		totals.Best = with(totals.Best, result.Mode, seat.Score)
	}
	var games []pairing
	if games, line.Unrated = pairings(result, own, before); line.Unrated == "" {
		totals.rate(before[own].after(games), result.StartedAt+result.LengthMS)
		line.Rating, line.Change = totals.Skill.rounded(), totals.Skill.rounded()-before[own].rounded()
	}
	c.Cursor, c.Before, c.Games, c.Recent = entry.Cursor, before[own], with(c.Games, result.Game, totals), append(c.Recent, line)
}

func with[V any](m map[string]V, key string, value V) map[string]V {
	if m == nil {
		m = map[string]V{}
	}
	m[key] = value
	return m
}

func (t *Totals) rate(now skill, at int64) {
	t.Rated, t.Skill = t.Rated+1, now
	if len(t.Graph) >= maxGraphPoints {
		var thinned [][2]int64
		for i, point := range t.Graph {
			if i%2 == 0 || i >= len(t.Graph)/2 {
				thinned = append(thinned, point)
			}
		}
		t.Graph = thinned
	}
	t.Graph = append(t.Graph, [2]int64{at, int64(now.rounded())})
}

func pageKey(id string, page int) string { return fmt.Sprintf("%s/%08d", id, page) }

// Public is what anyone may read of a profile.
type Public struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Avatar string `json:"avatar,omitempty"`
	Played int    `json:"played"`
	Won    int    `json:"won"`
	// Ratings has each game with a rated match.
	Ratings map[string]int          `json:"ratings"`
	Games   map[string]PublicTotals `json:"games"`
}

// PublicTotals leaves out when the matches were played.
type PublicTotals struct {
	Played int            `json:"played"`
	Won    int            `json:"won"`
	Rated  int            `json:"rated"`
	Best   map[string]int `json:"best,omitempty"`
}

// Public reads a profile's name, totals and ratings.
func (s *Service) Public(ctx context.Context, id string) (Public, error) {
	who, err := read[identity](ctx, s, identities, id)
	if err != nil {
		return Public{}, err
	}
	if !who.exists() {
		return Public{}, errNoProfile
	}
	record, err := read[career](ctx, s, careers, id)
	public := Public{ID: id, Name: who.value.Name, Avatar: who.value.Avatar, Ratings: map[string]int{}, Games: map[string]PublicTotals{}}
	for game, totals := range record.value.Games {
		public.Played, public.Won = public.Played+totals.Played, public.Won+totals.Won
		public.Games[game] = PublicTotals{totals.Played, totals.Won, totals.Rated, totals.Best}
		if totals.Rated > 0 {
			public.Ratings[game] = totals.Skill.rounded()
		}
	}
	return public, err
}

// History is a page of a profile's matches, newest first, with its totals.
type History struct {
	Games   map[string]Totals `json:"games"`
	Matches []Match           `json:"matches"`
	// Older is the number of the page that follows, or 0 at the end.
	Older int `json:"older"`
}

// History reads a numbered page, or with 0 the latest matches: at least a page of them, if there are that many.
func (s *Service) History(ctx context.Context, who Holder, page int) (History, error) {
	record, err := read[career](ctx, s, careers, who.ID)
	if err != nil {
		return History{}, err
	}
	if page < 0 || page > record.value.Pages {
		return History{}, room.Refuse(room.BadMessage, "This history has no page %d.", page)
	}
	history := History{Games: map[string]Totals{}, Matches: []Match{}}
	if record.exists() {
		history.Games = record.value.Games
	}
	if page == 0 {
		page, history.Matches = record.value.Pages, append(history.Matches, record.value.Recent...)
	}
	if page > 0 {
		older, err := read[[]Match](ctx, s, histories, pageKey(who.ID, page))
		if err != nil {
			return History{}, err
		}
		history.Matches, history.Older = append(older.value, history.Matches...), page-1
	}
	slices.Reverse(history.Matches)
	return history, nil
}

// BestScores returns a profile's best solo scores, by game and mode.
func (s *Service) BestScores(ctx context.Context, who Holder) (map[string]map[string]int, error) {
	record, err := read[career](ctx, s, careers, who.ID)
	best := map[string]map[string]int{}
	for game, totals := range record.value.Games {
		if len(totals.Best) > 0 {
			best[game] = totals.Best
		}
	}
	return best, err
}
