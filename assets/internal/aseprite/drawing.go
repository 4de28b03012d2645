package aseprite

import (
	"errors"
	"fmt"
	"image"
	"math"
	"time"
)

// mostLayers is the most layers in a drawing.
const mostLayers = 1024

// Drawing is one of Aseprite's own files.
type Drawing struct {
	Frames []FlatFrame
	Tags   []Tag
	Slices []Slice
}

// FlatFrame is the visible layers of a frame, as one picture.
type FlatFrame struct {
	Picture image.Image
	Lasts   time.Duration
}

var errDamaged = errors.New("the Aseprite file is damaged; save it again")

// Decode reads a .aseprite or .ase file. Before it makes any picture, it asks admit whether one of that size may be made.
func Decode(data []byte, admit func(size image.Point) error) (*Drawing, error) {
	file := &records{left: data}
	d := decoder{header: read[fileHeader](file), admit: admit}
	switch h := d.header; {
	case len(data) == 0:
		return nil, errors.New("the file is empty; save it again")
	case len(data) < 6 || read[[3]uint16](&records{left: data})[2] != fileMagic:
		return nil, errors.New("not an Aseprite file, whatever its name says")
	case file.short || int64(h.Bytes) > int64(len(data)):
		return nil, errors.New("the Aseprite file is cut short; save it again")
	case h.Frames > mostFrames:
		return nil, fmt.Errorf("more than the limit of %d frames", mostFrames)
	case min(h.Frames, h.Width, h.Height) == 0 || h.Depth != indexed && h.Depth != greyscale && h.Depth != rgba:
		return nil, errDamaged
	}
	for range d.header.Frames {
		if err := d.readFrame(file); err != nil {
			return nil, err
		}
	}
	if err := normaliseMeta(d.Tags, d.Slices); err != nil {
		return nil, err
	}
	return &d.Drawing, nil
}

// decoder is the state of reading one file.
type decoder struct {
	Drawing
	header fileHeader
	admit  func(image.Point) error

	palette    [256][4]uint8
	newPalette bool // An old one is then only a copy, with no transparency.
	layers     []layer
	groups     []layer       // those that the next layer may be in, outermost first
	cels       []map[int]cel // by frame, and then by layer
}

// layer has the visibility and the opacity that its groups leave it.
type layer struct {
	layerHeader
	shown bool
}

func (d *decoder) canvas() image.Rectangle {
	return image.Rect(0, 0, int(d.header.Width), int(d.header.Height))
}

func (d *decoder) readFrame(file *records) error {
	header := read[frameHeader](file)
	frame := file.rest(header, header.Bytes)
	if frame.short || header.Magic != frameMagic {
		return errDamaged
	}
	if err := d.admit(d.canvas().Max); err != nil {
		return err
	}
	d.cels = append(d.cels, map[int]cel{})
	for len(frame.left) > 0 {
		header := read[chunkHeader](frame)
		chunk := frame.rest(header, header.Bytes)
		err := d.readChunk(header.Kind, chunk)
		if chunk.short {
			return errDamaged
		} else if err != nil {
			return err
		}
	}
	picture, err := d.flatten(d.cels[len(d.cels)-1])
	d.Frames = append(d.Frames, FlatFrame{picture, time.Duration(max(header.Milliseconds, 1)) * time.Millisecond})
	return err
}

func (d *decoder) readChunk(kind chunkKind, chunk *records) error {
	switch kind {
	case layerChunk:
		return d.readLayer(chunk)
	case celChunk:
		return d.readCel(chunk)
	case paletteChunk:
		d.readPalette(chunk)
	case oldPaletteChunk:
		d.readOldPalette(chunk)
	case tagsChunk:
		return d.readTags(chunk)
	case sliceChunk:
		return d.readSlice(chunk)
	}
	return nil
}

func (d *decoder) readLayer(chunk *records) error {
	l := layer{layerHeader: read[layerHeader](chunk)}
	name := chunk.name()
	if int(l.Level) > len(d.groups) {
		return errDamaged
	}
	l.shown, d.groups = l.Flags&(visibleLayer|referenceLayer) == visibleLayer, d.groups[:l.Level]
	if d.header.Flags&layersHaveOpacity == 0 || l.Kind == groupLayer && d.header.Flags&groupsHaveOpacity == 0 {
		l.Opacity = math.MaxUint8
	}
	if l.Level > 0 {
		group := d.groups[l.Level-1]
		l.shown, l.Opacity = l.shown && group.shown, uint8(int(l.Opacity)*int(group.Opacity)/math.MaxUint8)
	}
	switch {
	case len(d.layers) == mostLayers:
		return fmt.Errorf("more than the limit of %d layers", mostLayers)
	case l.Kind == tilemapLayer && l.shown:
		return fmt.Errorf("layer %q is a tilemap, which the game cannot read; convert it to an ordinary layer, or export a sheet", name)
	case l.Kind == groupLayer:
		d.groups = append(d.groups, l)
	}
	d.layers = append(d.layers, l)
	return nil
}

func (d *decoder) readPalette(chunk *records) {
	d.newPalette = true
	header := read[paletteHeader](chunk)
	for i := header.First; i <= min(header.Last, math.MaxUint8); i++ {
		entry := read[paletteEntry](chunk)
		d.palette[i] = entry.Colour
		if entry.Flags != 0 {
			chunk.name()
		}
	}
}

// readOldPalette reads the form that Aseprite still writes for a palette with no transparency.
func (d *decoder) readOldPalette(chunk *records) {
	var at uint8
	for packets := read[uint16](chunk); packets > 0 && !d.newPalette && !chunk.short; packets-- {
		at += read[uint8](chunk)
		for range int(read[uint8](chunk)-1) + 1 { // A count of zero means 256.
			rgb := read[[3]uint8](chunk)
			d.palette[at] = [...]uint8{rgb[0], rgb[1], rgb[2], math.MaxUint8}
			at++
		}
	}
}

func (d *decoder) readTags(chunk *records) error {
	count := int(read[tagsHeader](chunk).Tags)
	if len(d.Tags)+count > mostFrames {
		return fmt.Errorf("more than the limit of %d tags", mostFrames)
	}
	for range count {
		header := read[tagHeader](chunk)
		if int(header.Direction) >= len(directions) {
			return errDamaged
		}
		d.Tags = append(d.Tags, Tag{Name: chunk.name(), From: int(header.From), To: int(header.To), Direction: Direction(directions[header.Direction])})
	}
	return nil
}

func (d *decoder) readSlice(chunk *records) error {
	header := read[sliceHeader](chunk)
	slice := Slice{Name: chunk.name()}
	if len(d.Slices) == mostFrames || header.Keys > mostFrames {
		return fmt.Errorf("more than the limit of %d slices, or keys in one", mostFrames)
	}
	narrow := func(n int32) int16 { return int16(min(max(n, math.MinInt16), math.MaxInt16)) }
	for range header.Keys {
		at := read[sliceKey](chunk)
		key := Key{Frame: int(at.Frame), Bounds: Box{narrow(at.X), narrow(at.Y), Size{narrow(at.Width), narrow(at.Height)}}}
		if header.Flags&sliceHasCentre != 0 {
			read[[4]int32](chunk)
		}
		if header.Flags&sliceHasPivot != 0 {
			pivot := read[[2]int32](chunk)
			key.Pivot = &Pivot{narrow(pivot[0]), narrow(pivot[1])}
		}
		slice.Keys = append(slice.Keys, key)
	}
	d.Slices = append(d.Slices, slice)
	return nil
}
