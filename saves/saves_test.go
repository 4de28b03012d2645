package saves

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/vmihailenco/msgpack/v5"

	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

func sampleRecord() *state.Record {
	image := state.Image{{Name: "t", Rows: 2, Columns: []state.Column{{Name: "c", Type: "i16", Width: 1, Data: []byte{1, 2, 3, 4}}}}}
	command := protocol.Command{
		Do: protocol.Place, Kind: "Größe 村", At: protocol.Tile{X: -1, Y: 2}, Drag: true, To: protocol.Tile{X: 3, Y: 4},
		Facing: protocol.East, Priority: -5, Active: true, Good: "g", Amount: 6,
	}
	accounts := state.Accounts{Kept: true, Since: 2, Lines: []state.Account{{Flow: "made", Of: 3, By: -1, At: protocol.Tile{X: 4, Y: 5}, Total: 1 << 40, Hours: []int64{6, 7}, Days: []int64{8}}}}
	news := protocol.Notice{
		Tick: 4, Text: "Größe 村", Bad: true, Located: true, Death: true, Alarm: true,
		Spot: protocol.Spot{At: protocol.Tile{X: 1, Y: 2}, Person: 3, Building: 4}, Origin: protocol.Origin{Known: true, Tick: 2, At: protocol.Tile{X: 5, Y: 6}},
	}
	moment := state.Moment{Tick: 3, Commands: 1, State: image, Accounts: accounts}
	death := protocol.Death{
		Farewell: protocol.Farewell{Tick: 5, Name: protocol.Name{Given: "Ada", Family: "Reed"}, Cause: protocol.Starved},
		Spot:     protocol.Spot{At: protocol.Tile{X: 1, Y: 2}, Person: 3},
	}
	return &state.Record{
		Summary: protocol.Summary{Seed: -9, Tick: 1 << 40, People: 4, Thumbnail: protocol.Thumbnail{Width: 2, Height: 1, Covers: []protocol.Cover{1, protocol.CoverShops}}},
		Ruleset: "full", Rules: []byte("[people]"), State: image, Pending: []protocol.TimedCommand{{Tick: 8, Command: command}},
		History: state.History{
			Simulation: 6, Start: moment, Log: []protocol.TimedCommand{{Tick: 7, Command: command, Refusal: "no", Scripted: true}},
			Archive: []state.Moment{{Tick: 1, State: image, Dropped: state.CommandCount{Given: 2, Refused: 1}}}, Tables: []string{"t", "u"},
			Gaps: []protocol.Gap{{From: 1, To: 3, Cause: protocol.Thinned}}, Dropped: state.CommandCount{Given: 1 << 40, Refused: 9}, Marks: []protocol.Tick{0, 2},
			Digests: []state.Digest{{Tick: 4, Sums: []state.Sum{1, 1 << 31}}}, Checkpoints: []state.Moment{moment}, Deaths: []protocol.Death{death},
			Accounts: accounts, Notices: state.Notices{Kept: true, Since: 1, Entries: []state.LoggedNotice{{Notice: news, Topic: "deaths"}, {Topic: "town"}}},
			Readings: []protocol.Reading{{Tick: 3, Held: protocol.Amounts{1: 7, 15: 9, 63: 2}, Stock: protocol.Goods{1: 7, 15: 9}, Power: protocol.PowerBalance{Capacity: 100, Supplied: 90, Wanted: 120}}},
		},
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestARecordComesBackWhole(t *testing.T) {
	path := filepath.Join(t.TempDir(), "Größe 村 $(x).hgsave")
	if err := Write(path, sampleRecord()); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(Save{Version, sampleRecord()}, must(Read(path))); diff != "" {
		t.Error(diff)
	}
	if data := must(os.ReadFile(path)); data[0] != Version {
		t.Errorf("the file begins with %#x, not the msgpack integer %d", data[0], Version)
	}
}

func TestAnyChangedMissingOrAddedByteIsCaught(t *testing.T) {
	good := must(encode(sampleRecord()))
	refuses := func(what string, at int, data []byte) {
		if _, err := Decode(bytes.NewReader(data)); err == nil {
			t.Errorf("%s at byte %d went unnoticed", what, at)
		}
	}
	for i := range good {
		refuses("an end", i, good[:i])
		refuses("an extra byte", i+1, slices.Insert(slices.Clone(good), i+1, 0))
		for _, flip := range []byte{1, 2, 4, 8, 0x10, 0x1c, 0x20, 0x40, 0x80, 0xff} {
			bad := slices.Clone(good)
			bad[i] ^= flip
			refuses("a change", i, bad)
		}
	}
}

func TestABadFileGetsAClearErrorAndIsLeftAlone(t *testing.T) {
	good := must(encode(sampleRecord()))
	withHeader := func(data []byte) []byte { return must(pack(Version, []section{{"header", data}})) }
	for want, data := range map[string][]byte{
		"the file is empty":                        {},
		"not a Hearthgrid save: it does not begin": []byte("\x89PNG\r\n"),
		"not a Hearthgrid save, unless":            []byte("PK\x03\x04\x14\x00\x00\x00"),
		"not a Hearthgrid save but text":           []byte("seed = 7\n"),
		fmt.Sprintf("format version %d, newer than this game's version %d", Version+1, Version): must(pack(Version+1, nil)),
		"damaged: it is cut short":                        good[:len(good)/2],
		"damaged: the checksum of section 5":              append(slices.Clone(good[:len(good)-1]), ^good[len(good)-1]),
		"damaged: it has no header section":               must(pack(Version, nil)),
		"too many items":                                  withHeader([]byte{0xdd, 0xff, 0xff, 0xff, 0xff}),
		"header section cannot be read: unexpected EOF":   withHeader([]byte{0xc6, 0xff, 0xff, 0xff, 0xff}),
		"nested too deeply":                               withHeader(bytes.Repeat([]byte{0x91}, 1<<20)),
		"its thumbnail has an impossible size":            withHeader(must(msgpack.Marshal(header{Thumbnail: thumbnail{Width: 1 << 20, Height: 1 << 12}}))),
		"pending section cannot be read: it has too many": must(pack(Version, []section{{"pending", append([]byte{0xdd, 0, 0x10, 0, 0}, bytes.Repeat([]byte{0xc0}, 1<<20)...)}})),
		"goes on past its end":                            withHeader([]byte{0x80, 0}),
	} {
		path := filepath.Join(t.TempDir(), "bad.hgsave")
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Read(path); err == nil || !strings.HasPrefix(err.Error(), path) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if !bytes.Equal(must(os.ReadFile(path)), data) {
			t.Errorf("reading changed the file that gave %q", want)
		}
	}
}

func TestAnOversizedFileIsRefusedUnread(t *testing.T) {
	file := must(os.Create(filepath.Join(t.TempDir(), "huge.hgsave")))
	if err := errors.Join(file.Truncate(largestFile+1), file.Close()); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(file.Name()); !errors.Is(err, errTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestWritingReplacesAFileInsteadOfChangingIt(t *testing.T) {
	folder := t.TempDir()
	path, twin := filepath.Join(folder, "a.hgsave"), filepath.Join(folder, "b")
	if err := errors.Join(os.WriteFile(path, []byte("old"), 0o600), os.Link(path, twin), Write(path, sampleRecord())); err != nil {
		t.Fatal(err)
	}
	if old := must(os.ReadFile(twin)); string(old) != "old" {
		t.Errorf("the old file was written into: %q", old)
	}
	for _, bad := range []string{folder, filepath.Join(folder, "missing", "c.hgsave")} {
		if err := Write(bad, sampleRecord()); err == nil || !strings.HasPrefix(err.Error(), "cannot save to "+bad) {
			t.Errorf("writing to %s gave %v", bad, err)
		}
	}
	if entries := must(os.ReadDir(folder)); len(entries) != 2 {
		t.Errorf("left behind: %v", entries)
	}
}

func TestASmallFileCannotAskForMuchMemory(t *testing.T) {
	bomb, err := pack(Version, []section{{"state", make([]byte, 160<<20)}})
	if err == nil {
		t.Error("a file that would not open was written")
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err = Decode(bytes.NewReader(bomb))
	if runtime.ReadMemStats(&after); err == nil || !strings.Contains(err.Error(), "over the limit") || after.TotalAlloc-before.TotalAlloc > 1<<20 {
		t.Errorf("%d bytes took %d, and gave %v", len(bomb), after.TotalAlloc-before.TotalAlloc, err)
	}
}

// metered counts the bytes that are read.
type metered struct {
	*bytes.Reader
	read int
}

func (m *metered) ReadAt(p []byte, offset int64) (int, error) {
	m.read += len(p)
	return m.Reader.ReadAt(p, offset)
}

func TestPeekReadsOnlyTheHeaderAndYetSeesAFileCutShort(t *testing.T) {
	record := sampleRecord()
	record.Rules = make([]byte, 4<<20)
	must(rand.NewChaCha8([32]byte{}).Read(record.Rules))
	large := must(encode(record))
	file := &metered{Reader: bytes.NewReader(large)}
	if diff := cmp.Diff(Header{Version, record.Summary, record.Ruleset, record.Mods}, must(peek(file, file.Size()))); diff != "" || file.read > len(large)/50 {
		t.Errorf("read %d of %d bytes\n%s", file.read, len(large), diff)
	}
	good := must(encode(sampleRecord()))
	for size := range len(good) + 2 {
		if _, err := peek(bytes.NewReader(append(slices.Clip(good), 0)[:size]), int64(size)); (err == nil) != (size == len(good)) {
			t.Errorf("at %d of %d bytes: %v", size, len(good), err)
		}
	}
}

// FuzzSections gets past the checksums, to the migrations and what is decoded
// behind them. Whatever opens has to come back whole from a save of its own.
func FuzzSections(f *testing.F) {
	_, found, _ := unpack(bytes.NewReader(must(encode(sampleRecord()))))
	random := rand.New(rand.NewPCG(1, 2))
	for i, name := range sectionOrder {
		f.Add(uint8(i), false, found[name])
		for range 100 {
			changed := slices.Clone(found[name])
			changed[random.IntN(len(changed))] = byte(random.Uint32())
			f.Add(uint8(i+len(sectionOrder)*random.IntN(Version-1)), random.IntN(8) == 0, changed)
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, old bool, data []byte) {
		parts, version := convert(sectionOrder, func(name string) section { return section{name, found[name]} }), Version
		parts[int(which)%len(parts)].data = data
		if old {
			version = 1 + int(which)/len(parts)%(Version-1)
		}
		save, err := Decode(bytes.NewReader(must(pack(version, parts))))
		if err != nil {
			return
		}
		if diff := cmp.Diff(save.Record, must(Decode(bytes.NewReader(must(encode(save.Record))))).Record); diff != "" {
			t.Error(diff)
		}
	})
}

// FuzzFile has Peek agree with Decode.
func FuzzFile(f *testing.F) {
	f.Add(must(encode(sampleRecord())))
	f.Add(must(os.ReadFile("testdata/format1.hgsave")))
	f.Fuzz(func(t *testing.T, data []byte) {
		header, peeked := peek(bytes.NewReader(data), int64(len(data)))
		if save, err := Decode(bytes.NewReader(data)); err == nil && (peeked != nil || !cmp.Equal(header, Header{save.Version, save.Record.Summary, save.Record.Ruleset, save.Record.Mods})) {
			t.Errorf("it opens as %+v, but its header is %+v (%v)", save.Record.Summary, header, peeked)
		}
	})
}
