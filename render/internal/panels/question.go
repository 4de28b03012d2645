package panels

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"hearthgrid/internal/words"
	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// oldEntry is the age from which an entry that cannot be seen is not taken back or done again without asking.
const oldEntry = protocol.TicksPerDay / 4

// MustAsk reports whether the order of a snapshot's preview needs the player's word before it is sent.
func MustAsk(s *protocol.Snapshot, visible protocol.Rect) bool {
	preview := &s.Preview
	if !Reverses(preview.Order) {
		return preview.Weighty
	}
	entry := EntryOf(preview.Order.Do, &s.Undoing)
	unseen := entry.Area.Empty() || wayTo(entry.Area, visible) != ""
	return preview.Weighty || preview.Refusal != "" || unseen && s.Tick-entry.Tick >= oldEntry
}

// Ask lays out the question about an order whose preview the snapshot has. Once it is answered, it returns what to
// send in its place, which is zero if the player has thought better of it. It leaves the map and the what-if card
// undimmed and the middle of the screen free, as they are what the player decides by.
func (h *HUD) Ask(order protocol.Command) (send protocol.Command, answered bool) {
	const width, skip, show = 380, "Skip it", "Show me"
	c, preview := h.ui, &h.s.Preview
	c.Disabled = false
	column := c.Column(image.Pt((c.Size.X-width)/2, topBarHeight+margin), width)
	defer func() { c.Highlight(column.EndIn(ui.Gold, ui.Well)) }()

	entry, keep, confirm := EntryOf(order.Do, &h.s.Undoing), "Leave it", ui.Option{Label: "Demolish"}
	options := []ui.Option{{Label: keep}}
	switch {
	case Reverses(order):
		confirm.Label = map[protocol.Verb]string{protocol.TakeBack: "Take back", protocol.Redo: "Redo"}[order.Do]
		column.Line(title(reversalWords(order.Do, entry) + "?"))
		column.Line(faint(h.whenAndWhere(order.Do, entry)))
		if wayTo(entry.Area, h.game.Visible()) != "" {
			options = append(options, ui.Option{Label: show})
		}
		options = append(options, ui.Option{Label: skip})
	case order.Do == protocol.SetActive: // Only the pausing of a plant is weighty.
		confirm.Label = "Pause"
		column.Line(title("Pause this plant?"))
	default:
		column.Line(title("Demolish " + h.demolished(preview) + "?"))
		if kinds := h.largestKinds(preview); len(preview.Pieces) > 1 && kinds != "" {
			column.Line(faint("Among them: " + kinds + "."))
		}
	}
	for _, line := range h.prospects(preview) {
		column.Row(2)
		column.Line(line)
	}
	column.Rule()
	hint := "Enter goes ahead, and Esc leaves it."
	if preview.Refusal != "" {
		confirm.Disabled, hint = words.Capitalised(preview.Refusal), "Esc leaves it."
	}
	if Reverses(order) {
		hint += " Skipping it is for good, and makes way for the next."
	}
	column.Line(faint(hint))

	switch clicked := column.Options(append(options, confirm)...); {
	case clicked == confirm.Label, keys.Entered() && confirm.Disabled == "":
		return order, true
	case clicked == skip:
		return protocol.Command{Do: protocol.Forget, Entry: order.Entry}, true
	case clicked == show:
		h.game.LookAt(entry.Area.Centre())
		return send, false
	default:
		return send, clicked == keep || keys.Escaped()
	}
}

// demolished names what the preview of a demolition has, as "the storage" or "3 buildings and 2 tiles or sites".
func (h *HUD) demolished(preview *protocol.Preview) string {
	if len(preview.Pieces) != 1 {
		_, counts := countPieces(preview, h.catalog)
		return cmp.Or(counts, "this")
	}
	piece := &preview.Pieces[0]
	ground := h.s.Terrain.At(piece.Area.Min)
	if kind := &h.catalog.Kinds[piece.Kind]; preview.Razed > 0 || piece.Area != protocol.Square(piece.Area.Min, 1) {
		if kind.Zone != protocol.NoZone {
			return "the " + strings.ToLower(kind.Title) + " lot"
		}
		return "the " + strings.ToLower(kind.Title)
	}
	return "this " + protocol.GroundNames()[ground]
}

// largestKinds lists the largest few kinds of building that a demolition takes, other than lots.
func (h *HUD) largestKinds(preview *protocol.Preview) string {
	const most = 4
	pieces := slices.DeleteFunc(slices.Clone(preview.Pieces), func(p protocol.Piece) bool {
		return !p.Allowed || p.Area == protocol.Square(p.Area.Min, 1) || h.catalog.Kinds[p.Kind].Zone != protocol.NoZone
	})
	width := func(p protocol.Piece) int32 { return p.Area.Max.X - p.Area.Min.X }
	slices.SortStableFunc(pieces, func(a, b protocol.Piece) int { return cmp.Compare(width(b), width(a)) })
	var titles []string
	for _, piece := range pieces {
		if title := strings.ToLower(h.catalog.Kinds[piece.Kind].Title); len(titles) < most && !slices.Contains(titles, title) {
			titles = append(titles, title)
		}
	}
	return strings.Join(titles, ", ")
}
