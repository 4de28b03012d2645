// Package remote carries a game over HTTP and WebSocket, as docs/protocol.md
// describes: a Server for a running game, and a Client that gives snapshots of it.
// It imports sim, wire and notation. Built for a browser it has only the Client, and so
// leaves the simulation out.
package remote

import (
	"errors"
	"strings"
)

// DefaultAddress is where a server listens unless it is told otherwise.
const DefaultAddress = "127.0.0.1:7420"

const (
	commandsPath = "/v1/commands"
	speedPath    = "/v1/speed"
	stepPath     = "/v1/step"
	mayorPath    = "/v1/mayor"
	reportPath   = "/v1/report"
	eventsPath   = "/v1/events"
)

// A browser's WebSocket can neither send a header nor be read slowly. Two subprotocols make up for that.
const (
	// tokenProtocolPrefix is followed by the token in unpadded base64url. The server never selects it,
	// so the token is not sent back.
	tokenProtocolPrefix = "hearthgrid.token."
	// A subscriber with pacedProtocol answers each update with an empty message, and is sent at most
	// pacedUpdates that it has not answered.
	pacedProtocol = "hearthgrid.paced"
	pacedUpdates  = 4
)

const longestToken = 1024

// checkToken checks a token's length and characters. Its error never quotes the token.
func checkToken(token string) error {
	if len(token) > longestToken || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return errors.New("a token is up to 1024 ASCII letters, digits and signs, with no spaces")
	}
	return nil
}
