package render

import (
	"fmt"

	"hearthgrid/render/internal/panels"
	"hearthgrid/sim/protocol"
)

// ScenarioHost is a Host that has scenarios to offer in the main menu.
type ScenarioHost interface {
	// Scenarios lists them, in the order in which to try them.
	Scenarios() ([]Scenario, error)
	// StartScenario returns the start of one of those.
	StartScenario(id string) Start
	// RememberWin is told of each game with goals that is won, or is opened having been won. It need be none of those.
	RememberWin(*protocol.Catalog) error
}

// Scenario is what the menu says of one.
type Scenario struct {
	ID        string
	Story     protocol.Story
	Goals     []string
	Thumbnail protocol.Thumbnail
	Won       bool   // at some time, by this player
	Mod       string // the one that it comes with, if any
	Problem   error  // why it will not start
}

func (w *window) openScenarios() {
	host, offers := w.host.(ScenarioHost)
	if !offers {
		w.toasts.Say("There are no scenarios here.")
		return
	}
	var menu panels.ScenarioMenu
	w.dialog = func() panels.Choice {
		chosen := menu.Update(w.ui, w.art)
		if chosen == panels.Begin {
			w.open(openRequest{start: host.StartScenario(menu.Selected())})
		}
		return chosen
	}
	var listed []panels.Scenario
	w.inBackground(func() error {
		all, err := host.Scenarios()
		for _, one := range all {
			listed = append(listed, panels.Scenario(one))
		}
		return err
	}, func() { menu.List(listed) })
}

// rememberWin tells the host, once, when the scenario in play has been won.
func (w *window) rememberWin() {
	p := w.play
	host, offers := w.host.(ScenarioHost)
	if !offers || p.winRemembered || p.snapshot.Timeline.Future || p.snapshot.Stats.Goals.Outcome != protocol.Won || p.catalog.Story.Title == "" {
		return
	}
	p.winRemembered = true
	catalog := p.catalog
	w.inBackground(func() error {
		if err := host.RememberWin(catalog); err != nil {
			return fmt.Errorf("the win cannot be remembered: %w", err)
		}
		return nil
	}, func() {})
}
