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
	endpoint
	batches         chan *wire.Batch
	posts           chan post
	notices         chan protocol.Notice
	view            atomic.Pointer[protocol.View]
	viewChanged     chan struct{}          // signals sendViews that the view has changed
	connectionError atomic.Pointer[string] // nil while connected

	stop       context.CancelFunc
	goroutines sync.WaitGroup

	model wire.Model // used only by the goroutine that calls Snapshot
}

// Connect returns a client once it has received its first snapshot. ctx bounds only that wait.
func Connect(ctx context.Context, options ClientOptions) (*Client, error) {
	server, err := newEndpoint(options)
	if err != nil {
		return nil, err
	}
	return connectTo(ctx, server)
}

func connectTo(ctx context.Context, server endpoint) (_ *Client, err error) {
	const queueLength = 256
	c := &Client{
		endpoint: server, batches: make(chan *wire.Batch, 4), viewChanged: make(chan struct{}, 1),
		posts: make(chan post, queueLength), notices: make(chan protocol.Notice, queueLength),
	}
	c.view.Store(&protocol.View{})
	lifetime, stop := context.WithCancel(context.Background())
	c.stop = stop
	failed := make(chan error, 1)
	c.goroutines.Go(func() { failed <- c.stayConnected(lifetime) })
	select {
	case batch := <-c.batches:
		c.model.Apply(batch, time.Now())
		c.goroutines.Go(func() { c.sendPosts(lifetime) })
		return c, nil
	case err = <-failed:
	case <-ctx.Done():
		err = ctx.Err()
	}
	c.Close()
	return nil, c.cannotConnect(err)
}

// Catalog describes the goods and buildings of the last Snapshot. The pointer changes only if the
// client has reconnected to a different game.
func (c *Client) Catalog() *protocol.Catalog { return c.model.Catalog }

// Snapshot returns the game as the server last described it. The result is valid until the next
// call. Snapshot, Catalog and Fault must all be called from one goroutine.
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
		trySend(c.viewChanged, struct{}{})
	}
}

// Fault returns the server's report of a crash and then forgets it. It returns "" if there is none.
func (c *Client) Fault() (message string) {
	message, c.model.Fault = c.model.Fault, ""
	return message
}

// Trouble says why there is no connection, or returns "" while there is one.
func (c *Client) Trouble() string {
	if message := c.connectionError.Load(); message != nil {
		return *message
	}
	return ""
}

// Close disconnects. The game goes on running on the server.
func (c *Client) Close() {
	c.stop()
	c.goroutines.Wait()
	c.http.CloseIdleConnections()
}

// trySend sends a value without blocking, and reports whether the channel had room for it.
func trySend[T any](to chan<- T, value T) (taken bool) {
	select {
	case to <- value:
		return true
	default:
		return false
	}
}
