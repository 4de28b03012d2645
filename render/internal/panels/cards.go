package panels

import (
	"cmp"
	"image"
	"strings"
	"time"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

const cardWidth = 540

// reactionTime is for how long Space and Enter leave open a card that has interrupted play, as they were meant for the game.
const reactionTime = 700 * time.Millisecond

// cardLayout is what the card on show keeps from one frame to the next.
type cardLayout struct {
	pane   ui.Pane
	height int       // by which it is centred
	since  time.Time // when it came up
}

// Card lays out the card of the first occasion over the game, and returns any choice that the window
// has to carry out.
func (h *HUD) Card() (chosen Choice) {
	const usualHeight = 300
	shown, layout := h.occasions.waiting[0], &h.card
	if layout.since.IsZero() {
		layout.since = time.Now()
	}
	h.ui.DimScreen()
	at := image.Pt((h.ui.Size.X-cardWidth)/2, max((h.ui.Size.Y-cmp.Or(layout.height, usualHeight))/2, margin))
	area := h.ui.Pane(&layout.pane, at, cardWidth, h.ui.Size.Y-margin, func(column *ui.Column) {
		column.Row(4)
		switch shown.occasion {
		case Opening:
			chosen = h.openingCard(column)
		case Promotion:
			chosen = h.promotionCard(column, shown.from, shown.to)
		case Victory:
			chosen = h.victoryCard(column)
		default:
			chosen = h.defeatCard(column)
		}
	})
	h.ui.Outline(area, 2, ui.Gold)
	layout.height = area.Dy()
	seen := shown.occasion == Opening || time.Since(layout.since) >= reactionTime
	if chosen != "" || keys.Escaped() || seen && keys.Dismissed() {
		h.occasions.waiting, h.card = h.occasions.waiting[1:], cardLayout{}
	}
	if chosen == playOn {
		return ""
	}
	return chosen
}

const playOn Choice = "Play on"

func (h *HUD) storyTitle() string { return cmp.Or(h.catalog.Story.Title, "Goals") }

// emblem adds a large icon in the middle of a card.
func (h *HUD) emblem(column *ui.Column, icon string) {
	const side = 32
	row := column.Row(side + 2)
	h.ui.Picture(ui.Box(row.Min.X+(row.Dx()-side)/2, row.Min.Y, side, side), h.art.Icon(icon))
}

// prose adds a scenario's words, a paragraph for each of their lines.
func prose(column *ui.Column, text string) {
	for paragraph := range strings.Lines(text) {
		if words := strings.TrimSpace(paragraph); words != "" {
			column.Line(ui.Line{Text: words})
			column.Row(4)
		}
	}
}

func (h *HUD) openingCard(column *ui.Column) Choice {
	h.emblem(column, "icon_goal")
	column.Heading(h.storyTitle(), 2)
	prose(column, h.catalog.Story.Description)
	h.goalsOnCard(column)
	if choiceButtons(column, "Play") != "" {
		return playOn
	}
	return ""
}

func (h *HUD) goalsOnCard(column *ui.Column) {
	if all := targetsInUse(h.s.Stats.Goals.Targets[:]); len(all) > 0 {
		column.Rule()
		h.targetRows(column, all)
		column.Row(4)
	}
}

func (h *HUD) promotionCard(column *ui.Column, from, to protocol.Rank) Choice {
	stats := &h.s.Stats
	h.emblem(column, "icon_rank")
	h.ui.Centred(column.Row(ui.LineHeight), ui.Line{Text: ui.Fit(h.townName(), cardWidth/2) + " has a new rank"})
	column.Heading(h.catalog.Ranks[to].Title, 3)
	if unlocks := unlocksOf(h.catalog, from, to); len(unlocks) > 0 {
		column.Rule()
		column.Line(ui.Line{Text: "What is new", Colour: ui.Good})
		h.gallery(column, unlocks)
	}
	heading := ui.Line{Text: "What to watch for", Colour: ui.Bad, Icon: h.art.Icon("icon_warning")}
	for _, rank := range h.catalog.Ranks[from+1 : to+1] {
		if rank.Problem == "" {
			continue
		}
		if heading.Text != "" {
			column.Rule()
			column.Line(heading)
			heading.Text = ""
		}
		column.Line(ui.Line{Text: rank.Problem})
	}
	if next := int(stats.Standing.Rank) + 1; next < len(h.catalog.Ranks) {
		column.Rule()
		words := "Next: " + h.catalog.Ranks[next].Title + "."
		for _, need := range rankNeeds(&h.catalog.Ranks[next]) {
			words += " " + need.Text
		}
		column.Line(faint(words))
	}
	return choiceButtons(column, playOn)
}

func (h *HUD) victoryCard(column *ui.Column) Choice {
	const side = 96
	stats, words := &h.s.Stats, h.catalog.Story.Won
	if monument := h.finishedMonument(); monument != nil {
		row := column.Row(side + 2)
		h.ui.Picture(ui.Box(row.Min.X+(row.Dx()-side)/2, row.Min.Y, side, side), h.art.Portrait(monument, protocol.South))
		words = cmp.Or(words, "The "+strings.ToLower(monument.Title)+" is finished. "+h.townName()+" will be remembered for as long as it stands.")
	} else {
		h.emblem(column, "icon_goal")
	}
	column.Heading("Victory", 3)
	prose(column, cmp.Or(words, h.townName()+" has reached every goal."))
	h.goalsOnCard(column)
	column.Rule()
	column.Pair(faint("Won on"), ui.Line{Text: DayOf(stats.Goals.Decided, h.s, h.catalog)})
	sparkline(column, populationOf(h.s.Chronicle))
	return choiceButtons(column, playOn, MainMenu)
}

// finishedMonument returns a kind that is built in stages and stands, or nil if there is none.
func (h *HUD) finishedMonument() *protocol.Kind {
	for id := range h.catalog.Kinds {
		if kind := &h.catalog.Kinds[id]; kind.Stages > 0 && h.s.Stats.Kinds[id].Standing > 0 {
			return kind
		}
	}
	return nil
}

func (h *HUD) defeatCard(column *ui.Column) Choice {
	lacks := h.game.Lacks()
	h.emblem(column, "icon_skull")
	column.Heading("The scenario is lost", 2)
	prose(column, cmp.Or(h.catalog.Story.Lost, "Its goals can no longer be reached."))
	h.goalsOnCard(column)
	if lacks.Rewinding == "" {
		column.Line(faint("You can rewind, and take over at any earlier moment to try another way."))
	}
	return lacks.choiceButtons(column, Rewind, playOn, MainMenu)
}
