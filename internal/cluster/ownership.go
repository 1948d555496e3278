package cluster

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"go.uber.org/zap"

	"popline/room"
)

const (
	// leaseTime is how long a silent node keeps its rooms.
	leaseTime  = 6 * time.Second
	renewEvery = time.Second
	// releaseAfter keeps a claim that has just been made until its room has loaded.
	releaseAfter = 5 * time.Second
	// recheckTime is how long after a lapse another node may still be taking a room.
	recheckTime = 2 * requestTimeout
	sweepEvery  = time.Hour
	// claimAttempts bounds a race with other nodes for one room.
	claimAttempts = 5
)

var (
	errNoLease   = errors.New("the node cannot reach NATS, or cannot renew its lease there")
	errContested = errors.New("the room keeps changing hands")
	errNotOwner  = errors.New("another node owns the room")
)

// ownership is who runs which room. A node holds one lease, however many rooms
// it has, and a room whose owner has no lease is anybody's.
type ownership struct {
	// leases has a key for each live node. owners maps a room's code to a node.
	leases, owners kvBucket

	mu        sync.Mutex
	lease     uint64
	renewedAt time.Time
	// recheckUntil is set by a gap in the lease, in which rooms may have been taken.
	// It is cleared by a check of them all that began after it.
	recheckUntil time.Time
	claims       map[string]claim
}

type claim struct {
	revision uint64
	usedAt   time.Time
}

func (o *ownership) open(ctx context.Context, js jetstream.JetStream, replicas int) (err error) {
	o.claims = map[string]claim{}
	if o.leases, err = openBucket(ctx, js, "popline_nodes", replicas, leaseTime); err != nil {
		return err
	}
	o.owners, err = openBucket(ctx, js, "popline_owners", replicas, 0)
	return err
}

// Check fails while the node is cut off from the cluster.
func (n *Node) Check(context.Context) error {
	o := &n.ownership
	o.mu.Lock()
	defer o.mu.Unlock()
	if !n.nc.IsConnected() || time.Since(o.renewedAt) > leaseTime {
		return errNoLease
	}
	return nil
}

// renew extends the lease. Only one goroutine calls it.
func (n *Node) renew(ctx context.Context) error {
	o, began := &n.ownership, time.Now()
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	lease, err := o.leases.compareAndSwap(ctx, n.id, "alive", o.lease)
	lapsed := err == nil && lease == 0
	if lapsed {
		n.log.Warn("the lease lapsed; other nodes may have taken this one's rooms")
		lease, err = o.leases.Put(ctx, n.id, []byte("alive"))
	}
	if err != nil {
		return err
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	o.lease, o.renewedAt = lease, began
	if lapsed {
		o.recheckUntil = time.Now().Add(recheckTime)
	}
	return nil
}

func (n *Node) releaseLease() error {
	ctx, cancel := context.WithTimeout(context.Background(), requestTimeout)
	defer cancel()
	// A renewal that was cut short may have gone through, so the revision is read.
	_, lease, err := n.ownership.leases.read(ctx, n.id)
	if err != nil {
		return err
	}
	return n.ownership.leases.remove(ctx, n.id, lease)
}

// owner returns the node that runs a room. If none does, this one takes it.
func (n *Node) owner(ctx context.Context, code string) (string, error) {
	o := &n.ownership
	for range claimAttempts {
		owner, revision, err := o.owners.read(ctx, code)
		if err != nil {
			return "", err
		}
		if owner != "" && owner != n.id {
			if _, lease, err := o.leases.read(ctx, owner); err != nil || lease != 0 {
				n.dropClaim(code)
				return owner, err
			}
		}
		if owner != n.id {
			// A copy from before the other owner's time would be out of date.
			n.dropClaim(code)
			if revision, err = o.owners.compareAndSwap(ctx, code, n.id, revision); err != nil {
				return "", err
			}
		}
		if revision != 0 {
			o.mu.Lock()
			defer o.mu.Unlock()
			o.claims[code] = claim{revision, time.Now()}
			return n.id, nil
		}
	}
	return "", errContested
}

// dropClaim stops running a room that this node had claimed.
func (n *Node) dropClaim(code string) {
	o := &n.ownership
	o.mu.Lock()
	_, claimed := o.claims[code]
	delete(o.claims, code)
	o.mu.Unlock()
	if claimed {
		n.hub.Evict(code)
	}
}

// reconcileClaims releases the rooms that have left memory and, after a lapse, stops
// those that have been taken.
func (n *Node) reconcileClaims(ctx context.Context) {
	o := &n.ownership
	o.mu.Lock()
	claims, recheck, began := maps.Clone(o.claims), !o.recheckUntil.IsZero(), time.Now()
	o.mu.Unlock()

	for code, held := range claims {
		idle := !n.hub.Holds(code) && time.Since(held.usedAt) > releaseAfter
		if !idle && !recheck {
			continue
		}
		if err := n.reconcileClaim(ctx, code, held, idle); err != nil {
			n.log.Debug("cannot check a room's owner", zap.String("room", code), zap.Error(err))
			return
		}
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	if began.After(o.recheckUntil) {
		o.recheckUntil = time.Time{}
	}
}

// sweepOwners removes the claims of nodes that have gone, on rooms that nobody has asked for since.
func (n *Node) sweepOwners(ctx context.Context) error {
	o := &n.ownership
	codes, err := o.owners.keys(ctx)
	alive := map[string]bool{n.id: true}
	for i := 0; i < len(codes) && err == nil; i++ {
		var owner string
		var revision, lease uint64
		if owner, revision, err = o.owners.read(ctx, codes[i]); owner == "" || alive[owner] {
			continue
		}
		if _, lease, err = o.leases.read(ctx, owner); err == nil && lease == 0 {
			err = o.owners.remove(ctx, codes[i], revision)
		}
		alive[owner] = lease != 0
	}
	return err
}

func (n *Node) reconcileClaim(ctx context.Context, code string, held claim, idle bool) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	if !idle {
		_, err := n.owner(ctx, code)
		return err
	}
	err := n.ownership.owners.remove(ctx, code, held.revision)
	if err == nil {
		n.dropClaim(code)
	}
	return err
}

// ownedJournal lets a node load only the rooms that it owns. A room loads again
// after any failed write, so an owner that has been fenced out stays out.
type ownedJournal struct {
	room.Journal
	node *Node
}

func (j ownedJournal) Load(ctx context.Context, code string) (room.Stored, error) {
	owner, err := j.node.owner(ctx, code)
	if err != nil {
		return room.Stored{}, err
	}
	if owner != j.node.id {
		j.node.hub.Evict(code)
		return room.Stored{}, errNotOwner
	}
	return j.Journal.Load(ctx, code)
}
