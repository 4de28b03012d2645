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
	// The waits before trying to connect again: the first, and the most that it doubles to.
	firstRetry, longestRetry = 100 * time.Millisecond, 2 * time.Second
	// watchInterval is the least time between two views sent.
	watchInterval = 15 * time.Millisecond
	// largestEvent is over twice the largest map with a million people's buildings.
	largestEvent = 128 << 20
)

// stayConnected returns if the first connection fails, or when ctx ends.
func (c *Client) stayConnected(ctx context.Context) error {
	for wait, ever := firstRetry, false; ; wait = min(2*wait, longestRetry) {
		worked, err := c.connect(ctx)
		if ever = ever || worked; !ever || ctx.Err() != nil {
			return err
		}
		if c.trouble.Store(new(plain(err).Error())); worked {
			wait = firstRetry
		}
		if !pause(ctx, wait) {
			return nil
		}
	}
}

// pause reports whether it lasted the whole time.
func pause(ctx context.Context, wait time.Duration) bool {
	select {
	case <-time.After(wait):
		return true
	case <-ctx.Done():
		return false
	}
}

// connect follows one connection until it fails, and reports whether it gave a snapshot.
func (c *Client) connect(life context.Context) (worked bool, err error) {
	ctx, drop := context.WithCancelCause(life)
	defer drop(nil)
	silence := time.AfterFunc(c.patience, func() { drop(fmt.Errorf("the server has been silent for %v", c.patience)) })
	defer silence.Stop()
	conn, err := c.dial(ctx)
	if err != nil {
		return false, cmp.Or(context.Cause(ctx), err)
	}
	defer func() { _ = conn.CloseNow() }() // it has failed, or is no longer wanted
	var decoder wire.Decoder
	for {
		message, err := read(ctx, conn, func() { silence.Reset(c.patience) })
		if err != nil {
			return worked, cmp.Or(context.Cause(ctx), err)
		}
		batch, err := decoder.Decode(message)
		if err != nil {
			return worked, err
		} else if batch == nil {
			continue
		}
		silence.Stop() // the wait for the reader is not the server's
		select {
		case c.batches <- batch:
		case <-ctx.Done():
			return worked, context.Cause(ctx)
		}
		if silence.Reset(c.patience); !worked {
			worked = true
			c.connected(ctx, conn, decoder.Language())
		}
	}
}

func (c *Client) dial(ctx context.Context) (*websocket.Conn, error) {
	// It compresses on loopback too, as that may be the near end of a tunnel.
	options := &websocket.DialOptions{HTTPClient: c.http, HTTPHeader: c.header, CompressionMode: websocket.CompressionNoContextTakeover}
	conn, response, err := websocket.Dial(ctx, c.at(eventsPath), options) //nolint:bodyclose // Dial does
	if err != nil && response != nil && response.Body != nil {
		return nil, refusalIn(response)
	} else if err != nil {
		return nil, err
	}
	conn.SetReadLimit(largestEvent)
	return conn, nil
}

// read returns the next message, and calls alive as its bytes come.
func read(ctx context.Context, conn *websocket.Conn, alive func()) ([]byte, error) {
	_, from, err := conn.Reader(ctx)
	var message bytes.Buffer
	for err == nil {
		alive()
		if _, err = io.CopyN(&message, from, 32<<10); err == io.EOF { //nolint:errorlint // a wrapped one is the connection's end
			return message.Bytes(), nil
		}
	}
	return nil, err
}

func (c *Client) connected(ctx context.Context, conn *websocket.Conn, language *wire.Language) {
	if c.trouble.Swap(nil) != nil {
		offer(c.notices, protocol.Notice{Text: "Connected again."})
	}
	c.working.Go(func() { c.sendViews(ctx, conn, language) })
}

// sendViews ends with its connection. A failed write shows in the reading too.
func (c *Client) sendViews(ctx context.Context, conn *websocket.Conn, language *wire.Language) {
	for {
		message, err := language.WriteWatch(*c.view.Load())
		if err == nil && conn.Write(ctx, websocket.MessageText, message) != nil || !pause(ctx, watchInterval) {
			return
		}
		select {
		case <-c.looked:
		case <-ctx.Done():
			return
		}
	}
}
