package main

import (
	"fmt"
	"os"
	"time"

	"hearthgrid/saves"
	"hearthgrid/sim/state"
)

// keeper saves games in the player's folder, for the window and the server alike.
type keeper struct {
	folder   saves.Folder
	noFolder error // why nothing can be saved
}

func newKeeper() (k keeper) {
	k.folder, k.noFolder = saves.UserFolder()
	return k
}

func (k keeper) write(path string, record *state.Record) error {
	if k.noFolder != nil {
		return k.noFolder
	}
	return k.folder.Write(path, record)
}

// autosaver returns what writes the autosaves of one game.
func (k keeper) autosaver() func(*state.Record) error {
	if k.noFolder != nil {
		return func(*state.Record) error { return k.noFolder }
	}
	return (&saves.Autosaves{Folder: k.folder}).Write
}

func checkAutosave(every time.Duration) error {
	if every < 0 {
		return fmt.Errorf("--autosave is %v; it must be 0 or more", every)
	}
	return nil
}

// origin is the file that a game came from, if any.
type origin struct {
	path string
	seen os.FileInfo // when it was read or last written
}

func originAt(path string) origin {
	seen, _ := os.Stat(path) // a scenario's name is no file
	return origin{path, seen}
}

// ownFile returns the path, unless another game has been saved there since.
func (o origin) ownFile() string {
	if now, err := os.Stat(o.path); err == nil && o.seen != nil && os.SameFile(now, o.seen) && now.ModTime().Equal(o.seen.ModTime()) {
		return o.path
	}
	return ""
}
