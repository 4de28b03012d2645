package main

import (
	"fmt"
	"regexp"
	"strconv"
)

const (
	productName = "Hearthgrid"
	description = "A colony game in which every settler is simulated"
)

// releaseNumber is the major, minor and patch numbers that Windows and macOS show.
type releaseNumber [3]uint16

var taggedVersion = regexp.MustCompile(`^v?(\d{1,4})\.(\d{1,4})(?:\.(\d{1,4}))?(?:$|[-+])`)

// numberOf returns zeros for a version that does not start with a tag such as v1.2.3.
func numberOf(version string) (number releaseNumber) {
	if parts := taggedVersion.FindStringSubmatch(version); parts != nil {
		for i, part := range parts[1:] {
			n, _ := strconv.Atoi(part) // A missing patch number is 0.
			number[i] = uint16(n)
		}
	}
	return number
}

func (n releaseNumber) String() string { return fmt.Sprintf("%d.%d.%d", n[0], n[1], n[2]) }

// forDesktop returns the binary, with whatever gives it a name and an icon on its system's desktop.
func (p platform) forDesktop(binary file, version string, art icon) ([]file, error) {
	switch p.os {
	case "darwin":
		return appBundle(binary, version, art), nil
	case "windows":
		var err error
		binary.data, err = withResources(binary.data, version, art)
		return []file{binary}, err
	default:
		return append(desktopEntry(art), binary), nil
	}
}

// desktopEntry returns files laid out as they are under ~/.local or /usr. StartupWMClass is the class that render gives its window.
func desktopEntry(art icon) []file {
	files := []file{{path: "share/applications/hearthgrid.desktop", data: fmt.Appendf(nil, `[Desktop Entry]
Type=Application
Name=%s
Comment=%s
Exec=hearthgrid
Icon=hearthgrid
Terminal=false
Categories=Game;Simulation;
StartupWMClass=Hearthgrid
`, productName, description)}}
	for _, side := range iconSides {
		files = append(files, file{path: fmt.Sprintf("share/icons/hicolor/%dx%[1]d/apps/hearthgrid.png", side), data: art.png(side, 100)})
	}
	return files
}

// appBundle moves the binary into a bundle, and leaves a link in its place for the terminal.
func appBundle(binary file, version string, art icon) []file {
	const contents = productName + ".app/Contents/"
	inside := file{path: contents + "MacOS/" + binary.path, data: binary.data, executable: true}
	return []file{
		inside,
		{path: binary.path, linkTo: inside.path},
		{path: contents + "Resources/hearthgrid.icns", data: art.icns()},
		{path: contents + "Info.plist", data: fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>CFBundleInfoDictionaryVersion</key><string>6.0</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleIdentifier</key><string>hearthgrid.game</string>
	<key>CFBundleName</key><string>%s</string>
	<key>CFBundleExecutable</key><string>%s</string>
	<key>CFBundleIconFile</key><string>hearthgrid.icns</string>
	<key>CFBundleShortVersionString</key><string>%s</string>
	<key>CFBundleVersion</key><string>%[3]s</string>
	<key>LSApplicationCategoryType</key><string>public.app-category.simulation-games</string>
	<key>LSMinimumSystemVersion</key><string>12.0</string>
	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`, productName, binary.path, numberOf(version))},
	}
}
