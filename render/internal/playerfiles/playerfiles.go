// Package playerfiles keeps the player's small text files, which are the settings and the blueprints:
// on disk, or in a browser in its local storage. On disk it also writes pictures. It imports wholefile.
package playerfiles
