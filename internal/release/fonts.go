package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
)

// The font's module names its glyphs' licences only in its README, and lacks the
// text of the Open Font License, which Ebitengine's text shaper happens to carry.
const (
	fontModule = "github.com/hajimehoshi/bitmapfont/v4"
	oflModule  = "github.com/go-text/typesetting"
	oflFile    = "font/testdata/OFL.txt"
	oflTitle   = "SIL OPEN FONT LICENSE Version 1.1"
)

// fontHolders comes from the README and the font files under internal/ of fontVersion.
const (
	fontVersion = "v4.2.0"
	fontHolders = `These fonts, which README.md lists among the sources of the glyphs, are under the licence below.

Ark Pixel Font: Copyright (c) 2021, TakWolf (https://takwolf.com)
Cubic 11: Copyright (c) 2022-2025 ACh; Copyright (c) 2022 Cubic 11 Project Authors;
  Copyright (c) 2005 M+ FONTS PROJECT; Copyright (C) 2002-2004 COZ
Galmuri: Copyright (c) 2019-2025 Lee Minseo (quiple@quiple.dev)
Arabic glyphs: by MansourSorosoro (Eternal Dream Arabization)

`
)

// fontNotices returns the notices of the glyphs, if they are linked.
func fontNotices(linked map[string]dependency) ([]file, error) {
	font, ok := linked[fontModule]
	if !ok {
		return nil, nil
	}
	if font.version != fontVersion {
		return nil, fmt.Errorf("%s is at %s; check its fonts against fontHolders, then update fontVersion", fontModule, font.version)
	}
	readme, err := fs.ReadFile(font.source, "README.md")
	if err != nil {
		return nil, fmt.Errorf("%s: %w", fontModule, err)
	}
	ofl, err := openFontLicence(linked)
	if err != nil {
		return nil, err
	}
	return []file{
		{path: path.Join(noticeFolder, fontModule, "README.md"), data: readme},
		{path: path.Join(noticeFolder, fontModule, "OFL.txt"), data: append([]byte(fontHolders), ofl...)},
	}, nil
}

// openFontLicence returns the text without the heading of the font that it came with.
func openFontLicence(linked map[string]dependency) ([]byte, error) {
	if carrier, ok := linked[oflModule]; ok {
		text, err := fs.ReadFile(carrier.source, oflFile)
		if start := bytes.Index(text, []byte(oflTitle)); err == nil && start >= 0 {
			return text[start:], nil
		}
	}
	return nil, fmt.Errorf("the font needs the text of the Open Font License, which is no longer in %s/%s", oflModule, oflFile)
}
