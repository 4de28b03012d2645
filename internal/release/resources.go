package main

import (
	"bytes"
	"errors"
	"image"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
)

// withResources returns a Windows program with the icon, and with the version that its Properties show.
func withResources(program []byte, release string, art icon) ([]byte, error) {
	var pictures []image.Image
	for _, side := range iconSides {
		pictures = append(pictures, art.picture(side, 100))
	}
	icons, err := winres.NewIconFromImages(pictures)
	if err != nil {
		return nil, err
	}
	n := numberOf(release)
	info := version.Info{FileVersion: [4]uint16{n[0], n[1], n[2]}, ProductVersion: [4]uint16{n[0], n[1], n[2]}}
	for key, value := range map[string]string{
		version.ProductName: productName, version.FileDescription: productName, version.Comments: description,
		version.ProductVersion: release, version.FileVersion: release, version.OriginalFilename: "hearthgrid.exe",
	} {
		err = errors.Join(err, info.Set(version.LangDefault, key, value))
	}
	var resources winres.ResourceSet
	var patched bytes.Buffer
	resources.SetVersionInfo(info)
	err = errors.Join(err, resources.SetIcon(winres.ID(1), icons), resources.WriteToEXE(&patched, bytes.NewReader(program)))
	return patched.Bytes(), err
}
