package remote

import (
	"fmt"
	"testing"
	"time"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// BenchmarkOrdersOverHTTP posts demolitions one by one to a paused town that has a subscriber, and then
// ten times as many to a town ten times the size. The target for 10x/1x is 13.
func BenchmarkOrdersOverHTTP(b *testing.B) {
	demolish := func(people int32, count int) time.Duration {
		game := must(sim.New(sim.Setup{Seed: 1, People: people}))
		for range 10*protocol.TicksPerSecond + 1 {
			game.Step()
		}
		var lots []sim.BuildingReport
		for _, building := range game.PartialReport("buildings.kind").Buildings {
			if building.Kind == "residential" {
				lots = append(lots, building)
			}
		}
		s := serve(b, game, ServerOptions{})
		defer s.stop()
		s.game.SetSpeed(protocol.Paused)
		corner := protocol.Tile{X: lots[0].X, Y: lots[0].Y}
		leave := addSubscribers(s, 1, protocol.Rect{Min: corner, Max: corner.Add(screen)})
		defer leave()
		began := time.Now()
		for i := range count {
			lot := lots[i*len(lots)/count]
			s.order(fmt.Sprintf(`{"do": "bulldoze", "x": %d, "y": %d}`, lot.X, lot.Y))
		}
		return time.Since(began)
	}
	for b.Loop() {
		few, many := time.Hour, time.Hour
		for range 5 { // The quickest counts, as a few milliseconds are easily disturbed.
			few, many = min(few, demolish(2000, 73)), min(many, demolish(20_000, 730))
		}
		b.ReportMetric(float64(many)/float64(few), "10x/1x")
		b.ReportMetric(many.Seconds()*1000, "ms")
	}
}
