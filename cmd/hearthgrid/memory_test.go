package main

import (
	"slices"
	"testing"

	"hearthgrid/saves"
	"hearthgrid/sim/protocol"
)

func TestARunOfALargeGameOffersACheckpointAfterEachDay(t *testing.T) {
	const day = protocol.TicksPerDay
	var offered []protocol.Tick
	for done := range 3 * day {
		if wantsCheckpoint(true, done) {
			offered = append(offered, done)
		}
	}
	if want := []protocol.Tick{day, 2 * day}; !slices.Equal(offered, want) {
		t.Errorf("it offers them after %v ticks, want %v", offered, want)
	}
}

func TestARunOfASmallGameSavesCheckpoints(t *testing.T) {
	if saved := must(saves.Read(busyAt(t, 40_000))); len(saved.Record.History.Checkpoints) == 0 {
		t.Error("the save has none, so any rewind replays from the start")
	}
}
