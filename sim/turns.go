package sim

import (
	"time"

	"hearthgrid/sim/protocol"
)

// run is the Runner's goroutine.
func (r *Runner) run() {
	defer close(r.done)
	defer r.autosaver.writing.Wait()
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
		r.guard(r.takeTurn)
		timer.Reset(r.rest())
	}
}

func (r *Runner) takeTurn() {
	r.serveRequests()
	if r.visit.seeking {
		r.seek()
	} else {
		r.stepWhileDue()
	}
	r.autosave()
	r.publish()
	r.broadcast()
}

func (r *Runner) rest() time.Duration {
	if r.visit.seeking {
		return 0
	}
	return r.pacer.rest(time.Now(), turn)
}

func (r *Runner) serveRequests() {
	for range len(r.requests) {
		(<-r.requests)()
	}
}

func (r *Runner) stepWhileDue() {
	now := time.Now()
	r.pace(now)
	for end := now.Add(turn); r.pacer.due(now) && now.Before(end); r.pace(now) {
		r.stepOnce()
		now = time.Now()
		r.pacer.stepped(now)
	}
}

func (r *Runner) stepOnce() {
	r.gauge.attach(r.shown, r.view.Load().Probe.On || r.audience.probing)
	if r.visit.on() {
		r.watch()
		return
	}
	r.step(r.present)
	r.audience.drain(r.present)
	r.present.Checkpoint()
	r.brake()
}

// halt pauses the game of its own accord.
func (r *Runner) halt() {
	r.SetSpeed(protocol.Paused)
	r.pacer.setSpeed(protocol.Paused, time.Now())
	r.pacer.Brakes++
}

// pace follows the speed asked for. The clock stops with the colony's last life.
func (r *Runner) pace(now time.Time) {
	speed := protocol.Speed(r.speed.Load())
	if r.shown.world.Lost() {
		speed = protocol.Paused
	}
	r.pacer.setSpeed(speed, now)
}

// brake drops from the window's two top speeds to normal when people begin to go
// without food or water, as they would be dead before the player could act.
func (r *Runner) brake() {
	if !r.present.census.Peril {
		return
	}
	w, speed := r.present.world, protocol.Speed(r.speed.Load())
	if w.Tick >= r.calm && (speed == protocol.FlatOut || speed == protocol.Faster) && r.speed.CompareAndSwap(int32(speed), int32(protocol.Normal)) {
		r.pacer.Brakes++
		r.tell("Slowed down: someone can find nothing to eat or drink", true)
	}
	r.calm = w.Tick + protocol.TicksPerDay
}
