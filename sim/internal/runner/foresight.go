package runner

import (
	"time"

	"hearthgrid/sim/internal/engine"
	"hearthgrid/sim/internal/forecast"
	"hearthgrid/sim/protocol"
)

const (
	// forecastRefresh is the time between two looks at how the forecasts are getting on.
	forecastRefresh = 150 * time.Millisecond
	// tolerableLag is how far the game may be behind the clock before forecasts have to wait for it.
	tolerableLag = longestLag / 2
	// Copying the game for a forecast is followed by a wait of this many times its length.
	runningCopyFactor = 30
	pausedCopyFactor  = 3
)

// foresight is a Runner's forecasts.
type foresight struct {
	*forecast.Forecaster
	reader    forecast.Reader // that of the snapshots
	onScreen  *engine.Engine  // the future that the snapshots' viewer follows, or nil
	copying   timeBudget
	refreshed time.Time
}

// foresee keeps the forecasts going. It follows the ticks that were due, so the next is as far off as can be.
func (r *Runner) foresee() {
	f, began := &r.foresight, time.Now()
	request := r.view.Load().Forecast
	if r.past.active() {
		request.Show = 0
	}
	f.Ask(&f.reader, request)
	for _, sub := range r.subscribers.all {
		f.Ask(&sub.foresight, sub.view.Load().Forecast)
	}
	f.Hold(r.pacer.lag(began) > tolerableLag)
	paused := r.pacer.Speed == protocol.Paused
	if f.Advance(r.present, paused, f.copying.allows(began) && (paused || r.pacer.justStepped(began))) {
		factor := runningCopyFactor
		if paused {
			factor = pausedCopyFactor
		}
		f.copying.spend(time.Since(began), factor)
	}
	if began.Sub(f.refreshed) >= forecastRefresh {
		f.refreshed = began
		f.Refresh()
	}
	r.glimpse(f.reader.Glimpse())
}

// glimpse has the snapshots describe a later moment, or with nil whichever game is shown.
func (r *Runner) glimpse(future *engine.Engine) {
	f := &r.foresight
	if f.onScreen != nil { // The news is always that of the present, and the viewer carries it over.
		f.onScreen.World.Notices = r.shown.World.Notices
	}
	if future == f.onScreen {
		return
	}
	f.onScreen = future
	if future == nil {
		future = r.shown.Engine
	}
	r.viewer.Follow(future.World, future.Town)
}

// fillForecast adds a reader's forecast to a snapshot that has its timeline.
func (r *Runner) fillForecast(s *protocol.Snapshot, reader *forecast.Reader) {
	s.Forecast = reader.Answer()
	reader.Mark(&s.Timeline)
	if reader.Glimpse() != nil {
		s.Chronicle, s.Notices = append(s.Chronicle[:0], r.present.World.Chronicle...), r.present.World.Notices
	}
}
