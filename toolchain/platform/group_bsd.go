//go:build unix && !linux

package platform

import "syscall"

// endWithParent is something that only Linux can arrange.
func endWithParent(*syscall.SysProcAttr) {}
