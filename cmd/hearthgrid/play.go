package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"hearthgrid/cmd/hearthgrid/internal/host"
	"hearthgrid/cmd/hearthgrid/internal/joining"
	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/internal/ruleset"
	"hearthgrid/render"
	"hearthgrid/sim/remote"
)

// playSeeds bounds the seeds picked at random, to keep them easy to pass on.
const playSeeds = 1_000_000

type playCommand struct {
	sourceFlags
	modFlag
	mayorFlag
	Connect string `placeholder:"URL" help:"Join the game of a server, at the URL that it printed."`
	tokenFlag
	Autosave *time.Duration `placeholder:"TIME" help:"How often to save while the game goes on, such as 30s or 5m; 0 for never (default: as in the settings)."`
}

func (playCommand) Help() string { return "Example: hearthgrid play --seed 7 --size 512" }

func (c playCommand) Run(with console) (err error) {
	if c.Connect != "" && (c.sourceFlags != sourceFlags{} || c.Autosave != nil || c.Mayor) {
		return errors.New("the server has the game and saves it, so --connect does not go with a file, --seed, --size, --difficulty, --ruleset, --autosave or --mayor")
	}
	if err := checkAutosave(*cmp.Or(c.Autosave, new(time.Duration))); err != nil {
		return err
	}
	h := host.Host{Store: savestore.ForUser(), AutosaveEvery: c.Autosave, Wins: configPath("won")}
	defer h.Store.ReleaseQuick()
	h.Mods, err = host.OpenModList(host.ModListOptions{Given: c.Mods, Saves: h.Store.Folder, Choices: configPath("mods.toml"), Ruleset: c.likelyRuleset(with.bare)})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, h.Mods.Close()) }()
	options := render.Options{Host: h, Mods: h.Mods, Settings: configPath("settings.toml")}
	if saves := string(h.Store.Folder); saves != "" {
		options.Library = filepath.Join(filepath.Dir(saves), "blueprints")
		options.Pictures = filepath.Join(filepath.Dir(saves), "pictures")
	}
	closeOwnConsole()
	interrupted, forget := untilSignal()
	defer forget()
	options.Stop = interrupted.Done()
	if c.Connect != "" {
		if err := h.Mods.UseForServer(); err != nil {
			return err
		}
		options.Start = joining.Connect(interrupted, remote.ClientOptions{URL: c.Connect, Token: c.Token})
	} else if !with.bare {
		options.Start = h.Starter(c.source(), rand.Int64N(playSeeds), c.Mayor)
	}

	collectSooner(windowGrowth)
	err = render.Run(options)
	if errors.Is(err, render.ErrNoDisplay) {
		return fmt.Errorf("%w; to play without a window, try `hearthgrid run --ticks 7200`", err)
	}
	return err
}

// likelyRuleset is the one to check mods under until a game starts, when it is known for sure.
func (c playCommand) likelyRuleset(atMenu bool) string {
	if atMenu || c.Ruleset != nil && *c.Ruleset == ruleset.Full {
		return ruleset.Full
	}
	return ruleset.Classic
}

// configPath returns where the player's file of a name belongs, or "" if nowhere.
func configPath(name string) string {
	folder, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "hearthgrid", name)
}
