package main

import (
	"bytes"
	"debug/pe"
	"encoding/binary"
	"encoding/xml"
	"image/png"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
)

func TestOnlyATagGivesAReleaseItsNumber(t *testing.T) {
	for name, want := range map[string]string{
		"v1.2.3": "1.2.3", "v1.20.3-4-g0123456789ab-dirty": "1.20.3", "2.5": "2.5.0", "devel": "0.0.0", "123456789012": "0.0.0", "v70000.1.1": "0.0.0",
	} {
		if got := numberOf(name).String(); got != want {
			t.Errorf("%s is numbered %s, want %s", name, got, want)
		}
	}
}

// forDesktop returns the files by their paths.
func forDesktop(system string, program []byte) map[string]file {
	byPath := map[string]file{}
	binary := file{path: "hearthgrid", data: program, executable: true}
	for _, f := range must(platform{system, "amd64"}.forDesktop(binary, "v1.2.3-rc1", must(readIcon(os.DirFS("../.."))))) {
		byPath[f.path] = f
	}
	return byPath
}

func TestTheAppBundleHasWhatItsPropertyListNames(t *testing.T) {
	const contents = "Hearthgrid.app/Contents"
	files := forDesktop("darwin", []byte("code"))
	var list struct {
		Keys    []string `xml:"dict>key"`
		Strings []string `xml:"dict>string"`
	}
	if err := xml.Unmarshal(files[contents+"/Info.plist"].data, &list); err != nil {
		t.Fatal(err)
	}
	value := func(key string) string { return list.Strings[slices.Index(list.Keys, key)] }
	program := files[path.Join(contents, "MacOS", value("CFBundleExecutable"))]
	if !program.executable || string(program.data) != "code" || files["hearthgrid"].linkTo != program.path || value("CFBundleVersion") != "1.2.3" {
		t.Errorf("the program is %+v and the link %+v, with %+v", program, files["hearthgrid"], list)
	}

	icons := files[path.Join(contents, "Resources", value("CFBundleIconFile"))].data
	if !bytes.HasPrefix(icons, binary.BigEndian.AppendUint32([]byte("icns"), uint32(len(icons)))) {
		t.Fatalf("the icon starts with %.8q", icons)
	}
	sides := map[string]int{}
	for rest := icons[8:]; len(rest) > 0; rest = rest[binary.BigEndian.Uint32(rest[4:]):] {
		sides[string(rest[:4])] = must(png.DecodeConfig(bytes.NewReader(rest[8:]))).Width
	}
	if sides["ic07"] != 128 || sides["ic10"] != 1024 {
		t.Errorf("the icon's sizes are %v", sides)
	}
}

func TestTheDesktopEntryNamesTheProgramAndIconBesideIt(t *testing.T) {
	files, entry := forDesktop("linux", []byte("code")), map[string]string{}
	for line := range strings.Lines(string(files["share/applications/hearthgrid.desktop"].data)) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		entry[key] = value
	}
	picture := must(png.Decode(bytes.NewReader(files["share/icons/hicolor/48x48/apps/"+entry["Icon"]+".png"].data)))
	_, _, _, middle := picture.At(24, 24).RGBA()
	if !files[entry["Exec"]].executable || picture.Bounds().Dx() != 48 || middle == 0 {
		t.Errorf("the entry is %v, and its icon has the size %v and the opacity %d", entry, picture.Bounds(), middle)
	}
}

// emptyProgram returns the least that passes for a Windows program: its headers, and one section of zeros.
func emptyProgram() []byte {
	const headersAt, fileBlock, page = 0x40, 0x400, 0x1000
	program := append(make([]byte, headersAt), "PE\x00\x00"...)
	copy(program, "MZ")
	program[0x3c] = headersAt
	optional := pe.OptionalHeader64{
		Magic: 0x20b, SectionAlignment: page, FileAlignment: fileBlock, SizeOfHeaders: fileBlock, SizeOfImage: 2 * page, NumberOfRvaAndSizes: 16,
	}
	program = must(binary.Append(program, binary.LittleEndian, struct {
		pe.FileHeader
		pe.OptionalHeader64
		pe.SectionHeader32
	}{
		pe.FileHeader{Machine: pe.IMAGE_FILE_MACHINE_AMD64, NumberOfSections: 1, SizeOfOptionalHeader: uint16(binary.Size(optional))},
		optional,
		pe.SectionHeader32{VirtualSize: fileBlock, VirtualAddress: page, SizeOfRawData: fileBlock, PointerToRawData: fileBlock},
	}))
	return append(program, make([]byte, 2*fileBlock-len(program))...)
}

func TestAWindowsProgramGetsItsIconAndVersionTheSameEveryTime(t *testing.T) {
	program := forDesktop("windows", emptyProgram())["hearthgrid"].data
	resources := must(winres.LoadFromEXE(bytes.NewReader(program)))
	if _, err := resources.GetIcon(winres.ID(1)); err != nil {
		t.Error(err)
	}
	info := must(version.FromBytes(resources.Get(winres.RT_VERSION, winres.ID(1), version.LangDefault)))
	if texts := info.Table().GetMainTranslation(); info.FileVersion != [4]uint16{1, 2, 3} || texts[version.ProductVersion] != "v1.2.3-rc1" {
		t.Errorf("the version is %v, with %v", info.FileVersion, texts)
	}
	if !bytes.Equal(program, forDesktop("windows", emptyProgram())["hearthgrid"].data) {
		t.Error("a second build differs")
	}
}
