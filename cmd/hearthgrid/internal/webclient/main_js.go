// Webclient is the game in a browser: the window, joined to the server that its page came from.
// `make web` builds it.
package main

import (
	"context"
	"errors"

	"hearthgrid/cmd/hearthgrid/internal/joining"
	"hearthgrid/internal/webpage"
	"hearthgrid/render"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/remote"
)

func main() {
	session, err := join()
	if err != nil {
		webpage.ShowFailure("The town could not be joined: " + err.Error() + ".")
		return
	}
	webpage.ShowGame()
	start := func(func(protocol.Permille)) (render.Session, error) { return session, nil }
	if err := render.Run(render.Options{Start: start, Settings: "hearthgrid/settings.toml", Library: "hearthgrid/blueprints"}); err != nil {
		webpage.ShowFailure("The game has stopped: " + err.Error() + ". The town is safe on the server.")
	}
}

// join asks the player for the token until the server takes it.
func join() (render.Session, error) {
	for {
		token := webpage.Token()
		session, err := joining.Connect(context.Background(), remote.ClientOptions{URL: webpage.ServerURL(), Token: token})(nil)
		switch {
		case !errors.Is(err, remote.ErrUnauthorised):
			return session, err
		case token == "":
			webpage.AskForToken("This town needs a token. Whoever serves it can give you that.")
		default:
			webpage.AskForToken("That is not this town's token. Whoever serves it can give you the right one.")
		}
	}
}
