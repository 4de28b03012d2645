package host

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
		return remoteSession{client}, nil
	}
}

// remoteSession is a server's game in the window.
type remoteSession struct{ *remote.Client }

var errServerSaves = errors.New("the server saves this game")

func (s remoteSession) Lacks(ability render.Ability) string {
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

// SetAutosave leaves the saving to the server.
func (remoteSession) SetAutosave(time.Duration) {}

// The window asks for none of these, as Lacks has told it.

func (remoteSession) Save(render.Slot) error      { return errServerSaves }
func (remoteSession) SaveAs(string) error         { return errServerSaves }
func (remoteSession) KeepFuture() (string, error) { return "", errServerSaves }
func (remoteSession) Seek(protocol.Tick)          {}
func (remoteSession) TakeOver()                   {}
