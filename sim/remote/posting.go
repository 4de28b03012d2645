package remote

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"

	"github.com/go-json-experiment/json"

	"hearthgrid/sim/internal/notation"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/remote/internal/wire"
)

// post is a request that waits its turn. They go one at a time, to keep their order.
type post struct {
	path string
	body []byte
}

var errOffline = errors.New("there is no connection to the server")

// Send gives an order. A refusal comes back as a notice, to this client alone.
func (c *Client) Send(command protocol.Command) { enqueue(c, commandsPath, notation.Write(command)) }

// SetSpeed pauses the game or sets its speed, for everyone.
func (c *Client) SetSpeed(speed protocol.Speed) { enqueue(c, speedPath, wire.Speed{Speed: &speed}) }

// Step pauses the game and advances it by one tick.
func (c *Client) Step() { enqueue(c, stepPath, struct{}{}) }

func enqueue[T any](c *Client, path string, value T) {
	body, err := json.Marshal(value)
	if err == nil && !offer(c.posts, post{path, body}) {
		err = errors.New("the server has yet to take the orders before it")
	}
	c.announce(err)
}

func (c *Client) announce(refusal error) {
	if refusal != nil {
		offer(c.notices, protocol.Refused(0, refusal.Error()))
	}
}

// deliver keeps nothing for a later connection, whose game may have moved on or be another.
func (c *Client) deliver(ctx context.Context) {
	for {
		select {
		case p := <-c.posts:
			if c.Trouble() != "" {
				c.announce(errOffline)
			} else if err := c.post(ctx, p); err != nil {
				offer(c.notices, protocol.Notice{Text: "The order may not have reached the server: " + plain(err).Error(), Bad: true})
			}
		case <-ctx.Done():
			return
		}
	}
}

// post fails only if there was no answer.
func (c *Client) post(ctx context.Context, p post) error {
	ctx, cancel := context.WithTimeoutCause(ctx, c.patience, errors.New("it did not answer"))
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.at(p.path), bytes.NewReader(p.body))
	if err != nil {
		return err
	}
	request.Header = c.header.Clone()
	request.Header.Set("Content-Type", "application/json")
	response, err := c.http.Do(request)
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		c.announce(refusalIn(response))
	}
	_, _ = io.CopyN(io.Discard, response.Body, int64(stated.message)) // only so that the connection is used again
	return response.Body.Close()
}
