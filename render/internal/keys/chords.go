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

// keyTyping returns the key that types a letter on the player's layout, or else the key where a US layout has it.
func keyTyping(letter string, usual ebiten.Key) ebiten.Key {
	for key := ebiten.KeyA; key <= ebiten.KeyMax; key++ {
		if key != ebiten.KeyIntlBackslash && typed(key) == letter { // Not every keyboard has that key to ask about.
			return key
		}
	}
	return usual
}

func undoKey() ebiten.Key { return keyTyping("z", ebiten.KeyZ) }

func redoKey() ebiten.Key { return keyTyping("y", ebiten.KeyY) }

// isUndoKey reports whether a key is part of a shortcut for undo or redo just now.
func isUndoKey(key ebiten.Key) bool { return controlHeld() && (key == undoKey() || key == redoKey()) }

// UndoPressed reports whether Ctrl+Z has just been pressed, without Shift.
func UndoPressed() bool {
	return controlHeld() && inpututil.IsKeyJustPressed(undoKey()) && !ebiten.IsKeyPressed(ebiten.KeyShift)
}

// RedoPressed reports whether Ctrl+Y or Ctrl+Shift+Z has just been pressed.
func RedoPressed() bool {
	return controlHeld() && (inpututil.IsKeyJustPressed(redoKey()) || inpututil.IsKeyJustPressed(undoKey()) && ebiten.IsKeyPressed(ebiten.KeyShift))
}

// UndoLabel returns the label of the undo shortcut.
func UndoLabel() string { return local.control + "+" + label(undoKey(), typed(undoKey())) }

// RedoLabel returns the label of the two redo shortcuts.
func RedoLabel() string {
	return local.control + "+" + label(redoKey(), typed(redoKey())) + " or " + local.control + "+Shift+" + label(undoKey(), typed(undoKey()))
}

// GrabHeld reports whether Alt is down, with which the left button drags the map whatever tool is in hand.
func GrabHeld() bool { return ebiten.IsKeyPressed(ebiten.KeyAlt) }

// GrabLabel returns the label of that key.
func GrabLabel() string { return local.alt }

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
