// Package folder lists what is in a folder and in those below it.
package folder

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Scan says how far to look. The zero Scan looks everywhere.
type Scan struct {
	// Limit is how many files and folders to list before giving up; 0 means no limit.
	Limit int
	// Enter, if set, chooses the inner folders to look in.
	Enter func(path string) bool
	// Progress, if set, is told how many entries have been listed.
	Progress func(listed int)
}

// Listing is what a Scan found, the shallowest first. Each path starts with its root.
type Listing struct {
	Files   []string // plain files, and links to them
	Folders []string // those that were looked in. A link to a folder is not followed
	// Unlisted is the first folder that the limit kept out, or "".
	Unlisted string
	// Err is why a root could not be read. An inner folder that cannot has nothing to list.
	Err error
}

// List looks in roots until it is done, or past its limit, or ctx ends.
func (s Scan) List(ctx context.Context, roots ...string) Listing {
	var l Listing
	listed, seen := 0, map[string]bool{}
	for queue := slices.Clone(roots); len(queue) > 0 && ctx.Err() == nil; queue = queue[1:] {
		dir := queue[0]
		if seen[dir] {
			continue
		}
		if s.Limit > 0 && listed >= s.Limit {
			l.Unlisted = dir
			break
		}
		entries, err := os.ReadDir(dir)
		if err != nil && l.Err == nil && slices.Contains(roots, dir) {
			l.Err = err
		}
		seen[dir], listed, l.Folders = true, listed+len(entries), append(l.Folders, dir)
		for _, entry := range entries {
			switch path := filepath.Join(dir, entry.Name()); {
			case entry.Type().IsRegular() || entry.Type() == fs.ModeSymlink && IsFile(path):
				l.Files = append(l.Files, path)
			case entry.IsDir() && (s.Enter == nil || s.Enter(path)):
				queue = append(queue, path)
			}
		}
		if s.Progress != nil {
			s.Progress(listed)
		}
	}
	return l
}

// Files returns the files of a small project, sorted, by their slash-separated paths from dir.
func Files(dir string) []string {
	const most = 10_000 // A course project has a few dozen.
	paths := Scan{Limit: most}.List(context.Background(), dir).Files
	for i, path := range paths {
		relative, _ := filepath.Rel(dir, path) // It was joined to dir.
		paths[i] = filepath.ToSlash(relative)
	}
	slices.Sort(paths)
	return paths
}

// IsHidden reports whether a file's or folder's own name starts with a dot.
func IsHidden(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") }

// IsFile reports whether path is a plain file, or a link to one.
func IsFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// Real returns the one name of a file: absolute, and through no link as far as that can be had.
func Real(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}
