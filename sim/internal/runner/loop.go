package runner

import (
	"time"

	"hearthgrid/sim/protocol"
)

// run is the Runner's goroutine.
func (r *Runner) run() {
	defer close(r.done)
	defer r.autosaver.writing.Wait()
	defer r.foresight.Close()
	timer := time.NewTimer(0)
	for r.present != nil {
		select {
		case do := <-r.requests:
			r.guard(do)
		case <-timer.C:
		case <-r.stop:
			r.guard(r.serveRequests)
			return
		}
		r.guard(r.iterate)
		timer.Reset(r.sleepTime())
	}
}

func (r *Runner) iterate() {
	r.serveRequests()
	if r.past.seeking {
		r.seek()
	} else {
		r.stepWhileDue()
	}
	r.autosave()
	r.foresee()
	r.showReaders()
}

func (r *Runner) sleepTime() time.Duration {
	if r.past.seeking {
		return 0
	}
	return r.pacer.sleepTime(time.Now(), pollInterval)
}

func (r *Runner) serveRequests() {
	for range len(r.requests) {
		(<-r.requests)()
	}
}

func (r *Runner) stepWhileDue() {
	now := time.Now()
	r.followSpeed(now)
	end := now.Add(pollInterval)
	for r.pacer.due(now) && now.Before(end) {
		r.stepOnce()
		now = time.Now()
		r.pacer.stepped(now)
		r.followSpeed(now)
	}
}

func (r *Runner) stepOnce() {
	r.sampler.attach(r.shown, r.view.Load().Probe.On || r.subscribers.probing)
	if r.past.active() {
		r.stepPast()
		return
	}
	r.options.Mayor.Act(r.present)
	alarms := r.present.World.Alarms
	r.step(r.present)
	r.subscribers.drain(r.present)
	r.present.Checkpoint()
	r.slowDownInDanger()
	if r.present.World.Alarms > alarms {
		r.slowDown("Slowed down for the alarm")
	}
}

// forcePause pauses the game though the player did not ask.
func (r *Runner) forcePause() {
	r.SetSpeed(protocol.Paused)
	r.pacer.setSpeed(protocol.Paused, time.Now())
	r.pacer.Brakes++
}

// followSpeed follows the speed asked for. A lost game stays paused.
func (r *Runner) followSpeed(now time.Time) {
	speed := protocol.Speed(r.speed.Load())
	if r.shown.World.Lost() {
		speed = protocol.Paused
	}
	r.pacer.setSpeed(speed, now)
}

// slowDown drops from the window's two top speeds to normal.
func (r *Runner) slowDown(notice string) {
	speed := protocol.Speed(r.speed.Load())
	if (speed == protocol.FlatOut || speed == protocol.Faster) && r.speed.CompareAndSwap(int32(speed), int32(protocol.Normal)) {
		r.pacer.Brakes++
		r.tell(notice, true)
	}
}

// slowDownInDanger slows down when people begin to go
// without food, water or warmth, as they would be dead before the player could act.
func (r *Runner) slowDownInDanger() {
	why := "Slowed down: someone can find nothing to eat or drink"
	switch count := r.present.Census; {
	case count.LacksFoodOrWater:
	case count.LacksWarmth:
		why = "Slowed down: someone can find no warmth"
	default:
		return
	}
	w := r.present.World
	if w.Tick >= r.nextSlowdown {
		r.slowDown(why)
	}
	r.nextSlowdown = w.Tick + protocol.TicksPerDay
}
