package sound

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestEveryCueIsAudibleQuietShortAndFreeOfPops(t *testing.T) {
	for cue := range cueCount {
		samples := render(cue)
		peak := max(slices.Max(samples), -slices.Min(samples))
		if peak < 0.03 || peak > 0.35 || len(samples) > 2*sampleRate || samples[0] != 0 || samples[len(samples)-1] != 0 {
			t.Errorf("cue %d: %d samples, peaking at %.2f", cue, len(samples), peak)
		}
		for i := 1; i < len(samples); i++ {
			if jump := samples[i] - samples[i-1]; max(jump, -jump) > 0.04 {
				t.Fatalf("cue %d jumps by %.3f at sample %d", cue, jump, i)
			}
		}
	}
}

func TestAFloodOfNewsIsHeardOnceAndADeadDeviceHoldsNothingUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := Speaker{volume: 1, requests: make(chan request, cueCount)}
		for range 100 {
			s.Play(GoodNews)
		}
		if len(s.requests) != 1 {
			t.Errorf("played %d times", len(s.requests))
		}
		for range 100 { // nothing takes them; waiting would end the test in a deadlock
			time.Sleep(time.Second)
			s.Play(Click)
		}
	})
}
