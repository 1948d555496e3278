// Package cluster makes several servers one service. Each room has one owner,
// which runs it, and the other nodes relay their clients to it.
//
// Leases only say where to go. What keeps two owners from writing two
// histories is the journal's fence.
package cluster

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"go.uber.org/zap"
	"golang.org/x/sync/singleflight"

	"popline/room"
)

const (
	// requestTimeout bounds one request to NATS or to another node.
	requestTimeout = 2 * time.Second
	// handoverWait is how long a join keeps trying while its room changes hands.
	handoverWait  = 1500 * time.Millisecond
	handoverRetry = 100 * time.Millisecond
)

var errUnavailable = room.Refuse(room.Unavailable, "This server cannot reach the rest of its cluster just now. Nothing is lost: send it again.")

// Node is one server's place in a cluster. It offers every room, as a
// [room.Hub] does, and its hub runs those that it owns.
type Node struct {
	hub *room.Hub
	id  string
	nc  *nats.Conn
	log *zap.Logger

	ownership ownership
	relays    relays
	inbound   inboundTunnels
	listing   singleflight.Group
	waiting   kvBucket
	usage     atomic.Pointer[usageReporter]

	subscriptions []*nats.Subscription
	stop          context.CancelFunc
	running       sync.WaitGroup
}

// Start joins a cluster, creating its buckets with that many copies if it is the first.
func Start(ctx context.Context, js jetstream.JetStream, replicas int, journal room.Journal, log *zap.Logger, kinds ...room.Kind) (*Node, error) {
	n := &Node{id: uuid.NewString(), nc: js.Conn()}
	n.log = log.With(zap.String("node", n.id))
	n.hub = room.NewHub(ownedJournal{journal, n}, n.log, kinds...)
	n.hub.Sent = n.inbound.flush
	err := n.ownership.open(ctx, js, replicas)
	if err == nil {
		n.waiting, err = openBucket(ctx, js, "popline_waiting", replicas, 0)
	}
	if err != nil {
		return nil, err
	}
	for subject, handle := range map[string]nats.MsgHandler{
		requestSubject(n.id): n.receive, lookupSubject(n.id): n.answerLookup, listSubject: n.answerList,
		inspectCall.subject(n.id): inspectCall.handler(n), profileCall.subject(n.id): profileCall.handler(n),
		n.directCall().subject(n.id): n.directCall().handler(n),
		overviewSubject:              n.answerOverview,
		usageSubject:                 n.receiveUsage,
	} {
		subscription, err := n.nc.Subscribe(subject, handle)
		if err != nil {
			return nil, errors.Join(err, n.unsubscribe())
		}
		n.subscriptions = append(n.subscriptions, subscription)
	}
	if err := n.renew(ctx); err != nil {
		return nil, errors.Join(err, n.unsubscribe())
	}

	ctx, n.stop = context.WithCancel(context.Background())
	n.every(ctx, renewEvery, func() { _ = n.renew(ctx) })
	n.every(ctx, renewEvery, func() { n.reconcileClaims(ctx) })
	n.every(ctx, sweepEvery, func() { _ = n.sweepOwners(ctx) })
	n.running.Go(func() { _ = n.sweepOwners(ctx) })
	n.every(ctx, heartbeatEvery, n.checkTunnels)
	n.every(ctx, reportEvery, n.reportUsage)
	n.log.Info("joined the cluster")
	return n, nil
}

func (n *Node) every(ctx context.Context, period time.Duration, do func()) {
	n.running.Go(func() {
		for ticks := time.Tick(period); ; do() {
			select {
			case <-ticks:
			case <-ctx.Done():
				return
			}
		}
	})
}

func (n *Node) unsubscribe() (err error) {
	for _, subscription := range n.subscriptions {
		err = errors.Join(err, subscription.Unsubscribe())
	}
	return err
}

// Close hands the node's rooms over: it stops them, which sends their clients
// to join again, and gives up the lease that covers them all.
func (n *Node) Close() {
	n.stop()
	n.hub.Close()
	err := n.unsubscribe()
	n.inbound.closeAll()
	n.running.Wait()
	if err = errors.Join(err, n.releaseLease()); err != nil {
		n.log.Warn("cannot give up the lease; other nodes will wait for it to run out", zap.Error(err))
	}
}

// Join brings a connection into a room on any node.
func (n *Node) Join(typed string, join room.Join, conn room.Conn) (room.Session, error) {
	// Every attempt is then the same person, should one succeed without its answer arriving.
	join.Key = cmp.Or(join.Key, rand.Text())
	for giveUp := time.Now().Add(handoverWait); ; time.Sleep(handoverRetry) {
		code, owner, err := n.locate(typed)
		if err != nil {
			return nil, err
		}
		var session room.Session
		if owner == n.id {
			session, err = n.hub.Join(code, join, conn)
		} else {
			session, err = n.relayJoin(code, owner, join, conn)
		}
		if refusal, ok := errors.AsType[*room.Error](err); !ok || refusal.Code != room.Unavailable || time.Now().After(giveUp) {
			return session, err
		}
	}
}

// Create makes a room. The first node that is asked for it becomes its owner.
func (n *Node) Create(ctx context.Context, settings room.Settings) (code, token string, err error) {
	return n.hub.Create(ctx, settings)
}

// Replay returns the record of a match that finished on any node.
func (n *Node) Replay(ctx context.Context, id, key string) ([]byte, error) {
	return n.hub.Replay(ctx, id, key)
}

// Loaded counts the rooms in this node's memory.
func (n *Node) Loaded() int { return n.hub.Loaded() }

// locate finds a room's owner, for a client.
func (n *Node) locate(typed string) (code, owner string, err error) {
	code, ok := room.CleanCode(typed)
	if !ok {
		// The hub words the refusal.
		return typed, n.id, nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), requestTimeout)
	defer cancel()
	if err := n.Check(ctx); err != nil {
		return "", "", errUnavailable
	}
	if owner, err = n.owner(ctx, code); err != nil {
		n.log.Warn("cannot find a room's owner", zap.String("room", code), zap.Error(err))
		return "", "", errUnavailable
	}
	return code, owner, nil
}
