// Package web holds the browser client, as it is written. The server bundles it.
package web

import "embed"

// Files holds index.html and the static folder.
//
//go:embed index.html static
var Files embed.FS
