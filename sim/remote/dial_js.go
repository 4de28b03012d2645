package remote

import (
	"context"
	"encoding/base64"
	"errors"
	"net/http"

	"github.com/coder/websocket"
)

func (p endpoint) dial(ctx context.Context) (*websocket.Conn, error) {
	options := &websocket.DialOptions{Subprotocols: []string{pacedProtocol}}
	if p.token != "" {
		options.Subprotocols = append(options.Subprotocols, tokenProtocolPrefix+base64.RawURLEncoding.EncodeToString([]byte(p.token)))
	}
	// A Dial that is cancelled leaves its socket to open later with nobody to close it, so it is left to finish.
	opened := make(chan *websocket.Conn)
	go func() {
		conn, _, _ := websocket.Dial(context.WithoutCancel(ctx), p.urlOf(eventsPath), options) // A browser gives no reason for failing.
		select {
		case opened <- conn:
		case <-ctx.Done():
			if conn != nil {
				hangUp(conn)
			}
		}
	}()
	select {
	case conn := <-opened:
		if conn == nil {
			return nil, p.whyNoSocket(ctx)
		}
		return conn, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// whyNoSocket repeats a failed handshake as a plain request, whose answer a page is allowed to read.
func (p endpoint) whyNoSocket(ctx context.Context) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, p.urlOf(eventsPath), nil)
	if err != nil {
		return err
	}
	request.Header = p.header.Clone()
	response, err := p.http.Do(request)
	if err != nil {
		return errors.New("the server cannot be reached")
	}
	defer func() { _ = response.Body.Close() }() // nothing was written
	if response.StatusCode == http.StatusUpgradeRequired {
		return errors.New("the server answers, but no WebSocket gets through to it")
	}
	return readRefusal(response)
}

// hangUp ends a connection without waiting for the server to agree. CloseNow would leave it open, as
// it uses a status that a browser does not let a page send.
func hangUp(conn *websocket.Conn) {
	go func() { _ = conn.Close(websocket.StatusNormalClosure, "") }()
}
