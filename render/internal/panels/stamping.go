package panels

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"strings"

	"hearthgrid/internal/blueprint"
	"hearthgrid/internal/words"
	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/library"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// Copying is the Tool that makes a blueprint of an area. It is no order, and is never sent.
const Copying protocol.Verb = "copy"

// These are the choices that concern blueprints.
const (
	Blueprints    Choice = "Blueprints"
	KeepBlueprint Choice = "Keep in the library"
	Paste         Choice = "Paste"
)

// draftName stands for the name of a blueprint that has none yet.
const draftName = "Your copy"

// heldBlueprint is the blueprint in hand.
type heldBlueprint struct {
	entry   library.Entry
	isDraft bool   // It is not in the library.
	text    string // as orders carry it, without the name, description and comments
	turned  [protocol.East + 1]*blueprint.Blueprint
}

// Hold takes a blueprint in hand, or says why it does not suit the game.
func (h *HUD) Hold(entry library.Entry, isDraft bool) error {
	design, err := blueprint.Parse(entry.Text, h.catalog.Kinds)
	if err != nil {
		return err
	}
	held := heldBlueprint{entry: entry, isDraft: isDraft}
	design = &blueprint.Blueprint{Size: design.Size, Pieces: design.Pieces}
	if held.text, err = design.Text(h.catalog.Kinds); err != nil {
		return err
	}
	for facing := range held.turned {
		held.turned[facing] = design.Turned(protocol.Facing(facing))
	}
	h.held, h.Tool = held, Tool{Do: protocol.Stamp}
	return nil
}

// Held returns the text of the blueprint in hand, and its layout as it is turned. The Tool must be Stamp.
func (h *HUD) Held() (text string, turned *blueprint.Blueprint) {
	return h.held.text, h.held.turned[h.Tool.Facing]
}

// Kept follows the blueprint in hand when it is given a name.
func (h *HUD) Kept(was, now library.Entry) {
	if h.held.entry == was {
		h.held.entry, h.held.isDraft = now, false
	}
}

// PickCopying selects or deselects the Copying tool.
func (h *HUD) PickCopying() { h.toggle(Tool{Do: Copying, Facing: h.Tool.Facing}) }

// blueprintButtons lays out Blueprints and Copy, beside the build bar's tabs.
func (h *HUD) blueprintButtons(at image.Point) (chosen Choice, right int) {
	areas, _ := flowButtons([]string{string(Blueprints), "Copy"}, math.MaxInt)
	open, copying := areas[0].Add(at), areas[1].Add(at)
	if h.ui.Button(open, ui.Line{Text: string(Blueprints), Colour: ui.Blue}, h.Tool.Do == protocol.Stamp) {
		chosen = Blueprints
	}
	if h.ui.Button(copying, ui.Line{Text: "Copy", Colour: ui.Blue}, h.Tool.Do == Copying) {
		h.PickCopying()
	}
	if h.ui.Over(open) {
		h.ui.Tip(title("Blueprints"), ui.Line{Text: "Whole layouts to order at once: the game's, and any that you keep."}, faint("Key: "+h.key(keys.Blueprints)))
	} else if h.ui.Over(copying) {
		h.ui.Tip(title("Copy"), ui.Line{Text: "Drag over what you have built, to order it again somewhere else."}, faint("Key: "+h.key(keys.Copy)))
	}
	return chosen, copying.Max.X
}

// blueprintStrip says how to use the Copying and Stamp tools.
func (h *HUD) blueprintStrip() Choice {
	hint := "Click to stamp, drag to repeat  |  " + h.key(keys.Rotate) + " turns it"
	switch {
	case h.Tool.Do == Copying:
		h.strip("Drag over whole buildings and roads, or click one", 0)
	case h.Tool.Do != protocol.Stamp:
	case !h.held.isDraft:
		h.strip(hint, 0)
	default:
		if h.ui.Button(h.strip(hint, ui.Width(string(KeepBlueprint))+16), ui.Line{Text: string(KeepBlueprint)}, false) {
			return KeepBlueprint
		}
	}
	return ""
}

// describeStamp says what a stamp would order, and what that costs.
func (h *HUD) describeStamp(preview *protocol.Preview) []ui.Line {
	order, name := preview.Order, cmp.Or(h.held.entry.Name, draftName)
	heading := name
	if order.Drag {
		count := h.held.turned[h.Tool.Facing].Over(order.At, order.To).Count
		heading = fmt.Sprintf("%s, %d across and %d down", name, count.X, count.Y)
	}
	counts := make([]int32, len(h.catalog.Kinds))
	for _, piece := range preview.Pieces {
		if piece.Allowed {
			counts[piece.Kind]++
		}
	}
	if preview.Refusal != "" {
		return []ui.Line{title(heading)}
	}
	return append([]ui.Line{title(heading), {Text: h.contents(counts)}}, h.costLines(&preview.BuildCost)...)
}

// ExplainCopy puts beside the cursor what a copy of an area would have. design is nil if there is none.
func (h *HUD) ExplainCopy(area protocol.Rect, design *blueprint.Blueprint, refusal string) {
	lines := []ui.Line{title(fmt.Sprintf("Copy %d×%d", area.Max.X-area.Min.X, area.Max.Y-area.Min.Y))}
	if design != nil {
		lines = append(lines, ui.Line{Text: h.contents(design.Counts(h.catalog.Kinds))})
	} else if refusal != "" {
		lines = append(lines, faint(words.Capitalised(refusal)))
	}
	h.ui.Tip(lines...)
}

// contents returns counts by kind as "Home ×4, Well".
func (h *HUD) contents(counts []int32) string {
	var parts []string
	for id, count := range counts {
		if name := h.catalog.Kinds[id].Title; count == 1 {
			parts = append(parts, name)
		} else if count > 1 {
			parts = append(parts, name+"\u00a0×"+number(count))
		}
	}
	return strings.Join(parts, ", ")
}
