package remote

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"time"

	"github.com/coder/websocket"

	"hearthgrid/sim/protocol"
	"hearthgrid/sim/remote/internal/wire"
)

const (
	// The wait before reconnecting starts at firstRetry and doubles up to longestRetry.
	firstRetry, longestRetry = 100 * time.Millisecond, 2 * time.Second
	// watchInterval is the shortest time between sending one view and the next.
	watchInterval = 15 * time.Millisecond
	// largestEvent is the size limit of an event, in bytes. It is more than twice the size of the
	// largest map with the buildings of a million people.
	largestEvent = 128 << 20
)

// stayConnected reconnects whenever the connection drops. It returns when ctx ends, or if the very
// first connection fails.
func (c *Client) stayConnected(ctx context.Context) error {
	for wait, everConnected := firstRetry, false; ; wait = min(2*wait, longestRetry) {
		worked, err := c.connect(ctx)
		everConnected = everConnected || worked
		if !everConnected || ctx.Err() != nil {
			return err
		}
		c.connectionError.Store(new(rootCause(err).Error()))
		if worked {
			wait = firstRetry
		}
		if !sleep(ctx, wait) {
			return nil
		}
	}
}

// sleep waits, and returns false if ctx ended first.
func sleep(ctx context.Context, wait time.Duration) bool {
	select {
	case <-time.After(wait):
		return true
	case <-ctx.Done():
		return false
	}
}

// connect opens a connection and reads events until it fails. It reports whether a whole snapshot
// arrived.
func (c *Client) connect(lifetime context.Context) (worked bool, err error) {
	ctx, cancel := context.WithCancelCause(lifetime)
	defer cancel(nil)
	readTimer := time.AfterFunc(c.timeout, func() { cancel(fmt.Errorf("the server has been silent for %v", c.timeout)) })
	defer readTimer.Stop()
	conn, err := c.dial(ctx)
	if err != nil {
		return false, cmp.Or(context.Cause(ctx), err)
	}
	defer hangUp(conn)
	conn.SetReadLimit(largestEvent)
	var decoder wire.Decoder
	for {
		message, err := readMessage(ctx, conn, func() { readTimer.Reset(c.timeout) })
		if err != nil {
			return worked, cmp.Or(context.Cause(ctx), err)
		}
		batch, err := decoder.Decode(message)
		if err != nil {
			return worked, err
		} else if batch == nil {
			continue
		}
		readTimer.Stop() // time spent waiting for Snapshot's caller is not the server's fault
		select {
		case c.batches <- batch:
		case <-ctx.Done():
			return worked, context.Cause(ctx)
		}
		readTimer.Reset(c.timeout)
		if conn.Subprotocol() == pacedProtocol {
			_ = conn.Write(ctx, websocket.MessageText, nil) // if this fails, so does the next read
		}
		if !worked {
			worked = true
			c.onConnected(ctx, conn, decoder.Codec())
		}
	}
}

// readMessage returns the next message, and calls onProgress each time more of it arrives.
func readMessage(ctx context.Context, conn *websocket.Conn, onProgress func()) ([]byte, error) {
	_, from, err := conn.Reader(ctx)
	var message bytes.Buffer
	for err == nil {
		onProgress()
		if _, err = io.CopyN(&message, from, 32<<10); err == io.EOF { //nolint:errorlint // a wrapped one is the connection's end
			return message.Bytes(), nil
		}
	}
	return nil, err
}

func (c *Client) onConnected(ctx context.Context, conn *websocket.Conn, codec *wire.Codec) {
	if c.connectionError.Swap(nil) != nil {
		trySend(c.notices, protocol.Notice{Text: "Connected again."})
	}
	c.goroutines.Go(func() { c.sendViews(ctx, conn, codec) })
}

// sendViews sends the view whenever it changes, until the connection ends. It need not report a
// failed write, because the reading side fails too.
func (c *Client) sendViews(ctx context.Context, conn *websocket.Conn, codec *wire.Codec) {
	for {
		message, err := codec.WriteWatch(*c.view.Load())
		if err == nil && conn.Write(ctx, websocket.MessageText, message) != nil || !sleep(ctx, watchInterval) {
			return
		}
		select {
		case <-c.viewChanged:
		case <-ctx.Done():
			return
		}
	}
}
