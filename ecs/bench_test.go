package ecs_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"hearthgrid/ecs"
)

//go:noinline
func moveByQuery(positions *ecs.Store[entity, position], velocities *ecs.Store[entity, velocity]) {
	for _, row := range ecs.Query2(positions, velocities) {
		row.A.X += row.B.X
		row.A.Y += row.B.Y
	}
}

//go:noinline
func moveBySlice(positions []position, velocities []velocity) {
	velocities = velocities[:len(positions)]
	for i := range positions {
		positions[i].X += velocities[i].X
		positions[i].Y += velocities[i].Y
	}
}

// BenchmarkDenseQuery times a query and a bare loop turn about, so that both see
// the same machine, and reports the ratio of their medians. The target is 1.15.
func BenchmarkDenseQuery(b *testing.B) {
	for _, n := range []int{100_000, 1_000_000} {
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			var world ecs.World[entity]
			positions, velocities := ecs.NewStore[position](&world), ecs.NewStore[velocity](&world)
			barePositions, bareVelocities := make([]position, n), make([]velocity, n)
			for i := range n {
				e := world.Spawn()
				positions.Set(e, position{})
				velocities.Set(e, velocity{1, 2})
				bareVelocities[i] = velocity{1, 2}
			}
			var query, slice []time.Duration
			for b.Loop() {
				start := time.Now()
				moveByQuery(positions, velocities)
				middle := time.Now()
				moveBySlice(barePositions, bareVelocities)
				query, slice = append(query, middle.Sub(start)), append(slice, time.Since(middle))
			}
			b.ReportMetric(median(query)/float64(n), "query-ns/entity")
			b.ReportMetric(median(slice)/float64(n), "slice-ns/entity")
			b.ReportMetric(median(query)/median(slice), "query/slice")
		})
	}
}

func median(times []time.Duration) float64 {
	slices.Sort(times)
	return float64(times[len(times)/2])
}
