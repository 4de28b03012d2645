package main

type benchCommand struct {
	Town benchTownCommand `cmd:"" help:"Lay out a working town and time it."`
}
