package sprites

import "hearthgrid/sim/protocol"

// The frames of a lot's sprite. The levels above TopLevel come last, as a sheet need not have them.
const (
	zonedFrame = iota
	buildingFrame
	levelFrames
	abandonedFrames     = levelFrames + int(protocol.TopLevel)
	tallFrames          = abandonedFrames + int(protocol.TopLevel)
	abandonedTallFrames = tallFrames + tallLevels

	tallLevels = int(protocol.LevelLimit - protocol.TopLevel)
)

func hasTallFrames(lot Sprite) bool { return len(lot) >= abandonedTallFrames+tallLevels }

func lotFrame(state protocol.LotState, level protocol.Level) int {
	developed, abandoned, above := levelFrames, abandonedFrames, int(level)-1
	if level > protocol.TopLevel {
		developed, abandoned, above = tallFrames, abandonedTallFrames, int(level-protocol.TopLevel)-1
	}
	return [...]int{
		protocol.Undeveloped: zonedFrame, protocol.UnderConstruction: buildingFrame,
		protocol.Developed: developed + above, protocol.Abandoned: abandoned + above,
	}[state]
}
