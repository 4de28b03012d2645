package keys

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Escaped reports whether Esc has just gone down.
func Escaped() bool { return inpututil.IsKeyJustPressed(ebiten.KeyEscape) }

// Entered reports whether either Enter key has just been pressed.
func Entered() bool {
	return inpututil.IsKeyJustPressed(ebiten.KeyEnter) || inpututil.IsKeyJustPressed(ebiten.KeyNumpadEnter)
}

// Dismissed reports whether Esc, Enter or Space has just been pressed.
func Dismissed() bool { return Escaped() || Entered() || inpututil.IsKeyJustPressed(ebiten.KeySpace) }

func controlHeld() bool {
	return ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
}

// undoKey returns the key that types Z on the player's layout, or else the key where a US layout
// has Z.
func undoKey() ebiten.Key {
	for key := ebiten.KeyA; key <= ebiten.KeyMax; key++ {
		if typed(key) == "z" {
			return key
		}
	}
	return ebiten.KeyZ
}

func isUndoKey(key ebiten.Key) bool { return controlHeld() && key == undoKey() }

// UndoPressed reports whether Ctrl+Z has just been pressed.
func UndoPressed() bool { return controlHeld() && inpututil.IsKeyJustPressed(undoKey()) }

// UndoLabel returns the label of the undo shortcut.
func UndoLabel() string { return "Ctrl+" + label(undoKey(), typed(undoKey())) }

// topRow picks from the build bar, with Shift.
var topRow = [...]ebiten.Key{
	ebiten.KeyDigit1, ebiten.KeyDigit2, ebiten.KeyDigit3, ebiten.KeyDigit4, ebiten.KeyDigit5, ebiten.KeyDigit6,
	ebiten.KeyDigit7, ebiten.KeyDigit8, ebiten.KeyDigit9, ebiten.KeyDigit0, ebiten.KeyMinus, ebiten.KeyEqual,
}

// Picked returns the place in the build bar whose hotkey has just been pressed.
func Picked() (slot int, picked bool) {
	for slot, key := range topRow {
		if inpututil.IsKeyJustPressed(key) && ebiten.IsKeyPressed(ebiten.KeyShift) {
			return slot, true
		}
	}
	return 0, false
}

// SlotLabel names the key that picks a place in the build bar with Shift, or is "".
func SlotLabel(slot int) string {
	if slot >= len(topRow) {
		return ""
	}
	return label(topRow[slot], typed(topRow[slot]))
}
