package render

import (
	"cmp"
	"fmt"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/internal/guide"
	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/panels"
	"hearthgrid/render/internal/scene"
	"hearthgrid/render/internal/settings"
	"hearthgrid/render/internal/sound"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// play is one game on screen. It implements panels.Game.
type play struct {
	session     Session
	catalog     *protocol.Catalog
	snapshot    *protocol.Snapshot
	scene       *scene.Scene
	ui          *ui.Context
	hud         *panels.HUD
	toasts      *panels.Toasts
	debugging   debugState
	preferences *settings.Settings
	blueprints  *blueprintState
	speaker     *sound.Speaker

	view    protocol.View
	hovered protocol.BuildingID
	notices uint64 // the number of the first notice not yet shown

	speed           protocol.Speed // as last asked for or seen; a menu pauses without changing it
	lastSpeed       protocol.Speed // the speed before the pause
	pace            protocol.Pace  // of the last snapshot
	pausedByMenu    bool           // the game is paused only because a menu is open
	hiddenAt        time.Time      // when the interface was hidden; zero while it shows
	menu            bool
	typing          bool              // a field had the keyboard as this frame began, so no key is a command
	changed         bool              // the game has changed since it was opened
	timelineEnd     protocol.Tick     // as of the last frame
	followed        protocol.PersonID // the person whom the camera follows
	rank            guide.Rank        // the highest seen
	graveAlert      bool              // a grave alert shows
	ownsQuickSave   bool              // the quick save belongs to this game
	gameOver        bool              // the colony is lost
	winRemembered   bool              // the host has been told that the scenario is won
	endingDismissed bool              // the ending has been dismissed

	updated time.Time
	cursor  image.Point
	// placedOrder is the last order placed. Its ghost is hidden, as it would only say that the
	// order overlaps itself.
	placedOrder protocol.Command
	lastOrder   protocol.Command // the order under the cursor in the last frame
	dragTool    panels.Tool      // the tool selected in the last frame
	dragFrom    *protocol.Tile   // where the button went down with a tool in hand
	drag        ui.Drag          // of that button
	grab        mapGrab
	click       awaitedClick
	outbox      outbox
	copying     copyState
	foresight   foresight
}

func (w *window) newPlay(session Session) *play {
	s := session.Snapshot()
	catalog := session.Catalog()
	p := &play{
		session: session, catalog: catalog, snapshot: s, scene: scene.New(w.art, catalog, s), ui: w.ui, toasts: &w.toasts,
		preferences: &w.preferences.Settings, speaker: &w.speaker, blueprints: &w.blueprints,
		speed: s.Pace.Speed, pace: s.Pace, lastSpeed: protocol.Normal, timelineEnd: s.Timeline.End, rank: guide.Next(s, catalog).Rank, updated: time.Now(),
	}
	p.hud = panels.NewHUD(w.ui, w.art, catalog, clickedGame{p}, p.preferences)
	if bound := &p.preferences.Keys; p.speed == protocol.Paused {
		p.toasts.Say(fmt.Sprintf("%s, paused. %s carries on.", panels.DayOf(s.Tick, s, catalog), bound.Label(keys.Pause)))
	} else {
		p.toasts.Say(bound.Label(keys.Controls) + " lists the controls.")
	}
	return p
}

// update runs one frame on the snapshot just taken, and returns what was chosen in a menu. While
// one of the window's dialogs covers the game, the game is paused and ignores input.
func (p *play) update(screen image.Point, covered, canLoad bool) (chosen panels.Choice) {
	p.changed, p.timelineEnd = p.changed || p.snapshot.Timeline.End != p.timelineEnd, p.snapshot.Timeline.End
	p.fit(screen)
	p.showNotices()
	p.noticeOccasion()
	p.view.Order, p.view.Copy, p.hovered = protocol.Command{}, protocol.Rect{}, 0
	p.followClick()
	p.dispatch()

	ended := p.snapshot.Stats.GameOver && !p.endingDismissed && !p.snapshot.Timeline.Future
	card, asking := p.hud.HasCard(), p.outbox.asking
	modal := covered || p.menu || ended || card || asking
	p.typing = p.hud.Typing()
	p.syncSpeed(modal)
	p.follow()
	if modal { // Whatever asks the player a question brings the interface back.
		p.hiddenAt = time.Time{}
	}
	p.ui.Disabled, p.view.Overlay = modal || p.interfaceHidden(), p.hud.Overlay()
	p.scene.Figures(p.snapshot, p.view.Overlay, p.hud.Figure)
	chosen = p.hud.Update(p.snapshot)
	p.updateDebugPanels()
	p.announceMilestone()
	if p.interfaceHidden() {
		p.ui.Clear()
	}
	switch {
	case covered:
	case asking:
		p.ask()
	case p.menu:
		chosen = panels.Pause(p.ui, p.catalog, p.Lacks())
	case ended:
		chosen = panels.Ending(p.ui, p.snapshot, p.catalog, canLoad, p.Lacks())
	case card:
		if p.preferences.Keys.Pressed(keys.Pause) {
			p.stayPaused()
		}
		chosen = p.hud.Card()
	}

	p.scene.Camera.Glide(time.Since(p.updated))
	if modal {
		p.endDrag()
		if !covered && !asking && keys.Escaped() {
			chosen = panels.Resume
		}
	} else {
		if !p.typing {
			chosen = cmp.Or(p.handleKeys(), chosen)
		}
		p.moveCamera(time.Since(p.updated))
		p.handleMouse()
	}
	p.updated = time.Now()
	p.view.Minimap, p.view.Screen = p.preferences.Minimap, p.hud.ScreenRequest()
	p.previewOrders()
	p.foresee()
	p.scene.Camera.FillView(&p.view, p.cursor)
	p.session.Watch(p.view)
	return chosen
}

func (p *play) fit(screen image.Point) {
	p.scene.Camera.Resize(screen, cameraScale(screen))
}

// cameraScale returns a whole number, so that the pixel art stays sharp.
func cameraScale(screen image.Point) int {
	return max(min(screen.X/initialSize.X, screen.Y/initialSize.Y), 1)
}

func (p *play) Lacks() panels.Lacks {
	lacks := p.session.Lacks
	return panels.Lacks{Playing: lacks(Playing), Saving: lacks(Saving), Rewinding: lacks(Rewinding), Waiting: lacks(Waiting)}
}

// refuseIfLacking reports whether the session lacks an ability, and if so tells the player why.
func (p *play) refuseIfLacking(ability Ability) bool {
	why := p.session.Lacks(ability)
	if why != "" {
		p.speaker.Play(sound.Refusal)
	}
	if why != "" && ability != Playing { // the HUD already shows a banner while Playing is unavailable
		p.toasts.Add(protocol.Notice{Text: why, Bad: true})
	}
	return why != ""
}

func (p *play) draw(screen *ebiten.Image) {
	p.scene.Draw(screen, p.snapshot, scene.Focus{
		Hovered: p.hovered, Order: p.view.Order, Overlay: p.view.Overlay, Reversed: p.markedArea(),
		Copying: scene.Copying{Area: p.view.Copy, Pieces: p.copying.pieces},
	})
	p.drawDebugMarks()
}

func (p *play) resume() {
	p.endingDismissed = p.endingDismissed || !p.menu && p.snapshot.Stats.GameOver && !p.snapshot.Timeline.Future
	p.menu = false
}

// savedOnLeaving is false for a lost colony, because that would overwrite a save in which it was alive.
func (p *play) savedOnLeaving() bool {
	return !p.snapshot.Timeline.Lost && p.session.Lacks(Saving) == ""
}

// saveOnLeaving returns the function that saves the game when the player leaves it.
func (p *play) saveOnLeaving() func() error {
	if !p.savedOnLeaving() {
		return func() error { return nil }
	}
	return func() error { return p.session.Save(LatestSlot) }
}

func (p *play) Show(spot protocol.Spot) {
	p.scene.Camera.Visit(spot.At)
	p.view.Person, p.view.Building = spot.Person, spot.Building
}

func (p *play) Visible() protocol.Rect { return p.scene.Camera.Visible() }

func (p *play) LookAt(t protocol.Tile) {
	p.scene.Camera.LookAt(t)
	p.followed = 0
}

func (p *play) Deselect() { p.view.Person, p.view.Building = 0, 0 }

func (p *play) OpenMenu() { p.menu = true }
