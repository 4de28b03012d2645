//go:build !js

package remote

import (
	"context"

	"github.com/coder/websocket"
)

func (p endpoint) dial(ctx context.Context) (*websocket.Conn, error) {
	// Compression is used on loopback too, because that may be the near end of a tunnel.
	options := &websocket.DialOptions{HTTPClient: p.http, HTTPHeader: p.header, CompressionMode: websocket.CompressionNoContextTakeover}
	conn, response, err := websocket.Dial(ctx, p.urlOf(eventsPath), options) //nolint:bodyclose // Dial does
	if err != nil && response != nil && response.Body != nil {
		return nil, readRefusal(response)
	}
	return conn, err
}

// hangUp ends a connection that has already failed or is no longer wanted.
func hangUp(conn *websocket.Conn) { _ = conn.CloseNow() }
