// Package playerfiles keeps the player's small text files, which are the settings and the blueprints:
// on disk, or in a browser in its local storage. It imports wholefile.
package playerfiles
