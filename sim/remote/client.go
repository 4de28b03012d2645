package remote

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"hearthgrid/sim/protocol"
	"hearthgrid/sim/remote/internal/wire"
)

// ClientOptions says how to reach a server.
type ClientOptions struct {
	URL   string // as the server prints it
	Token string
}

// Client is a game on a server, seen through a read model of its own. No method waits
// for the network. If the connection drops, it keeps trying to make another.
type Client struct {
	peer
	batches chan *wire.Batch
	posts   chan post
	notices chan protocol.Notice
	view    atomic.Pointer[protocol.View]
	looked  chan struct{}          // the view has changed
	trouble atomic.Pointer[string] // nil while connected

	stop    context.CancelFunc
	working sync.WaitGroup

	model wire.Model // only Snapshot's goroutine uses it
}

// Connect returns once it has a first snapshot. ctx is only for that wait.
func Connect(ctx context.Context, options ClientOptions) (*Client, error) {
	server, err := newPeer(options)
	if err != nil {
		return nil, err
	}
	return connectTo(ctx, server)
}

func connectTo(ctx context.Context, server peer) (_ *Client, err error) {
	const queueLength = 256
	c := &Client{
		peer: server, batches: make(chan *wire.Batch, 4), looked: make(chan struct{}, 1),
		posts: make(chan post, queueLength), notices: make(chan protocol.Notice, queueLength),
	}
	c.view.Store(&protocol.View{})
	life, stop := context.WithCancel(context.Background())
	c.stop = stop
	failed := make(chan error, 1)
	c.working.Go(func() { failed <- c.stayConnected(life) })
	select {
	case batch := <-c.batches:
		c.model.Apply(batch, time.Now())
		c.working.Go(func() { c.deliver(life) })
		return c, nil
	case err = <-failed:
	case <-ctx.Done():
		err = ctx.Err()
	}
	c.Close()
	return nil, c.cannotConnect(err)
}

// Catalog describes the goods and buildings of the last Snapshot. It is another
// one only if the server has come back with another game.
func (c *Client) Catalog() *protocol.Catalog { return c.model.Catalog }

// Snapshot returns the game as the server last told it, which is valid until the next
// call. Only one goroutine may call it, Catalog and Fault.
func (c *Client) Snapshot() *protocol.Snapshot {
	for range len(c.batches) {
		c.model.Apply(<-c.batches, time.Now())
	}
	for range len(c.notices) {
		notice := <-c.notices
		notice.Tick = c.model.Tick
		c.model.Notices.Add(notice)
	}
	return &c.model.Snapshot
}

// Watch says what later snapshots should describe.
func (c *Client) Watch(view protocol.View) {
	if *c.view.Load() != view {
		c.view.Store(new(view))
		offer(c.looked, struct{}{})
	}
}

// Fault returns, once, what the server has told of a crash, or else "".
func (c *Client) Fault() (words string) {
	words, c.model.Fault = c.model.Fault, ""
	return words
}

// Trouble says why there is no connection, or returns "" while there is one.
func (c *Client) Trouble() string {
	if words := c.trouble.Load(); words != nil {
		return *words
	}
	return ""
}

// Close leaves the game, which goes on.
func (c *Client) Close() {
	c.stop()
	c.working.Wait()
	c.http.CloseIdleConnections()
}

// offer sends unless the channel is full.
func offer[T any](to chan<- T, value T) (taken bool) {
	select {
	case to <- value:
		return true
	default:
		return false
	}
}
