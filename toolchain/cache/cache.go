// Package cache remembers results by the content that produced them. Any entry may be deleted or
// damaged at any time: it is then worked out again.
package cache

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
)

// MaxSize is the most that a cache holds. It is split in shards so that a write trims only a few files.
const (
	MaxSize = 128 << 20
	shards  = 64
)

// Cache is a folder of entries. The zero Cache remembers nothing.
type Cache struct{ Dir string }

// Key names an entry.
type Key [sha256.Size]byte

func (k Key) String() string { return hex.EncodeToString(k[:]) }

// KeyOf digests everything that a result depends on, given as values that JSON can hold.
func KeyOf(parts ...any) Key {
	digest := sha256.New()
	if err := json.NewEncoder(digest).Encode([]any{generation, program(), parts}); err != nil {
		panic(err) // Only a programming error can put a channel or a function here.
	}
	return Key(digest.Sum(nil))
}

// generation is raised to drop every entry, where program alone would not: a packager may fix the
// executable's time stamp.
const generation = 2

// program tells one build of this program from another, whose results may differ.
var program = sync.OnceValue(func() string {
	path, _ := os.Executable()
	return Stamp(path)
})

// Stamp changes when the file at path is installed, replaced or removed.
func Stamp(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
}

func (c Cache) path(key Key) string {
	return filepath.Join(c.Dir, strconv.Itoa(int(key[0])%shards), key.String())
}

// Get reads an entry into value, and reports whether there was a sound one.
func (c Cache) Get(key Key, value any) bool {
	if c.Dir == "" {
		return false
	}
	data, err := os.ReadFile(c.path(key))
	if err != nil || len(data) < sha256.Size {
		return false
	}
	sum := sha256.Sum256(data[sha256.Size:])
	return bytes.Equal(sum[:], data[:sha256.Size]) && json.Unmarshal(data[sha256.Size:], value) == nil
}

// Put stores value if it can. The checksum stands in for a slower write and rename.
func (c Cache) Put(key Key, value any) {
	if c.Dir == "" {
		return
	}
	data, err := json.Marshal(value)
	path := c.path(key)
	if err != nil || os.MkdirAll(filepath.Dir(path), 0o700) != nil {
		return
	}
	sum := sha256.Sum256(data)
	_ = os.WriteFile(path, append(sum[:], data...), 0o600) // A full disk only costs time.
	trim(filepath.Dir(path))
}

// Memo returns the entry for key, computing and storing it if there is none.
func Memo[T any](c Cache, key Key, compute func() (T, error)) (T, error) {
	var value T
	if c.Get(key, &value) {
		return value, nil
	}
	value, err := compute()
	if err == nil {
		c.Put(key, value)
	}
	return value, err
}

// trim keeps the newest entries that fit in a shard.
func trim(shard string) {
	entries, _ := os.ReadDir(shard)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	room := int64(MaxSize / shards)
	for _, file := range files {
		if file.Size() > room {
			_ = os.Remove(filepath.Join(shard, file.Name())) // Another process may have got there first.
			continue
		}
		room -= file.Size()
	}
}

// Clear forgets everything.
func (c Cache) Clear() { _ = os.RemoveAll(c.Dir) } // What is left is still sound.
