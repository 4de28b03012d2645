//go:build !windows

package main

// closeOwnConsole has nothing to do where the system opens no console for a program.
func closeOwnConsole() {}
