package saves

import (
	"path/filepath"
	"strings"
	"testing"

	"hearthgrid/sim/protocol"
)

func TestAColonysFileIsNamedAfterItsTownWhateverThatIsCalled(t *testing.T) {
	folder, longest := Folder(filepath.Join(t.TempDir(), "saves")), strings.Repeat("𠀀", protocol.LongestName)
	for _, c := range []struct{ town, file string }{
		{"Oak Ford", "colony--9-1@Oak-Ford"},
		{"Oak/Ford", "colony--9-2@Oak-Ford"},
		{"Oak Ford", "colony--9-3@Oak-Ford"},
		{"Größe 村 नगरी", "colony--9-1@Größe-村-नगरी"},
		{`../..\up.`, "colony--9-1@up"},
		{"CON", "colony--9-1@CON"},
		{"$(rm -rf *); %41\u202e", "colony--9-1@rm-rf-41"},
		{"...", "colony--9-1"},
		{longest, "colony--9-2@" + longest[:4*longestSuffix]},
	} {
		record := sampleRecord()
		record.Summary.Name = c.town
		file := must(folder.ClaimColony(c.town, record.Summary.Seed))
		err := file.Write(record)
		file.Release()
		if err != nil || file.Path() != folder.path(c.file+Extension) || badOnWindows.MatchString(c.file+Extension) {
			t.Fatalf("%q went to %s: %v", c.town, file.Path(), err)
		}
		if got := must(Peek(file.Path())).Summary.Name; got != c.town || folder.ColonyPath(file.Path(), 0) != file.Path() || NamesOtherTown(file.Path(), c.town) {
			t.Errorf("%q came back as %q, or its file is not known for its own", c.town, got)
		}
	}
}

func TestTitlesNameTheTownIfItIsKnown(t *testing.T) {
	for _, c := range []struct{ file, town, want string }{
		{"colony-7-2@Oak-Ford", "Oak/Ford", "Oak/Ford (2)"},
		{"colony-7-2@Oak-Ford", "", "Oak-Ford (2)"},
		{"colony-7-2", "", "Colony 7 (2)"},
		{"autosave-7-1", "100%s", "Autosave of 100%s (1)"},
		{"future-7-1", "", "Abandoned future of colony 7 (1)"},
		{"before the fire", "Oakford", "before the fire"},
		{strings.TrimSuffix(must(fileFor("colony-7-1@Oak")), Extension), "Oakford", "colony-7-1@Oak"},
	} {
		if got := TitleWithTown(c.file+Extension, c.town); got != c.want {
			t.Errorf("%s of %q is called %q", c.file, c.town, got)
		}
	}
}

func TestAHeaderMayLackItsTownButNotHoldAnImpossibleOne(t *testing.T) {
	if h, err := Peek("testdata/format4.hgsave"); err != nil || h.Summary.Name != "" {
		t.Errorf("an older save is of %q: %v", h.Summary.Name, err)
	}
	for _, town := range []string{"a\x1b[2J", "\xff", strings.Repeat("a", protocol.LongestName+1)} {
		if _, err := loadHeader(header{Name: town}); err == nil {
			t.Errorf("%q was let through", town)
		}
	}
}
