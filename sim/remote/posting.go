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

// post is a queued POST request. Posts are sent one at a time, so that they arrive in order.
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

// SetMayor switches the server's mayor on or off, for everyone.
func (c *Client) SetMayor(on bool) { enqueue(c, mayorPath, wire.Switch{On: &on}) }

func enqueue[T any](c *Client, path string, value T) {
	body, err := json.Marshal(value)
	if err == nil && !trySend(c.posts, post{path, body}) {
		err = errors.New("the server has yet to take the orders before it")
	}
	c.notifyRefusal(err)
}

func (c *Client) notifyRefusal(refusal error) {
	if refusal != nil {
		trySend(c.notices, protocol.Refused(0, refusal.Error()))
	}
}

// sendPosts sends queued requests until ctx ends. It drops those queued while there is no
// connection, because after reconnecting the game may have moved on or be a different one.
func (c *Client) sendPosts(ctx context.Context) {
	for {
		select {
		case p := <-c.posts:
			if c.Trouble() != "" {
				c.notifyRefusal(errOffline)
			} else if err := c.post(ctx, p); err != nil {
				trySend(c.notices, protocol.Notice{Text: "The order may not have reached the server: " + rootCause(err).Error(), Bad: true})
			}
		case <-ctx.Done():
			return
		}
	}
}

// post sends one request. It returns an error only if no answer came; a refusal becomes a notice.
func (c *Client) post(ctx context.Context, p post) error {
	ctx, cancel := context.WithTimeoutCause(ctx, c.timeout, errors.New("it did not answer"))
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.urlOf(p.path), bytes.NewReader(p.body))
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
		c.notifyRefusal(readRefusal(response))
	}
	_, _ = io.CopyN(io.Discard, response.Body, int64(defaultLimits.messageBytes)) // drained so that the connection can be reused
	return response.Body.Close()
}
