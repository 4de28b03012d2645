package runner

import (
	"time"

	"hearthgrid/sim/protocol"
)

const (
	// longestLag is how far a game may fall behind the clock and still catch
	// up. Time lost beyond that is not made up: the game slows instead of racing.
	longestLag = 100 * time.Millisecond
	// measuringWindow is the time over which the speed reached is averaged.
	measuringWindow = time.Second
)

// pacer says when ticks are due, and measures the speed that they reach.
type pacer struct {
	protocol.Pace
	top      protocol.Speed // the limit of FlatOut, or zero for none
	next     time.Time      // when the next tick is due
	ended    time.Time      // when the last tick did
	measured time.Time      // the start of the measuring window
	ticks    int            // taken in the measuring window
}

func (p *pacer) interval() time.Duration {
	speed := p.Speed
	if speed == protocol.FlatOut {
		speed = p.top
	}
	if speed <= protocol.Paused {
		return 0
	}
	return time.Second / time.Duration(protocol.TicksPerSecond) / time.Duration(speed)
}

func (p *pacer) setSpeed(speed protocol.Speed, now time.Time) {
	if speed != p.Speed {
		p.Speed, p.Reached = speed, max(float64(speed), 0)
		p.next, p.measured, p.ticks = now, now, 0
	}
}

func (p *pacer) due(now time.Time) bool { return p.Speed != protocol.Paused && !now.Before(p.next) }

// lag returns how long the next tick is overdue.
func (p *pacer) lag(now time.Time) time.Duration {
	if p.Speed == protocol.Paused {
		return 0
	}
	return now.Sub(p.next)
}

// justStepped reports whether the last tick has only just ended.
func (p *pacer) justStepped(now time.Time) bool { return now.Sub(p.ended) < pollInterval }

func (p *pacer) stepped(now time.Time) {
	p.ended = now
	p.Stepped, p.next = p.next, p.next.Add(p.interval())
	if now.Sub(p.next) > longestLag {
		p.next = now.Add(-longestLag)
	}
	if elapsed := now.Sub(p.measured); elapsed >= measuringWindow {
		p.Reached = float64(p.ticks) / elapsed.Seconds() / float64(protocol.TicksPerSecond)
		p.measured, p.ticks = now, 0
	}
	p.ticks++
}

// sleepTime returns how long there is to wait for the next tick, up to longest.
func (p *pacer) sleepTime(now time.Time, longest time.Duration) time.Duration {
	if p.Speed == protocol.Paused {
		return longest
	}
	return min(p.next.Sub(now), longest)
}
