package remote

import (
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/remote/internal/wire"
)

// ParseCommand reads a command of a game as a server would from the body of a request.
func ParseCommand(catalog *protocol.Catalog, body []byte) (protocol.Command, error) {
	return wire.NewCodec(catalog).ReadCommand(body)
}
