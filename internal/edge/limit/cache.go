package limit

import (
	"sync"

	"popline/internal/edge/httpx"
)

// maxCached bounds the render cache, in bytes.
const maxCached = 16 << 20

// renderCache holds rendered files by path, with random eviction.
type renderCache struct {
	mu    sync.Mutex
	files map[string]httpx.File
	size  int
}

func (c *renderCache) get(path string) (httpx.File, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	file, ok := c.files[path]
	return file, ok
}

// put adds a file, unless a job that ran beside this one has.
func (c *renderCache) put(path string, file httpx.File) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.files == nil {
		c.files = map[string]httpx.File{}
	}
	if _, cached := c.files[path]; cached {
		return
	}
	c.size += len(path) + cap(file.Body)
	for oldPath, old := range c.files {
		if c.size <= maxCached {
			break
		}
		c.size -= len(oldPath) + cap(old.Body)
		delete(c.files, oldPath)
	}
	c.files[path] = file
}
