package remote

import (
	"time"

	"golang.org/x/time/rate"
)

// limits bound what clients can ask of a server.
type limits struct {
	headerBytes, messageBytes int // a message is a request's body, or what a subscriber sends
	connections, subscribers  int
	reports                   int // how many may be in progress at once

	// The rates are per second. orderRate is shared by all clients, and watchRate applies to each
	// subscriber.
	orderRate, watchRate   rate.Limit
	orderBurst, watchBurst int

	// guessRate is of wrong tokens, from each of up to guessers addresses.
	guessRate            rate.Limit
	guessBurst, guessers int

	requestTimeout time.Duration // for a client to send a whole request
	writeTimeout   time.Duration // for a client to accept the next piece of an answer or event
	idleTimeout    time.Duration // between the requests of a connection
}

// defaultLimits are the limits that docs/protocol.md states.
var defaultLimits = limits{
	headerBytes: 16 << 10, messageBytes: 64 << 10, connections: 512, subscribers: 64, reports: 4,
	orderRate: 200, orderBurst: 2000, watchRate: 200, watchBurst: 2000,
	guessRate: 1, guessBurst: 20, guessers: 4096,
	requestTimeout: 10 * time.Second, writeTimeout: 30 * time.Second, idleTimeout: time.Minute,
}
