package remote

import (
	"time"

	"golang.org/x/time/rate"
)

// limits bound what clients can ask of a server.
type limits struct {
	header, message          int // bytes; a message is a body, or what a subscriber sends
	connections, subscribers int
	reports                  int // being made or sent at once
	commands                 int // in a game, refused ones too; a save holds somewhat more

	orderRate, watchRate   rate.Limit // in a second: for all clients together, and for one subscriber
	orderBurst, watchBurst int

	request time.Duration // to send one
	stall   time.Duration // to take the next piece of an answer or an event
	idle    time.Duration // between the requests of a connection
}

// stated are those of docs/protocol.md.
var stated = limits{
	header: 16 << 10, message: 64 << 10, connections: 512, subscribers: 64, reports: 4, commands: 400_000,
	orderRate: 200, orderBurst: 2000, watchRate: 200, watchBurst: 2000,
	request: 10 * time.Second, stall: 30 * time.Second, idle: time.Minute,
}
