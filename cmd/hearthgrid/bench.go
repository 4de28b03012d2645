package main

type benchCommand struct {
	Paths benchPathsCommand `cmd:"" help:"Run a Moving AI benchmark through the game's own pathfinder."`
}
