// Package checkpoint keeps earlier states of a game in memory, compressed and
// thinned with age. It imports state and protocol.
package checkpoint

import (
	"cmp"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"

	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// Limits bound a Store. It keeps its latest checkpoint whatever that takes.
type Limits struct {
	Bytes, Count int
}

// Store is the checkpoints of one course of a game, oldest first.
type Store struct {
	limits      Limits
	checkpoints []*Checkpoint
	compressor  func() *zstd.Encoder
}

// Checkpoint is a state.Moment, compressed.
type Checkpoint struct {
	Tick protocol.Tick
	Size int // of its state, before compression

	commands int32
	accounts state.Accounts     // They take a few dozen kilobytes, and are left as they are.
	packed   func() state.Image // each column's data is a zstd frame
}

// NewStore returns an empty store.
func NewStore(limits Limits) *Store {
	return &Store{limits: limits, compressor: sync.OnceValue(func() *zstd.Encoder {
		return must(zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<20)))
	})}
}

// must is for the library's errors about its options, and about data that it did not write.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Add keeps a moment, which it compresses on another goroutine.
func (s *Store) Add(m state.Moment) {
	s.thin()
	compressor := s.compressor
	c := &Checkpoint{Tick: m.Tick, Size: m.State.Size(), commands: m.Commands, accounts: m.Accounts, packed: sync.OnceValue(func() state.Image {
		return recode(m.State, func(data []byte) []byte { return slices.Clone(compressor().EncodeAll(data, nil)) })
	})}
	go c.packed()
	s.checkpoints = slices.Insert(s.checkpoints, s.upTo(m.Tick), c)
}

// Moment unpacks a checkpoint.
func (c *Checkpoint) Moment() state.Moment {
	decompressor := must(zstd.NewReader(nil, zstd.WithDecoderConcurrency(1)))
	defer decompressor.Close()
	unpack := func(data []byte) []byte { return must(decompressor.DecodeAll(data, nil)) }
	return state.Moment{Tick: c.Tick, Commands: c.commands, State: recode(c.packed(), unpack), Accounts: c.accounts}
}

func recode(image state.Image, code func([]byte) []byte) state.Image {
	image = slices.Clone(image)
	for i := range image {
		columns := slices.Clone(image[i].Columns)
		for j := range columns {
			columns[j].Data = code(columns[j].Data)
		}
		image[i].Columns = columns
	}
	return image
}

// upTo counts the checkpoints that are no later than a tick.
func (s *Store) upTo(tick protocol.Tick) int {
	n, _ := slices.BinarySearchFunc(s.checkpoints, tick+1, func(c *Checkpoint, tick protocol.Tick) int { return cmp.Compare(c.Tick, tick) })
	return n
}

// Latest returns the last checkpoint that is no later than a tick, or nil.
func (s *Store) Latest(tick protocol.Tick) *Checkpoint {
	if n := s.upTo(tick); n > 0 {
		return s.checkpoints[n-1]
	}
	return nil
}

// Until returns a store of the checkpoints that are no later than a tick.
func (s *Store) Until(tick protocol.Tick) *Store {
	return &Store{s.limits, slices.Clone(s.checkpoints[:s.upTo(tick)]), s.compressor}
}

// FirstFrom returns the first checkpoint that follows at least so many commands, or nil.
func (s *Store) FirstFrom(commands int32) *Checkpoint {
	if i := slices.IndexFunc(s.checkpoints, func(c *Checkpoint) bool { return c.commands >= commands }); i >= 0 {
		return s.checkpoints[i]
	}
	return nil
}

// After returns a store of the checkpoints that are later than a tick, for a log that has
// lost its first commands.
func (s *Store) After(tick protocol.Tick, dropped int32) *Store {
	later := &Store{limits: s.limits, compressor: s.compressor}
	for _, c := range s.checkpoints[s.upTo(tick):] {
		later.checkpoints = append(later.checkpoints, &Checkpoint{c.Tick, c.Size, c.commands - dropped, c.accounts, c.packed})
	}
	return later
}

// Bytes returns the memory that the checkpoints take once they are compressed.
func (s *Store) Bytes() (bytes int) {
	for _, c := range s.checkpoints {
		bytes += c.packed().Size()
	}
	return bytes
}

// thin makes room for one more like the latest. Each time, the one goes that
// leaves the smallest gap for its age, so gaps grow in proportion to age.
func (s *Store) thin() {
	for n := len(s.checkpoints); n > 0; n-- {
		latest := s.checkpoints[n-1]
		if n < s.limits.Count && s.Bytes()+latest.packed().Size() <= s.limits.Bytes {
			return
		}
		loss := func(i int) float64 {
			before, after := protocol.Tick(0), s.checkpoints[i+1].Tick
			if i > 0 {
				before = s.checkpoints[i-1].Tick
			}
			return float64(after-before) / float64(latest.Tick-before+1)
		}
		spare := 0
		for i := range n - 1 {
			if loss(i) < loss(spare) {
				spare = i
			}
		}
		s.checkpoints = slices.Delete(s.checkpoints, spare, spare+1)
	}
}
