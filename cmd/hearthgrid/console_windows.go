package main

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// closeOwnConsole closes the console that Windows opens for a double-click. One that is shared, as with a shell, stays.
func closeOwnConsole() {
	kernel := windows.NewLazySystemDLL("kernel32.dll")
	var process uint32
	users, _, _ := kernel.NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&process)), 1)
	if users == 1 {
		_, _, _ = kernel.NewProc("FreeConsole").Call() // If this fails, the console merely stays open.
	}
}
