// Package keys knows which key does what, and what the player's keyboard calls it.
// It imports nothing else of Hearthgrid.
package keys

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Action is something that a key can be bound to.
type Action uint8

// The actions.
const (
	PanUp Action = iota
	PanLeft
	PanDown
	PanRight
	Home
	Follow
	Rotate
	AutoPlace
	Demolish
	Copy
	Paste
	Blueprints
	NextPage
	NextOverlay
	Plots
	Outlook
	Minimap
	Mayor
	Pause
	Speed1 // and the next three
	_
	_
	_
	Back
	Forward
	News
	Town
	Happiness
	Budget
	Trade
	Screens
	Forecast
	QuickSave
	QuickLoad
	Controls
	FullScreen
	HideInterface
	Picture
	Debug
	Step
	ActionCount
)

var actions = [ActionCount]struct {
	code, text string
	key        ebiten.Key
}{
	PanUp:         {"pan_up", "Pan up", ebiten.KeyW},
	PanLeft:       {"pan_left", "Pan left", ebiten.KeyA},
	PanDown:       {"pan_down", "Pan down", ebiten.KeyS},
	PanRight:      {"pan_right", "Pan right", ebiten.KeyD},
	Home:          {"home", "Back to the storage", ebiten.KeyH},
	Follow:        {"follow", "Follow the selected person", ebiten.KeyF},
	Rotate:        {"rotate", "Turn a door or blueprint", ebiten.KeyR},
	AutoPlace:     {"auto_place", "Auto-place", ebiten.KeyEnter},
	Demolish:      {"demolish", "Demolish", ebiten.KeyX},
	Copy:          {"copy", "Copy an area", ebiten.KeyC},
	Paste:         {"paste", "Paste a blueprint's text", ebiten.KeyV},
	Blueprints:    {"blueprints", "Blueprints", ebiten.KeyB},
	NextPage:      {"next_page", "Next page of buildings", ebiten.KeyTab},
	NextOverlay:   {"next_overlay", "Next overlay", ebiten.KeyO},
	Plots:         {"plots", "Plots", ebiten.KeyP},
	Outlook:       {"outlook", "Winter outlook", ebiten.KeyY},
	Minimap:       {"minimap", "Minimap", ebiten.KeyM},
	Mayor:         {"mayor", "Mayor on or off", ebiten.KeyG},
	Pause:         {"pause", "Pause", ebiten.KeySpace},
	Speed1:        {"speed_1", "Normal speed", ebiten.KeyDigit1},
	Speed1 + 1:    {"speed_2", "Fast", ebiten.KeyDigit2},
	Speed1 + 2:    {"speed_3", "Faster", ebiten.KeyDigit3},
	Speed1 + 3:    {"speed_4", "Flat out", ebiten.KeyDigit4},
	Back:          {"back", "Ten seconds back", ebiten.KeyComma},
	Forward:       {"forward", "Ten seconds on", ebiten.KeyPeriod},
	News:          {"news", "The log of news", ebiten.KeyN},
	Town:          {"town", "The town and its ranks", ebiten.KeyT},
	Happiness:     {"happiness", "Happiness", ebiten.KeyJ},
	Budget:        {"budget", "Budget", ebiten.KeyK},
	Trade:         {"trade", "Trade", ebiten.KeyL},
	Screens:       {"screens", "Goods, jobs, people and the log", ebiten.KeyI},
	Forecast:      {"forecast", "Forecast", ebiten.KeyU},
	QuickSave:     {"quick_save", "Quick-save", ebiten.KeyF5},
	QuickLoad:     {"quick_load", "Quick-load", ebiten.KeyF9},
	Controls:      {"controls", "These controls", ebiten.KeyF1},
	FullScreen:    {"full_screen", "Full screen", local.fullScreen},
	HideInterface: {"hide_interface", "Hide the interface", ebiten.KeyF2},
	Picture:       {"picture", "Save a picture (Shift: whole town)", ebiten.KeyF12},
	Debug:         {"debug", "Debug panels", ebiten.KeyF3},
	Step:          {"step", "Step one tick", ebiten.KeyF4},
}

// String returns the action's name in the settings file.
func (a Action) String() string { return actions[a].code }

// Text returns the action's description for the player.
func (a Action) Text() string { return actions[a].text }

// Bindings gives each action a key of its own. Keys are places on the keyboard,
// named as on a US one.
type Bindings [ActionCount]ebiten.Key

// Defaults returns the bindings of a new player.
func Defaults() (b Bindings) {
	for a := range b {
		b[a] = actions[a].key
	}
	return b
}

// Bindable reports whether a key may be given to an action.
func Bindable(key ebiten.Key) bool {
	name := key.String()
	isModifier := func(prefix string) bool { return strings.HasPrefix(name, prefix) }
	return key != ebiten.KeyEscape && !slices.ContainsFunc([]string{"Shift", "Control", "Alt", "Meta"}, isModifier)
}

// Bind gives an action a key. Whichever action had that gets this one's old key.
func (b *Bindings) Bind(a Action, key ebiten.Key) {
	if other := slices.Index(b[:], key); other >= 0 {
		b[other] = b[a]
	}
	b[a] = key
}

// alternateKeys are second keys for some actions. Each works only while it is not bound to another
// action.
var alternateKeys = map[Action]ebiten.Key{
	PanUp: ebiten.KeyArrowUp, PanLeft: ebiten.KeyArrowLeft, PanDown: ebiten.KeyArrowDown, PanRight: ebiten.KeyArrowRight,
	AutoPlace: ebiten.KeyNumpadEnter, Speed1: ebiten.KeyNumpad1, Speed1 + 1: ebiten.KeyNumpad2, Speed1 + 2: ebiten.KeyNumpad3, Speed1 + 3: ebiten.KeyNumpad4,
}

func (b *Bindings) either(a Action, is func(ebiten.Key) bool) bool {
	alternate, has := alternateKeys[a]
	return is(b[a]) || has && !slices.Contains(b[:], alternate) && is(alternate)
}

// Held reports whether an action's key is down, other than as part of undo or redo.
func (b *Bindings) Held(a Action) bool { return b.either(a, ebiten.IsKeyPressed) && !isUndoKey(b[a]) }

// Pressed reports whether an action's key has just gone down, other than as part of undo, redo or a
// build-bar shortcut.
func (b *Bindings) Pressed(a Action) bool {
	slot, picking := Picked()
	return b.either(a, inpututil.IsKeyJustPressed) && !isUndoKey(b[a]) && (!picking || topRow[slot] != b[a])
}

// Label returns what the player's keyboard calls an action's key.
func (b *Bindings) Label(a Action) string { return label(b[a], typed(b[a])) }
