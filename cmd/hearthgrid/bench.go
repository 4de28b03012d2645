package main

type benchCommand struct {
	Town   benchTownCommand   `cmd:"" help:"Lay out a working town and time it."`
	Frames benchFramesCommand `cmd:"" help:"Time drawing at every zoom beside an empty window."`
}
