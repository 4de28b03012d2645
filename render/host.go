// Package render is the game's window, and the only tree that imports
// Ebitengine. It knows the game through sim/protocol and the Host that it is
// handed, so it cannot tell where the simulation runs.
package render

import (
	"io"
	"time"

	"hearthgrid/sim/protocol"
)

// Session is a running game. Only the methods that save, and Close, wait for the simulation.
type Session interface {
	// Catalog describes the goods and buildings of the last snapshot. A different pointer means a
	// different game, and the window then resets its state.
	Catalog() *protocol.Catalog
	// Snapshot returns the newest snapshot, which is valid until the next call.
	// It is never nil. Only one goroutine may call it.
	Snapshot() *protocol.Snapshot
	// Watch says what later snapshots should describe.
	Watch(protocol.View)
	// Send gives an order. A refusal comes back as a notice.
	Send(protocol.Command)
	// SetSpeed pauses the game or sets its speed.
	SetSpeed(protocol.Speed)
	// Step advances a paused game by one tick.
	Step()
	// SetAutosave sets the time between autosaves; zero for none.
	SetAutosave(every time.Duration)
	// Seek shows an earlier moment, or from Timeline.End on, the present.
	Seek(protocol.Tick)
	// KeepFuture saves the present before it is given up, and returns that save's title.
	KeepFuture() (title string, err error)
	// TakeOver makes the moment that is shown the present.
	TakeOver()
	// Save writes the present to a slot.
	Save(Slot) error
	// SaveAs writes the present under a name that the player typed.
	SaveAs(name string) error
	// Fault returns the message about a crash and then forgets it. It returns "" if there is none.
	Fault() string
	// Lacks returns a sentence that says why an ability is unavailable just now, or "" if it is
	// available. The window does not call the methods of an unavailable ability.
	Lacks(Ability) string
	// Close stops the game without saving it.
	Close()
}

// Ability is something that not every Session can do.
type Ability uint8

// These are the abilities, with the methods that each covers.
const (
	Playing   Ability = iota // Send, SetSpeed and Step; without it, snapshots stand still
	Saving                   // Save and SaveAs; without it, SetAutosave must do nothing
	Rewinding                // Seek, KeepFuture and TakeOver
	Waiting                  // pausing while a menu is open
)

// Slot is one of the player's saves.
type Slot uint8

// The slots.
const (
	QuickSlot  Slot = iota // written by F5, read by F9
	LatestSlot             // written on leaving a game; loading it opens the newest save of any slot
)

// Start makes a game, on any goroutine. It tells progress how far it has got, if it knows.
type Start func(progress func(done protocol.Permille)) (Session, error)

// surveyor is a Host whose maps depend on the rules too. The window then asks it in place of Preview.
type surveyor interface {
	// Survey returns the ground that a colony would have.
	Survey(Colony) (*protocol.Terrain, error)
}

// Host starts games. Its methods may be slow, and may be called from any goroutine.
type Host interface {
	// New starts a colony on a new map.
	New(Colony) (Session, error)
	// Preview returns the ground that such a colony would have.
	Preview(seed int64, size int32) (*protocol.Terrain, error)
	// Showcase starts a town to be seen behind the main menu.
	Showcase() (Session, error)
	// Metropolis starts a working town of a hundred thousand people. It has the form of a Start.
	Metropolis(progress func(done protocol.Permille)) (Session, error)
	// Has reports whether a slot holds a save.
	Has(Slot) bool
	// Load opens the save in a slot. If it had to skip a newer save that would not open, it returns
	// that error as well as the session.
	Load(Slot) (Session, error)

	// Saves lists the player's saves, the newest first.
	Saves() []SaveFile
	// Open opens one of those saves.
	Open(id string) (Session, error)
	// Delete removes one of those saves.
	Delete(id string) error
	// Taken reports whether Session.SaveAs would overwrite a save of that name.
	Taken(name string) bool
	// Read opens a save from outside the player's folder. The name is used only in errors.
	Read(name string, file io.Reader) (Session, error)
}

// Colony is what a player chooses for a new game.
type Colony struct {
	Seed       int64
	Size       int32
	Difficulty string // "gentle", "normal" or "harsh"
	Sandbox    bool
	Ruleset    string // "classic" or "full"; empty is classic
	NoHazards  bool   // No drought, cold snap, fire or sickness comes by chance.
}

// SaveFile is one of the player's saves.
type SaveFile struct {
	ID      string
	Title   string
	Typed   bool // the title is a name that the player gave it
	Quick   bool // it is the one in QuickSlot
	Written time.Time
	Version int // the format version; 0 if not even the header can be read
	Summary protocol.Summary
	Problem error // why it will not open, as far as is known

	Ruleset     string
	Mods        string // those whose rules it has, in words; empty if there are none
	MissingMods string // those of them that are not on
}
