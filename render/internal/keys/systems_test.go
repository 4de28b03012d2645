package keys

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestAMacHasItsOwnLabelsAndAFreeKeyForFullScreen(t *testing.T) {
	defer func(was conventions) { local = was }(local)
	local = conventionsOf("darwin")
	if undo, redo := UndoLabel(), RedoLabel(); undo != "Cmd+Z" || redo != "Cmd+Y or Cmd+Shift+Z" {
		t.Errorf("undo is %q and redo is %q", undo, redo)
	}
	others := Defaults()
	others[FullScreen] = ebiten.KeyF11
	if slices.Contains(others[:], local.fullScreen) {
		t.Errorf("%v is taken", local.fullScreen)
	}
}
