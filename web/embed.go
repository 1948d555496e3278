// Package web holds the browser client, served as it is written.
package web

import "embed"

// Files holds index.html and the static folder.
//
//go:embed index.html static
var Files embed.FS
