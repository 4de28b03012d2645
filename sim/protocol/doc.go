// Package protocol is the boundary between the simulation and whatever shows
// it: commands go in, snapshots come out. It is plain data and imports nothing
// else of Hearthgrid. The tags name the fields in the events of docs/protocol.md.
package protocol
