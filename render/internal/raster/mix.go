package raster

// RGB returns the opaque colour that is written 0xRRGGBB.
func RGB(hex uint32) Colour { return opaque | Colour(hex&0xff<<16|hex&0xff00|hex>>16) }

// Opaque reports whether nothing shows through c.
func (c Colour) Opaque() bool { return c >= opaque }

// Channels returns the red, green and blue of c, each from 0 to 255.
func (c Colour) Channels() (r, g, b int) {
	return int(uint8(c)), int(uint8(c >> 8)), int(uint8(c >> 16))
}

// Brightness returns how light c looks, from 0 to 255.
func (c Colour) Brightness() int {
	r, g, b := c.Channels()
	return (77*r + 150*g + 29*b) >> 8
}

// Towards returns the colour that is a share, out of 255, of the way to another.
func (c Colour) Towards(other Colour, share uint8) Colour {
	return c.Faded(^share) + other.Faded(share)
}
