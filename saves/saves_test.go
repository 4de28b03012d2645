package saves

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

func sampleRecord() *state.Record {
	image := state.Image{{Name: "t", Rows: 2, Columns: []state.Column{{Name: "c", Type: "i16", Width: 1, Data: []byte{1, 2, 3, 4}}}}}
	command := protocol.Command{
		Do: protocol.Place, Kind: "Größe 村", At: protocol.Tile{X: -1, Y: 2}, Drag: true, To: protocol.Tile{X: 3, Y: 4},
		Facing: protocol.East, Priority: -5, Active: true, Good: "g", Amount: 6,
	}
	return &state.Record{
		Summary: state.Summary{Seed: -9, Tick: 1 << 40, People: 4}, Rules: []byte("[people]"), State: image, Start: image,
		Pending: []protocol.TimedCommand{{Tick: 8, Command: command}}, Log: []protocol.TimedCommand{{Tick: 7, Command: command, Refusal: "no"}},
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
	if diff := cmp.Diff(Save{2, sampleRecord()}, must(Read(path))); diff != "" {
		t.Error(diff)
	}
	if data := must(os.ReadFile(path)); data[0] != 2 {
		t.Errorf("the file begins with %#x, not the msgpack integer 2", data[0])
	}
}

func TestAnyChangedMissingOrAddedByteIsCaught(t *testing.T) {
	good := must(encode(sampleRecord()))
	refuses := func(what string, at int, data []byte) {
		if _, err := decode(bytes.NewReader(data)); err == nil {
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
		"the file is empty":                                  {},
		"not a Hearthgrid save: it does not begin":           []byte("\x89PNG\r\n"),
		"not a Hearthgrid save, unless":                      []byte("seed = 7\n"),
		"format version 3, newer than this game's version 2": must(pack(3, nil)),
		"damaged: it is cut short":                           good[:len(good)/2],
		"damaged: the checksum of section 5":                 append(slices.Clone(good[:len(good)-1]), ^good[len(good)-1]),
		"damaged: it has no header section":                  must(pack(Version, nil)),
		"too many items":                                     withHeader([]byte{0xdd, 0xff, 0xff, 0xff, 0xff}),
		"header section cannot be read: unexpected EOF":      withHeader([]byte{0xc6, 0xff, 0xff, 0xff, 0xff}),
		"nested too deeply":                                  withHeader(bytes.Repeat([]byte{0x91}, 1<<20)),
		"goes on past its end":                               withHeader([]byte{0x80, 0}),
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

func TestEachColonyKeepsItsOwnSaveAndTheNewestIsFound(t *testing.T) {
	folder := Folder(filepath.Join(t.TempDir(), "saves"))
	if len(folder.Recent()) > 0 {
		t.Errorf("a missing folder offers %s", folder.Recent())
	}
	first := folder.ColonyPath("", 7)
	if err := errors.Join(folder.Write(first, sampleRecord()), folder.Write(folder.QuickPath(), sampleRecord())); err != nil {
		t.Fatal(err)
	}
	if folder.ColonyPath(first, 7) != first || folder.ColonyPath("", 7) == first || folder.ColonyPath(folder.QuickPath(), 7) == folder.QuickPath() {
		t.Error("only the colony that came from a colony's save may overwrite it")
	}
	if err := os.Chtimes(first, time.Time{}, time.Now().Add(time.Hour)); err != nil || !slices.Equal(folder.Recent(), []string{first, folder.QuickPath()}) {
		t.Errorf("the saves are %s (%v), want %s first", folder.Recent(), err, first)
	}
}

// FuzzSections gets past the checksums, to what is decoded behind them.
func FuzzSections(f *testing.F) {
	_, sections, _ := unpack(bytes.NewReader(must(encode(sampleRecord()))))
	f.Add(sections["history"])
	f.Add(sections["state"])
	f.Fuzz(func(t *testing.T, data []byte) {
		var past history
		if err := get(map[string][]byte{"history": data}, "history", &past); err == nil && len(past.Log)+len(past.Start) > len(data) {
			t.Errorf("%d bytes gave %d commands and %d tables", len(data), len(past.Log), len(past.Start))
		}
	})
}
