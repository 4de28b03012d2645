package saves

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

func TestAClaimHoldsUnderEveryNameAndAcrossWrites(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need privileges there, and an open file cannot be removed")
	}
	for _, name := range []string{"a.hgsave", strings.Repeat("x", 248) + Extension} {
		folder, other := t.TempDir(), t.TempDir()
		path, link, linkedFolder := filepath.Join(folder, name), filepath.Join(other, "link"), filepath.Join(other, "folder")
		if err := errors.Join(os.Symlink(filepath.Join("folder", name), link), os.Symlink(folder, linkedFolder)); err != nil {
			t.Fatal(err)
		}
		t.Chdir(folder)
		file := must(Claim(path))
		for round := range 3 { // before the file exists, after it is written, and after its lock file was cleared away
			for _, alias := range []string{path, name, link, filepath.Join(linkedFolder, name)} {
				if err := Write(alias, sampleRecord()); !errors.Is(err, ErrInPlay) {
					t.Errorf("round %d: writing %s gave %v", round, alias, err)
				}
			}
			if round == 1 {
				if err := os.Remove(must(filepath.Glob(".*.lock"))[0]); err != nil {
					t.Fatal(err)
				}
			}
			if err := file.Write(sampleRecord()); err != nil {
				t.Fatal(err)
			}
		}
		must(Read(link))
		if err := Folder(folder).Delete(path); !errors.Is(err, ErrInPlay) || len(Folder(folder).List()) != 1 {
			t.Errorf("deleting gave %v, and the folder lists %v", err, Folder(folder).List())
		}
		file.Release()
		if err := Write(link, sampleRecord()); err != nil || file.Write(sampleRecord()) == nil || len(must(os.ReadDir(folder))) != 1 {
			t.Errorf("after the release: %v, leaving %v", err, must(os.ReadDir(folder)))
		}
	}
}

func TestClaimsThatRaceNeverOverlap(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.hgsave")
	var holders, claims atomic.Int32
	var racers sync.WaitGroup
	for range 4 {
		racers.Go(func() {
			for range 300 {
				file, err := Claim(path)
				if err != nil {
					continue
				}
				claims.Add(1)
				if holders.Add(1) > 1 {
					t.Error("the file has two writers")
				}
				runtime.Gosched()
				holders.Add(-1)
				file.Release()
			}
		})
	}
	racers.Wait()
	if claims.Load() == 0 {
		t.Error("nobody could claim it")
	}
}

func TestSittingsAtOnceNeitherShareNorRemoveAutosaves(t *testing.T) {
	const sittings = 6 // whose files are more than the folder would keep
	folder := Folder(t.TempDir())
	var writers sync.WaitGroup
	all := make([]Autosaves, sittings)
	for i := range all {
		all[i] = Autosaves{Folder: folder, Hold: true}
		writers.Go(func() {
			record := sampleRecord()
			record.Summary.People = int32(i)
			for range autosavesOfAGame + 1 {
				if err := all[i].Write(record); err != nil {
					t.Error(err)
				}
			}
		})
	}
	writers.Wait()
	var kept [sittings]int
	for _, entry := range folder.List() {
		kept[must(Peek(entry.Path)).Summary.People]++
	}
	for i := range all {
		all[i].Release()
		if kept[i] != autosavesOfAGame {
			t.Errorf("sitting %d has %d autosaves", i, kept[i])
		}
	}
	if files := must(os.ReadDir(string(folder))); len(files) != sittings*autosavesOfAGame {
		t.Errorf("the folder holds %v", files)
	}
}
