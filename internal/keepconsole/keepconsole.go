// Package hideconsole takes the place of Ebitengine's module of that name, by a line in the game's go.mod,
// and does nothing. The real one closes a console that Windows opened for the program before main has seen
// the subcommand, which leaves a server with no way to be read or stopped. Only `play` closes it here.
package hideconsole
