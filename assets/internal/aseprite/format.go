package aseprite

// These are the records of Aseprite's own files, laid out for encoding/binary. The format is described at
// https://github.com/aseprite/aseprite/blob/main/docs/ase-file-specs.md.

const (
	fileMagic  = 0xa5e0
	frameMagic = 0xf1fa
)

type fileHeader struct {
	Bytes                               uint32
	Magic, Frames, Width, Height, Depth uint16
	Flags                               uint32
	_                                   [10]byte
	TransparentIndex                    uint8
	_                                   [3]byte
	Colours                             uint16
	_                                   [94]byte
}

// The depths, in bits to a pixel.
const (
	indexed   = 8
	greyscale = 16
	rgba      = 32
)

// The flags of a file.
const (
	layersHaveOpacity = 1 << 0
	groupsHaveOpacity = 1 << 1
)

type frameHeader struct {
	Bytes                          uint32 // including this header
	Magic, OldChunks, Milliseconds uint16
	_                              [2]byte
	Chunks                         uint32 // zero if OldChunks says
}

type chunkHeader struct {
	Bytes uint32 // including this header
	Kind  chunkKind
}

type chunkKind uint16

const (
	oldPaletteChunk chunkKind = 0x0004
	layerChunk      chunkKind = 0x2004
	celChunk        chunkKind = 0x2005
	tagsChunk       chunkKind = 0x2018
	paletteChunk    chunkKind = 0x2019
	sliceChunk      chunkKind = 0x2022
)

// A layerHeader is followed by the layer's name.
type layerHeader struct {
	Flags, Kind uint16
	Level       uint16 // how many groups it is in
	_           [4]byte
	BlendMode   uint16 // zero is normal
	Opacity     uint8
	_           [3]byte
}

// The flags of a layer.
const (
	visibleLayer    = 1 << 0
	backgroundLayer = 1 << 3
	referenceLayer  = 1 << 6
)

// The kinds of layer.
const (
	imageLayer = iota
	groupLayer
	tilemapLayer
)

// A celHeader is followed by a celSize and pixels, or by the number of the frame that it is linked to.
type celHeader struct {
	Layer   uint16
	X, Y    int16
	Opacity uint8
	Kind    uint16
	ZIndex  int16 // how many layers it is moved up
	_       [5]byte
}

type celSize struct{ Width, Height uint16 }

// The kinds of cel.
const (
	rawCel = iota
	linkedCel
	compressedCel
)

type paletteHeader struct {
	Size, First, Last uint32
	_                 [8]byte
}

// A paletteEntry is followed by a name if it has any flags.
type paletteEntry struct {
	Flags  uint16
	Colour [4]uint8
}

type tagsHeader struct {
	Tags uint16
	_    [8]byte
}

// A tagHeader is followed by the tag's name.
type tagHeader struct {
	From, To  uint16
	Direction uint8 // an index into directions
	_         [12]byte
}

// A sliceHeader is followed by the slice's name and its keys.
type sliceHeader struct {
	Keys, Flags uint32
	_           [4]byte
}

// The flags of a slice, which say what follows each key.
const (
	sliceHasCentre = 1 << 0
	sliceHasPivot  = 1 << 1
)

type sliceKey struct{ Frame, X, Y, Width, Height int32 }
