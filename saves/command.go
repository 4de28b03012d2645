package saves

import "hearthgrid/sim/protocol"

// command is a command of the log, or one still to come, as a save stores it.
type command struct {
	Tick     protocol.Tick     `msgpack:"tick"`
	Do       protocol.Verb     `msgpack:"do"`
	Kind     string            `msgpack:"kind,omitempty"`
	X        int32             `msgpack:"x,omitempty"`
	Y        int32             `msgpack:"y,omitempty"`
	Drag     bool              `msgpack:"drag,omitempty"`
	ToX      int32             `msgpack:"to_x,omitempty"`
	ToY      int32             `msgpack:"to_y,omitempty"`
	Facing   protocol.Facing   `msgpack:"facing,omitempty"`
	Priority protocol.Priority `msgpack:"priority,omitempty"`
	Active   bool              `msgpack:"active,omitempty"`
	Good     string            `msgpack:"good,omitempty"`
	Amount   protocol.Amount   `msgpack:"amount,omitempty"`
	Refusal  string            `msgpack:"refusal,omitempty"`
	Scripted bool              `msgpack:"scripted,omitempty"`
}

func storeCommand(t protocol.TimedCommand) command {
	c := t.Command
	return command{t.Tick, c.Do, c.Kind, c.At.X, c.At.Y, c.Drag, c.To.X, c.To.Y, c.Facing, c.Priority, c.Active, c.Good, c.Amount, t.Refusal, t.Scripted}
}

func loadCommand(c command) protocol.TimedCommand {
	return protocol.TimedCommand{Tick: c.Tick, Refusal: c.Refusal, Scripted: c.Scripted, Command: protocol.Command{
		Do: c.Do, Kind: c.Kind, At: protocol.Tile{X: c.X, Y: c.Y}, Drag: c.Drag, To: protocol.Tile{X: c.ToX, Y: c.ToY},
		Facing: c.Facing, Priority: c.Priority, Active: c.Active, Good: c.Good, Amount: c.Amount,
	}}
}
