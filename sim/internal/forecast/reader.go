package forecast

import (
	"cmp"
	"reflect"

	"hearthgrid/sim/internal/engine"
	"hearthgrid/sim/protocol"
)

// trialLife is how far a game may go on before what an order would do is worked out afresh.
const trialLife = horizonStep

// Reader is one window's questions about the future, and their answers. Its zero value asks nothing.
type Reader struct {
	request  protocol.ForecastRequest
	answer   protocol.Forecast
	revision uint64

	trial   *trial
	seeking *glimpse // on its way to a moment to be shown
	shown   *glimpse // whose game the reader now owns
}

// Answer returns the forecast as of the last Refresh.
func (r *Reader) Answer() protocol.Forecast { return r.answer }

// Revision changes whenever the Answer or the Glimpse does.
func (r *Reader) Revision() uint64 { return r.revision }

// Glimpse returns the game to show in place of the present, or nil. Nothing else uses that game, and it is
// not to be stepped. While the moment asked for is sought, it is the one that was shown before.
func (r *Reader) Glimpse() *engine.Engine {
	if r.shown == nil {
		return nil
	}
	return r.shown.game.Load()
}

// Mark notes in a timeline of the present which later moment is shown or sought, if any.
func (r *Reader) Mark(line *protocol.Timeline) {
	if r.request.Show > line.End && r.answer.Without.Known() || r.shown != nil {
		line.Past, line.Future, line.Target = true, true, max(r.request.Show, line.End)
		line.Seeking = r.shown == nil || r.seeking != nil
	}
}

func (r *Reader) ask(request protocol.ForecastRequest) {
	if request.WhatIf != r.request.WhatIf {
		r.stopTrial()
		r.answer.WhatIf = protocol.WhatIf{Order: request.WhatIf}
	}
	if request.Show == 0 {
		r.stopGlimpse()
	}
	if !request.On {
		r.answer = protocol.Forecast{}
	}
	r.request = request
	r.revision++
}

func (r *Reader) stopTrial() {
	if r.trial != nil {
		r.trial.cancel()
		r.trial = nil
	}
}

// wantsTrial holds in a paused game until the trial is of that very tick, so that the answer is exact.
func (r *Reader) wantsTrial(f *Forecaster) bool {
	switch now := f.game.Tick(); {
	case r.request.WhatIf == protocol.Command{} || f.outdated:
		return false
	case r.trial == nil:
		return true
	default:
		return f.paused && now != r.trial.from || r.trial.ended.Load() && now >= r.trial.from+trialLife
	}
}

func (r *Reader) stopGlimpse() {
	if r.seeking != nil {
		r.seeking.cancel()
	}
	if r.seeking != nil || r.shown != nil {
		r.seeking, r.shown = nil, nil
		r.revision++
	}
}

// advanceGlimpse works towards the moment that is to be shown. A glimpse that is under way is finished
// first unless it is slow, so that the map follows a drag along the timeline.
func (r *Reader) advanceGlimpse(f *Forecaster) {
	if r.request.Show <= f.game.Tick() || f.allowed.copies == 0 {
		r.stopGlimpse()
		return
	}
	if f.outdated {
		return
	}
	target := min(r.request.Show, f.base.until())
	isWanted := func(g *glimpse) bool { return g != nil && g.baseline == f.baselines && g.target == target }
	switch g := r.seeking; {
	case g != nil && g.game.Load() != nil:
		r.seeking, r.shown = nil, g
		r.revision++
	case g != nil && !isWanted(g) && (g.failed() != "" || g.approach.Load() > 0 && f.allowed.limit != ""):
		g.cancel()
		r.seeking = nil
	}
	if r.seeking != nil || isWanted(r.shown) {
		return
	}
	if !f.hasRoom(1) && r.shown != nil {
		r.shown = nil
		r.revision++
	}
	if r.mayGlimpse(f) {
		r.seeking = startGlimpse(&f.pool, f.base, target)
		r.seeking.baseline = f.baselines
		r.revision++
	}
}

// mayGlimpse reports whether there is room for a glimpse. A reader may keep one for as long as they like, so
// unless they are the only reader, their first has to leave room for the trials, which end by themselves.
func (r *Reader) mayGlimpse(f *Forecaster) bool {
	if r.shown == nil && len(f.readers) > 1 && f.allowed.copies > 2 {
		return f.hasRoom(2)
	}
	return f.hasRoom(1)
}

func (r *Reader) refresh(f *Forecaster) {
	now := f.game.Tick()
	answer := protocol.Forecast{Without: f.without, Limit: f.limit, WhatIf: r.whatIf(f)}
	if r.seeking != nil {
		answer.Approach, answer.Limit = protocol.Permille(r.seeking.approach.Load()), cmp.Or(r.seeking.failed(), answer.Limit)
	} else if r.request.Show > now && r.shown == nil && !r.mayGlimpse(f) {
		answer.Limit = "There is no room for another copy of the game just now."
	}
	if !reflect.DeepEqual(answer, r.answer) {
		r.answer = answer
		r.revision++
	}
}

// whatIf keeps to the last answer about the same order until the next has caught up with it.
func (r *Reader) whatIf(f *Forecaster) protocol.WhatIf {
	earlier := r.answer.WhatIf
	answer := protocol.WhatIf{Order: r.request.WhatIf, Waiting: r.wantsTrial(f) && !f.hasRoom(1)}
	if r.trial != nil {
		answer = r.trial.answer(f.game.Tick())
	}
	unfinished := r.trial == nil || answer.Refusal == "" && answer.With.Reached < min(answer.With.Horizon, earlier.With.Reached)
	if unfinished && earlier.With.Known() && (earlier.With.Stale || earlier.With.From != answer.With.From) {
		earlier.With.Stale, earlier.Waiting = true, answer.Waiting
		return earlier
	}
	return answer
}
