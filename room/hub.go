package room

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/google/uuid"
	"go.uber.org/zap"

	"popline/internal/text/names"
)

// codeAttempts bounds the search for a free code.
const codeAttempts = 20

// Hub creates rooms, and loads them from the journal as people come.
// Its methods fail with an [*Error].
type Hub struct {
	// Sent, if set before the hub is used, is called by a room each time that it
	// has made all the sends for one request or timer. A relay can then pass them on as one.
	Sent func(code string)

	journal Journal
	kinds   map[string]*Kind
	log     *zap.Logger

	ctx        context.Context
	cancel     context.CancelFunc
	running    sync.WaitGroup
	goroutines goroutinePool
	timeouts   writeTimeouts

	lightPool *pool
	limiter   atomic.Pointer[Limiter]
	passwords passwords

	nameFilter  atomic.Pointer[func(name string) bool]
	memberships atomic.Pointer[func(Membership)]

	mu    sync.Mutex
	rooms map[string]*room
}

// NewHub returns a hub that serves the given games.
func NewHub(journal Journal, log *zap.Logger, kinds ...Kind) *Hub {
	h := &Hub{
		journal: journal, log: log, kinds: map[string]*Kind{}, rooms: map[string]*room{},
		lightPool: newPool(),
	}
	h.SetLimiter(unlimited{heavy: newPool()})
	h.ctx, h.cancel = context.WithCancel(context.Background())
	for _, kind := range kinds {
		h.kinds[kind.Name] = &kind
	}
	return h
}

// Close asks every client to come back later, and waits for the rooms to stop.
func (h *Hub) Close() {
	h.mu.Lock()
	h.cancel()
	h.mu.Unlock()
	h.running.Wait()
}

// Settings describe a new room.
type Settings struct {
	Game     string          `json:"game"`
	Options  json.RawMessage `json:"options"`
	Public   bool            `json:"public"`
	Password string          `json:"password"`
	// AutoStart starts the first match once enough players are present, and
	// AutoNext each later one that has a new challenger.
	AutoStart bool `json:"auto_start,omitempty"`
	AutoNext  bool `json:"auto_next,omitempty"`
	// Quick makes a room for quick match, which does both. The server sets it, never the client.
	Quick bool `json:"-"`
	// PrivateReplays keeps the room's replays to its members.
	PrivateReplays bool `json:"private_replays"`
	// Address is where the request comes from. The server sets it, never the client.
	Address string `json:"-"`
	ChatOff bool   `json:"chat_off,omitempty"`
}

// Create stores a new room. Whoever joins with the token is its owner.
func (h *Hub) Create(ctx context.Context, settings Settings) (code, token string, err error) {
	token = newToken()
	fresh, err := h.newModel(settings, token)
	if err != nil {
		return "", "", err
	}
	ctx, cancel := context.WithTimeout(ctx, journalTimeout)
	defer cancel()
	for range codeAttempts {
		code = newCode(newRand())
		if err = h.journal.Create(ctx, uuid.NewString(), code, fresh.checkpoint()); !errors.Is(err, ErrCodeTaken) {
			break
		}
	}
	if err != nil {
		h.warn("refused a new room", err)
		if errors.Is(err, ErrAtCap) {
			return "", "", Refuse(Unavailable, "This server is full and takes no new rooms for now.").Because("server_full", nil)
		}
		return "", "", errUnavailable
	}
	return code, token, nil
}

func (h *Hub) newModel(settings Settings, token string) (*model, error) {
	kind := h.kinds[settings.Game]
	if kind == nil {
		games := strings.Join(slices.Sorted(maps.Keys(h.kinds)), ", ")
		return nil, Refuse(BadMessage, "There is no game %.40q. The games are %s.", settings.Game, games)
	}
	options, err := kind.Options(nil, settings.Options)
	if err != nil {
		return nil, err
	}
	passwordHash, err := h.hashPassword(settings.Address, settings.Password)
	if err != nil {
		return nil, err
	}
	fresh := &model{game: kind.New(), state: state{
		Game: kind.Name, Options: mustEncode(options), Public: settings.Public,
		houseRules:   houseRules{PrivateReplays: settings.PrivateReplays, ChatOff: settings.ChatOff},
		PasswordHash: passwordHash, roster: roster{CreatorHash: hashToken(token)}, matchState: matchState{Phase: phaseLobby},
	}}
	fresh.Quick = settings.Quick
	fresh.policy = policy{AutoStart: settings.AutoStart || settings.Quick, AutoNext: settings.AutoNext || settings.Quick}
	if kind.Continuous {
		fresh.Phase = phasePlaying
	}
	return fresh, nil
}

// Join brings a connection into a room, and returns once the room has sent it the welcome.
func (h *Hub) Join(code string, join Join, conn Conn) (Session, error) {
	req := joinRequest{
		name: join.Name, role: role(cmp.Or(join.Role, string(rolePlayer))),
		token: join.Token, beside: join.Beside, password: digestPassword(join.Password),
	}
	if err := req.role.check(); err != nil {
		return nil, err
	}
	if join.Key != "" && (len(join.Key) < minKeyLength || len(join.Key) > maxKeyLength) {
		return nil, Refuse(BadMessage, `"key" must be %d to %d random characters.`, minKeyLength, maxKeyLength)
	}
	for {
		r, err := h.open(code)
		if err != nil {
			return nil, err
		}
		req.client = &client{
			conn: conn, address: join.Address, profile: join.ProfileID, key: cmp.Or(join.Key, newToken()),
			language: names.ParseLanguage(join.Language), avatar: joiningAvatar(join.Avatar),
		}
		err = req.submit(r)
		if unverified, ok := errors.AsType[unverifiedError](err); ok {
			if err := h.verifyPassword(join.Address, unverified.hash, req.password); err != nil {
				return nil, err
			}
		} else if !errors.Is(err, errUnloaded) {
			return session{r, req.client}, err
		}
	}
}

// open returns a room in memory, loading it if need be.
func (h *Hub) open(typed string) (*room, error) {
	code, ok := CleanCode(typed)
	if !ok {
		return nil, errNoRoom
	}
	h.mu.Lock()
	r := h.rooms[code]
	if r == nil && h.ctx.Err() == nil {
		r = newRoom(h, code)
		h.rooms[code] = r
		h.running.Add(1)
		h.goroutines.resize(1)
		r.wake()
	}
	h.mu.Unlock()
	if r == nil {
		return nil, errUnavailable
	}
	select {
	case <-r.loaded:
	case <-r.done:
		if r.summary.Load() == nil {
			return nil, r.stopped
		}
	}
	return r, nil
}

// Holds reports whether a room is in memory.
func (h *Hub) Holds(code string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.rooms[code] != nil
}

// Evict takes a room out of memory soon, and asks its clients to come back.
func (h *Hub) Evict(code string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r := h.rooms[code]; r != nil {
		r.cancel()
	}
}

func (h *Hub) forget(r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.rooms, r.code)
}

// Lookup describes any room to someone who knows its code.
func (h *Hub) Lookup(code string) (Summary, error) {
	r, err := h.open(code)
	if err != nil {
		return Summary{}, err
	}
	summary := *r.summary.Load()
	if summary.restricted.Closed {
		return Summary{}, errClosed
	}
	return summary, nil
}

// Listed returns the public rooms that have someone in them, in the order of [Busiest].
func (h *Hub) Listed() []Summary {
	listed := []Summary{}
	h.mu.Lock()
	for _, r := range h.rooms {
		if s := r.summary.Load(); s != nil && s.public && !s.restricted.Unlisted && s.Connected > 0 {
			listed = append(listed, *s)
		}
	}
	h.mu.Unlock()
	return Busiest(listed)
}

// Loaded counts the rooms in memory.
func (h *Hub) Loaded() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.rooms)
}

// Match returns a finished match as JSON, unless it is private.
func (h *Hub) Match(ctx context.Context, id string) ([]byte, error) { return h.Replay(ctx, id, "") }

// Replay is [Hub.Match] for someone who may hold the key to its room's private replays.
func (h *Hub) Replay(ctx context.Context, id, key string) ([]byte, error) {
	var record []byte
	parsed, err := uuid.Parse(id)
	if err != nil {
		err = ErrNotFound
	} else {
		record, err = h.journal.Match(ctx, parsed.String())
	}
	switch {
	case errors.Is(err, ErrNotFound):
		return nil, Refuse(NoMatch, "There is no finished match with that id.")
	case err != nil:
		h.warn("cannot read a match", err)
		return nil, errUnavailable
	}
	return unlock(record, key)
}

// warn logs a journal's failure, unless the visitor merely stopped waiting.
func (h *Hub) warn(message string, err error) {
	if !errors.Is(err, context.Canceled) {
		h.log.Warn(message, zap.Error(err))
	}
}
