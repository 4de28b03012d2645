package main

type benchCommand struct {
	Town   benchTownCommand   `cmd:"" help:"Lay out a working town and time it."`
	Paths  benchPathsCommand  `cmd:"" help:"Run a Moving AI benchmark through the game's own pathfinder."`
	Frames benchFramesCommand `cmd:"" help:"Time drawing at every zoom beside an empty window."`
}
