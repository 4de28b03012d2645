// Package render is the game's window, and the only tree that imports
// Ebitengine. It knows the game through sim/protocol and the Host that it is
// handed, so it cannot tell where the simulation runs.
package render

import (
	"io"
	"time"

	"hearthgrid/sim/protocol"
)

// Session is a running game. Only what saves, and Close, wait for the simulation.
type Session interface {
	// Catalog describes the goods and buildings of the last snapshot. If it is another
	// than before, then so is the game, and the window starts afresh.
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
	// SaveAs writes it under a name that the player typed.
	SaveAs(name string) error
	// Fault returns, once, what to tell the player of a crash, or else "".
	Fault() string
	// Lacks says, in a sentence, why the session is without an ability just now, or else "".
	// The window then asks nothing of the kind.
	Lacks(Ability) string
	// Close stops the game without saving it.
	Close()
}

// Ability is something that not every Session can do.
type Ability uint8

// The abilities, and what each stands for.
const (
	Playing   Ability = iota // Send, SetSpeed and Step; without it, snapshots stand still
	Saving                   // Save and SaveAs; without it, SetAutosave is to do nothing
	Rewinding                // Seek, KeepFuture and TakeOver
	Waiting                  // pausing while a menu is open
)

// Slot is one of the player's saves.
type Slot uint8

// The slots.
const (
	QuickSlot  Slot = iota // written by F5, read by F9
	LatestSlot             // written on leaving a game; read, it is the newest save of any slot
)

// Start makes a game, on any goroutine. It tells progress how far it has got, if it knows.
type Start func(progress func(done protocol.Permille)) (Session, error)

// Host starts games. Its methods may be slow, and may be called from any goroutine.
type Host interface {
	// New starts a colony on a new map.
	New(Colony) (Session, error)
	// Preview returns the ground that such a colony would have.
	Preview(seed int64, size int32) (*protocol.Terrain, error)
	// Showcase starts a town to be seen behind the main menu.
	Showcase() (Session, error)
	// Metropolis is the Start of a working town of a hundred thousand.
	Metropolis(progress func(done protocol.Permille)) (Session, error)
	// Has reports whether a slot holds a save.
	Has(Slot) bool
	// Load carries on from a save. If it had to pass over a newer one that would
	// not open, it returns that error as well as the session.
	Load(Slot) (Session, error)

	// Saves lists the player's saves, the newest first.
	Saves() []SaveFile
	// Open carries on from one of them.
	Open(id string) (Session, error)
	// Delete removes one.
	Delete(id string) error
	// Taken reports whether Session.SaveAs would replace one.
	Taken(name string) bool
	// Read carries on from a save from elsewhere. Its name is only for errors.
	Read(name string, file io.Reader) (Session, error)
}

// Colony is what a player chooses for a new game.
type Colony struct {
	Seed       int64
	Size       int32
	Difficulty string // "gentle", "normal" or "harsh"
	Sandbox    bool
}

// SaveFile is one of the player's saves.
type SaveFile struct {
	ID      string
	Title   string
	Typed   bool // the title is a name that the player gave it
	Quick   bool // it is the one in QuickSlot
	Written time.Time
	Version int // of its format; 0 if not even its header can be read
	Summary protocol.Summary
	Problem error // why it will not open, as far as is known
}
