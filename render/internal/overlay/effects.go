package overlay

import (
	"image/color"

	"hearthgrid/sim/protocol"
)

// strongEffect is the change in appeal that gets the strongest tint.
const strongEffect protocol.Points = 150

// EffectTint returns the colour of a place whose appeal would change: that of the served for a rise, and
// of the unserved for a fall. The greater the change, the more opaque it is.
func EffectTint(change protocol.Points) color.NRGBA {
	const faintest, strongest = 0x48, 0xb8
	if change == 0 {
		return color.NRGBA{}
	}
	tint := Served
	if change < 0 {
		tint, change = Unserved, -change
	}
	tint.A = uint8(faintest + (strongest-faintest)*min(change, strongEffect)/strongEffect)
	return tint
}

// EffectSteps returns the size of a change in appeal, either way, from 1 to 3. It is 0 for none.
func EffectSteps(change protocol.Points) int {
	const steps = 3
	return int((min(max(change, -change), strongEffect)*steps + strongEffect - 1) / strongEffect)
}
