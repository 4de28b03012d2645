package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"time"

	"hearthgrid/cmd/hearthgrid/internal/joining"
	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/remote"
	"hearthgrid/sim/state"
)

// tokenFlag is the flag of a server and of whoever joins it.
type tokenFlag struct {
	Token string `env:"HEARTHGRID_TOKEN" placeholder:"T" help:"The server's secret. Other users of this machine can see a flag, but not the variable."`
}

type serveCommand struct {
	sourceFlags
	modFlag
	mayorFlag
	Listen string `placeholder:"ADDR" default:"${address}" help:"Where to listen (default ${address}); port 0 is any that is free. Any address but loopback needs a token."`
	tokenFlag
	Web      string        `placeholder:"DIR" help:"Also serve the browser client from this folder, so that the URL opens the game in a browser."`
	Paused   bool          `help:"Start paused."`
	Autosave time.Duration `placeholder:"TIME" default:"1m" help:"How often to save while the game goes on (default 1m); 0 for never."`
	Save     string        `placeholder:"OUT" help:"Autosave here, and save here on stopping, in place of the saves folder. It must be new, or the file that is served."`
	parallel
}

func (serveCommand) Help() string {
	return "It prints its URL when it is ready, and saves when it is stopped with Ctrl+C or SIGTERM.\n\n" +
		"Example: hearthgrid serve village --save village.hgsave"
}

func (c serveCommand) Run(to console) error {
	out, err := headless{c.Save, c.parallel}.claim()
	defer out.Release()
	if err := cmp.Or(checkAutosave(c.Autosave), err, c.checkOwnOutput()); err != nil {
		return err
	}
	server, err := remote.Listen(remote.ServerOptions{Address: c.Listen, Token: c.Token, Web: c.Web, FormatVersion: saves.Version, Log: os.Stderr})
	if errors.Is(err, remote.ErrNeedsToken) {
		return fmt.Errorf("%w; %s", err, joining.TokenHint)
	} else if err != nil {
		return err
	}
	files, err := c.folderFiles()
	if err != nil {
		return errors.Join(err, server.Close())
	}
	defer files.Release()
	game, err := layOut(c.source(), rand.Int64N(playSeeds), c.loader())
	if err != nil {
		return errors.Join(err, server.Close())
	}
	interrupted, forget := untilSignal()
	defer forget()
	game.SetWorkers(c.workers())
	game.SetMayor(c.Mayor)
	runner := sim.Start(game, c.options(out, files))
	runner.SetAutosave(c.Autosave)
	if _, err = fmt.Fprintln(to.out, server.URL()); err == nil {
		c.explainLink(server.URL())
		err = server.Serve(interrupted, runner)
	}
	runner.Close()
	return errors.Join(err, saveLast(runner, out, files))
}

// explainLink says how to invite someone. It leaves the token out, as a console is often logged.
func (c serveCommand) explainLink(url string) {
	if c.Web != "" && c.Token != "" {
		fmt.Fprintf(os.Stderr, "A browser asks for the token, unless the link has it: %s/#token=TOKEN\n", url)
	}
}

// folderFiles returns the game's files in the saves folder. With --save they are only a last resort.
func (c serveCommand) folderFiles() (*savestore.GameFiles, error) {
	store := savestore.ForUser()
	if c.Save != "" {
		return store.FilesOf(""), nil
	}
	if err := store.Check(); err != nil {
		return nil, fmt.Errorf("%w; name a file with --save", err)
	}
	files := store.FilesOf(c.File)
	if files.Notice != "" {
		fmt.Fprintln(os.Stderr, "hearthgrid:", files.Notice)
	}
	return files, nil
}

// checkOwnOutput keeps a command that is run again from starting afresh over the town that it made.
func (c serveCommand) checkOwnOutput() error {
	if !savestore.WouldOverwrite(c.File, c.Save) {
		return nil
	}
	return fmt.Errorf("%s is there already, and would be overwritten; to carry on with it, serve that file, or else save elsewhere", c.Save)
}

// options tells the server's own console of what the subscribers are told.
func (c serveCommand) options(out *saves.File, files *savestore.GameFiles) sim.Options {
	options, autosave := sim.Options{Speed: protocol.Normal}, files.Autosave
	if c.Paused {
		options.Speed = protocol.Paused
	}
	if out != nil {
		autosave = out.Write
	}
	options.Autosave = func(record *state.Record) error {
		err := autosave(record)
		if err != nil {
			fmt.Fprintln(os.Stderr, "hearthgrid: autosave failed:", err)
		}
		return err
	}
	options.Crashed = func(crash *sim.Crash) string {
		fmt.Fprintln(os.Stderr, "hearthgrid:", savestore.ReportCrash(crash))
		return fmt.Sprintf("The simulation failed at tick %d. The server's console names a file that reproduces it.", crash.Tick)
	}
	return options
}

// saveLast saves to out, or in the saves folder if that is nil or fails, so that a game outlives a bad path.
func saveLast(runner *sim.Runner, out *saves.File, files *savestore.GameFiles) error {
	record, err := runner.Record()
	if err != nil {
		return err
	}
	var path string
	if out != nil {
		path, err = out.Path(), out.Write(record)
	}
	if out == nil || err != nil {
		var failure error
		path, failure = files.WriteColony(record)
		if failure != nil {
			return errors.Join(err, failure)
		}
	}
	fmt.Fprintf(os.Stderr, "Saved tick %d to %s\n", record.Summary.Tick, path)
	return err
}
