package main

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"hearthgrid/cmd/hearthgrid/internal/source"
	"hearthgrid/internal/wholefile"
	"hearthgrid/render"
	"hearthgrid/sim/protocol"
)

// builtArea is the value of --area that stands for all that has been built.
const builtArea = "built"

type pictureCommand struct {
	File    string  `arg:"" help:"A save (.hgsave), a scenario (.toml) or the name of a built-in scenario: ${scenarios}."`
	Out     string  `arg:"" help:"The PNG file to write."`
	Area    *string `placeholder:"X,Y,W,H" help:"The tiles to draw: their top-left corner, width and height, or 'built' for all that is built (default: the whole map)."`
	Scale   *string `placeholder:"PIXELS" help:"The side of a tile: 1 to 96, or 0.5, 0.25, 0.125 or 0.0625 (default: the most up to 32 that keeps the picture within 2048 pixels)."`
	Overlay string  `placeholder:"NAME" help:"Colour the map by an overlay, such as power, road, jobs, traffic or needs."`
	modFlag
}

func (pictureCommand) Help() string {
	return "Example: hearthgrid picture village village.png --area built --overlay jobs"
}

func (c pictureCommand) Run(with console) error {
	options, err := c.options()
	if err != nil {
		return err
	}
	if err := c.checkOut(); err != nil {
		return err
	}
	loader := c.loader()
	game, err := layOut(source.Source{File: c.File}, 0, loader)
	if err != nil {
		return err
	}
	if err := checkNotASprite(c.Out, loader.Paths); err != nil {
		return err
	}
	look := game.Snapshots()
	if c.Area != nil && *c.Area == builtArea {
		options.Area = render.BuiltUp(look)
	}
	options.Sheets = loader.Sheets
	picture, used, err := render.Picture(game.Catalog(), look, options)
	if err != nil {
		return err
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return err
	}
	if err := wholefile.Write(c.Out, encoded.Bytes()); err != nil {
		return c.cannotSave(err)
	}
	area := used.Area
	_, err = fmt.Fprintf(with.out, "Wrote %s: %d×%d pixels, of the area %d,%d,%d,%d at scale %v, at tick %d.\n", c.Out, picture.Rect.Dx(), picture.Rect.Dy(),
		area.Min.X, area.Min.Y, area.Max.X-area.Min.X, area.Max.Y-area.Min.Y, used.Scale, game.Tick())
	return err
}

// options reads the flags and checks them, before any time goes into opening the game.
func (c pictureCommand) options() (options render.PictureOptions, err error) {
	options.Overlay = c.Overlay
	if c.Area != nil && *c.Area != builtArea {
		if options.Area, err = parseArea(*c.Area); err != nil {
			return options, err
		}
	}
	if c.Scale != nil {
		if options.Scale, err = strconv.ParseFloat(*c.Scale, 64); err != nil || options.Scale <= 0 {
			return options, fmt.Errorf("--scale is %.30q; it must be a number of pixels above 0, such as 16 or 0.5", *c.Scale)
		}
	}
	return options, options.Check()
}

func parseArea(text string) (protocol.Rect, error) {
	// Two numbers of this many bits add up without overflow.
	const bits = 30
	var numbers [4]int32
	malformed := fmt.Errorf("--area is %.60q; it must be X,Y,W,H in whole tiles, such as 10,20,64,48, or %s", text, builtArea)
	fields := strings.Split(text, ",")
	if len(fields) != len(numbers) {
		return protocol.Rect{}, malformed
	}
	for i, field := range fields {
		n, err := strconv.ParseInt(strings.TrimSpace(field), 10, bits)
		if errors.Is(err, strconv.ErrRange) {
			return protocol.Rect{}, fmt.Errorf("--area has %.30s, which is far beyond any map", field)
		} else if err != nil {
			return protocol.Rect{}, malformed
		}
		numbers[i] = int32(n)
	}
	corner, size := protocol.Tile{X: numbers[0], Y: numbers[1]}, protocol.Tile{X: numbers[2], Y: numbers[3]}
	if size.X < 1 || size.Y < 1 {
		return protocol.Rect{}, fmt.Errorf("--area is %d×%d tiles; its width and height must be at least 1", size.X, size.Y)
	}
	return protocol.Rect{Min: corner, Max: corner.Add(size)}, nil
}

func (c pictureCommand) checkOut() error {
	if c.File == "" {
		return errors.New("the name of the save or scenario is empty")
	}
	if sameFile(c.File, c.Out) {
		return fmt.Errorf("cannot save to %s: that would overwrite the game that is to be drawn", c.Out)
	}
	if !strings.EqualFold(filepath.Ext(c.Out), ".png") {
		return fmt.Errorf("cannot save to %s: a picture's name must end in .png", c.Out)
	}
	if err := checkOutput(c.Out); err != nil {
		return err
	}
	if err := wholefile.Probe(c.Out); err != nil {
		return c.cannotSave(err)
	}
	return nil
}

func (c pictureCommand) cannotSave(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err // Its path is that of a temporary file.
	}
	return fmt.Errorf("cannot save to %s: %w", c.Out, err)
}

// checkNotASprite keeps a picture out of the mods' art, which is input too.
func checkNotASprite(out string, mods []string) error {
	if target, err := filepath.EvalSymlinks(out); err == nil {
		out = target
	}
	for _, mod := range mods {
		if sameFile(filepath.Dir(out), filepath.Join(mod, "sprites")) {
			return fmt.Errorf("cannot save to %s: that folder holds the sprites of the mod %s", out, mod)
		}
	}
	return nil
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	if err != nil {
		return false
	}
	second, err := os.Stat(b)
	return err == nil && os.SameFile(first, second)
}
