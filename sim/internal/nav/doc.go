// Package nav finds ways across a grid of quick, slow and blocked tiles. It knows
// nothing of the game, and imports only the geometry of sim/protocol.
//
//   - [Grid.Region] says by a lookup whether two tiles are connected.
//   - [Searcher.Route] finds a quickest route.
//   - [Searcher.Plan] does so for a short trip, and trades a little length for
//     much speed on a long one.
//   - [Searcher.SetOut] finds only the start of a route, and trades a little more.
//   - [Searcher.Stroll] does without a search where it can.
//   - A [Gauge] estimates how far tiles are on foot, without finding routes.
//   - A [Field] leads from anywhere to the nearest of many sources.
//
// Every route is a function of the present paces and sources alone, never of the
// edits that led to them, of what is cached or of which Searcher asks. Only the
// numbers of regions and [Grid.Splits] depend on history.
//
// Any number of goroutines may read between [Grid.Settle] and the next edit, each
// with a Searcher of its own.
package nav
