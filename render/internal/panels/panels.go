// Package panels is everything that the player reads and presses over the map:
// the HUD, the inspector and the menus. It imports ui, keys, settings, sprites, backdrop,
// overlay, library, internal/guide, internal/blueprint, internal/words and sim/protocol.
package panels

import (
	"cmp"
	"image"

	"hearthgrid/internal/guide"
	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/settings"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// margin is the gap between panels.
const margin = 6

// Game is what the panels can ask of the game being played.
type Game interface {
	Send(protocol.Command)
	SetSpeed(protocol.Speed)
	SetMayor(on bool)
	// Show moves the camera to a spot, and selects what is there.
	Show(protocol.Spot)
	// Seek shows another moment of the game, paused.
	Seek(protocol.Tick)
	// Foresee shows a moment that is still to come, or with zero the present. Foreseen returns that moment.
	Foresee(protocol.Tick)
	Foreseen() protocol.Tick
	// ReplayDeath plays the moments before a death again, with the camera on that person.
	ReplayDeath(spot protocol.Spot, died protocol.Tick)
	// OpenNotice goes to what a notice is about, and plays its beginning again if it has one.
	OpenNotice(protocol.Notice)
	Deselect()
	// Visible returns the tiles on screen, and LookAt puts one in their middle.
	Visible() protocol.Rect
	LookAt(protocol.Tile)
	// Following reports whether the camera keeps to the selected person.
	Following() bool
	ToggleFollowing()
	OpenMenu()
	Lacks() Lacks
}

// Lacks has, for each of render's abilities, the reason why it is unavailable, or "" if it is
// available.
type Lacks struct{ Playing, Saving, Rewinding, Waiting string }

// Tool is what a click on the map does. Its zero value selects.
type Tool struct {
	Do     protocol.Verb // Place, Bulldoze, Stamp or Copying
	Kind   protocol.KindID
	Facing protocol.Facing
}

// HUD is the panels over one game.
type HUD struct {
	Tool Tool

	ui       *ui.Context
	art      *sprites.Library
	catalog  *protocol.Catalog
	game     Game
	settings *settings.Settings
	s        *protocol.Snapshot // of this frame

	held         heldBlueprint // the blueprint that a Stamp tool stamps
	pages        []page
	page         int
	overlay      protocol.Overlay
	overlayAreas overlayAreas
	openGood     *protocol.GoodID // whose stock target is being set
	openLimit    *protocol.GoodID // the good whose least and most the inspector of a store shows
	goal         guide.Goal
	advising     advising
	nearby       nearbyPlacing
	leftColumn   image.Rectangle // what the goods, the demand and the alerts take up in this frame
	guideShown   bool            // in this frame
	minimap      minimap
	inspection   ui.Pane
	goodsPane    ui.Pane
	inspected    protocol.Spot // who or what the inspection is scrolled for
	folded       [foldCount]bool
	editor       editor
	taxSlider    ui.Slider
	occasions    occasions
	card         cardLayout
	plotting     plotting
	sheet        sheet // that is open
	outlookSeen  bool  // The player has opened the outlook in this game.
	outlookPane  ui.Pane
	screens      screens
	forecasting  forecasting
	undoing      undoing
	scrubbing    bool                     // the timeline is being dragged
	scrubTarget  protocol.Tick            // the tick that the drag last asked for
	visits       [protocol.AlertCount]int // clicks on each alert, to go round its places
}

// NewHUD returns the panels of a game.
func NewHUD(context *ui.Context, art *sprites.Library, catalog *protocol.Catalog, game Game, preferences *settings.Settings) *HUD {
	return &HUD{ui: context, art: art, catalog: catalog, game: game, settings: preferences, pages: pagesOf(catalog), folded: [foldCount]bool{partsFold: true, scoresFold: true}}
}

// Update lays the panels out for a snapshot, and acts on any click. It returns what
// the window has to carry out, if anything.
func (h *HUD) Update(s *protocol.Snapshot) (chosen Choice) {
	h.s = s
	h.advise()
	h.editor.startFrame(h.ui)
	h.forecasting.considered = protocol.Command{}
	h.topBar()
	goods := h.goods(image.Pt(margin, topBarHeight+margin))
	h.leftColumn = goods.Union(h.demand(goods))
	h.alerts(image.Pt(margin, h.leftColumn.Max.Y+margin))
	h.stockTarget(image.Pt(goods.Max.X+margin, goods.Min.Y))
	if why := h.game.Lacks().Playing; why != "" {
		h.Tool.Do = ""
		h.disconnectedBar(why)
	} else if s.Timeline.Past {
		h.Tool.Do = ""
		if s.Timeline.Future {
			h.futureBar()
		} else {
			chosen = h.pastBar()
		}
		h.overlayButtons(image.Pt(h.ui.Size.X-margin, h.ui.Size.Y-timelineHeight-barHeight-2))
	} else {
		chosen = cmp.Or(h.buildBar(), h.blueprintStrip())
		h.placeNearby()
		h.toolStrip()
		h.undoButtons()
	}
	h.timeline()
	h.plots()
	h.outlook()
	h.townSheets()
	h.screenSheets()
	h.forecastSheet()
	h.rightColumn()
	h.whatIfCard()
	return chosen
}

// disconnectedBar replaces the build bar while the game takes no orders.
func (h *HUD) disconnectedBar(why string) {
	const width = 560
	c := h.ui
	c.Outline(image.Rect(0, topBarHeight, c.Size.X, c.Size.Y-timelineHeight), 2, ui.Bad)
	column := c.Column(image.Pt((c.Size.X-width)/2, c.Size.Y-timelineHeight-70), width)
	defer column.End()
	column.Line(ui.Line{Text: why, Colour: ui.Bad})
	if h.s.Timeline.Future {
		column.Line(ui.Line{Text: "This is still the forecast of " + h.When(h.s.Tick) + ", which has not happened.", Colour: foreseen})
	} else {
		column.Line(faint("Until then this is the game as last seen, and it takes no orders."))
	}
}

// rightColumn lays out the goals, the winter card, the guide, the inspector and the minimap. If they do not all fit,
// the winter card and the guide give way to the inspector, and the minimap to any of them.
func (h *HUD) rightColumn() {
	const roomForBoth, roomForGuide = 700, 130
	at := image.Pt(h.ui.Size.X-inspectorWidth-margin, topBarHeight+margin)
	taken := h.goalsCard(at)
	at.Y = max(at.Y, taken.Max.Y+margin)
	crowded := h.inspecting() && h.ui.Size.Y-taken.Dy() < roomForBoth
	if h.s.Stats.Calendar.HasSeasons() && !h.s.Stats.GameOver && !crowded {
		taken = taken.Union(h.winterCard(at))
		at.Y = max(at.Y, taken.Max.Y+margin)
		crowded = h.inspecting() && h.ui.Size.Y-taken.Dy() < roomForBoth
	}
	h.guideShown = false
	switch {
	case h.s.Timeline.Past || h.s.Stats.GameOver || crowded || at.Y+roomForGuide > h.rightColumnEnd():
	case h.s.Mayor.On:
		taken = taken.Union(h.mayor(at))
	case h.settings.Guide:
		taken, h.guideShown = taken.Union(h.guide(at)), true
	}
	at.Y = max(at.Y, taken.Max.Y+margin)
	if area := h.minimapArea(); !taken.Union(h.inspector(at)).Overlaps(area) {
		h.showMinimap(area)
	}
}

// Cancel puts away the tool, or failing that whatever is open, or failing that the future. It reports
// whether there was anything.
func (h *HUD) Cancel() bool {
	if h.Tool.Do != "" {
		h.Tool.Do = ""
		return true
	}
	open := h.openGood != nil || h.overlay != protocol.NoOverlay || h.sheet != noSheet || h.inspecting()
	h.openGood, h.overlay, h.sheet = nil, protocol.NoOverlay, noSheet
	h.game.Deselect()
	if !open && h.game.Foreseen() != 0 {
		h.game.Foresee(0)
		return true
	}
	return open
}

func (h *HUD) key(action keys.Action) string { return h.settings.Keys.Label(action) }

// keyTip names the key of a button under the cursor.
func (h *HUD) keyTip(button image.Rectangle, action keys.Action) {
	if h.ui.Over(button) {
		h.ui.Tip(faint("Key: " + h.key(action)))
	}
}
