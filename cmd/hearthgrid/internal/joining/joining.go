// Package joining gives the window a game that is on a server. It imports render, protocol and remote,
// and so nothing that a browser cannot run.
package joining

import (
	"context"
	"errors"
	"fmt"
	"time"

	"hearthgrid/render"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/remote"
)

// TokenHint says how a server's token is given.
const TokenHint = "give it with --token or in HEARTHGRID_TOKEN"

// Connect returns a start that joins a server's game.
func Connect(ctx context.Context, options remote.ClientOptions) render.Start {
	return func(func(protocol.Permille)) (render.Session, error) {
		client, err := remote.Connect(ctx, options)
		if errors.Is(err, remote.ErrUnauthorised) {
			return nil, fmt.Errorf("%w; %s", err, TokenHint)
		} else if err != nil {
			return nil, err
		}
		return session{client}, nil
	}
}

// session is a server's game in the window.
type session struct{ *remote.Client }

var errServerSaves = errors.New("the server saves this game")

func (s session) Lacks(ability render.Ability) string {
	switch trouble := s.Trouble(); {
	case ability == render.Saving:
		return "The server saves this game, so it cannot be saved or loaded here."
	case ability == render.Rewinding:
		return "A game on a server is shared, so it cannot be rewound."
	case ability == render.Waiting:
		return "The game is on a server, and does not wait."
	case trouble != "":
		return "Connection lost: " + trouble + ". Reconnecting…"
	default:
		return ""
	}
}

// isOlder reports whether the server is from before forecasts, screens and take-backs. It would refuse
// a whole view or command that had any of their keys.
func (s session) isOlder() bool { return len(s.Catalog().Screens) == 0 }

func (s session) Watch(view protocol.View) {
	if s.isOlder() {
		view.Forecast, view.Screen, view.Order.Undoable = protocol.ForecastRequest{}, protocol.ScreenRequest{}, false
	}
	s.Client.Watch(view)
}

func (s session) Send(c protocol.Command) {
	c.Undoable = c.Undoable && !s.isOlder()
	s.Client.Send(c)
}

func (s session) Snapshot() *protocol.Snapshot {
	snapshot := s.Client.Snapshot()
	if s.isOlder() {
		snapshot.Forecast.Limit = "The server is of an earlier release, which has no forecast, no screens and no Undo."
	}
	return snapshot
}

// SetAutosave leaves the saving to the server.
func (session) SetAutosave(time.Duration) {}

// The window asks for none of these, as Lacks has told it.

func (session) Save(render.Slot) error      { return errServerSaves }
func (session) SaveAs(string) error         { return errServerSaves }
func (session) KeepFuture() (string, error) { return "", errServerSaves }
func (session) Seek(protocol.Tick)          {}
func (session) TakeOver()                   {}
