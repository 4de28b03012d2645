package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"hearthgrid/render"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/remote"
)

// tokenFlag is the flag of a server and of whoever joins it.
type tokenFlag struct {
	Token string `env:"HEARTHGRID_TOKEN" placeholder:"T" help:"The server's secret. Other users of this machine can see a flag, but not the variable."`
}

const tokenHint = "give it with --token or in HEARTHGRID_TOKEN"

func joiner(ctx context.Context, options remote.ClientOptions) render.Start {
	return func(func(protocol.Permille)) (render.Session, error) {
		client, err := remote.Connect(ctx, options)
		if errors.Is(err, remote.ErrUnauthorised) {
			return nil, fmt.Errorf("%w; %s", err, tokenHint)
		} else if err != nil {
			return nil, err
		}
		return guest{client}, nil
	}
}

// guest is a server's game in the window.
type guest struct{ *remote.Client }

var errServerSaves = errors.New("the server saves this game")

func (g guest) Lacks(ability render.Ability) string {
	switch trouble := g.Trouble(); {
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
func (guest) SetAutosave(time.Duration) {}

// The window asks for none of these, as Lacks has told it.

func (guest) Save(render.Slot) error      { return errServerSaves }
func (guest) SaveAs(string) error         { return errServerSaves }
func (guest) KeepFuture() (string, error) { return "", errServerSaves }
func (guest) Seek(protocol.Tick)          {}
func (guest) TakeOver()                   {}
