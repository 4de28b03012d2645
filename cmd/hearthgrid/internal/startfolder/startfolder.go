// Package startfolder remembers the working folder that the program was started in. Inside a macOS app bundle,
// Ebitengine changes it as its packages are initialised, and relative paths would then lead into the bundle.
//
// It must import nothing but syscall. Go initialises first whichever package is ready and has the first import
// path, so this one then comes before os, and so before anything that can change the folder through os.
package startfolder

import "syscall"

var folder, unknown = syscall.Getwd()

// Restore goes back to that folder. If it cannot be named or entered, no relative path could be opened from it.
func Restore() {
	if unknown == nil {
		_ = syscall.Chdir(folder)
	}
}
